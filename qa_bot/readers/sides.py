"""Sides that a title alone does not settle."""

import re
from dataclasses import replace

from qa_bot.records import Meeting, Side, Turn

_PROCEDURE = re.compile(
    r"休憩前に引き続き|会議を(?:開き|再開)|(?:休憩|再開|開会|閉会|散会)(?:を|と)?(?:いた)?します|"
    r"発言を許|お諮り|[ご御]異議|議題(?:と|に供)(?:いた)?します|発言(?:を)?願い|[ご御]?質[疑問](?:は|等)?(?:ございま|ありま)せんか|"
    r"(?:委員長|議長)[のを](?:職務|交[代替])"
)
_CALLS_SPEAKER = re.compile(
    r"(?:^|[。\s])[^。]{2,30}(?:長|議員|委員|管理者|参事|監|君|さん|どうぞ)。?$"
)


def presides(text: str) -> bool:
    return bool(_PROCEDURE.search(text[:200]) or _CALLS_SPEAKER.search(text[-40:].strip()))


def with_sides_settled(meeting: Meeting) -> Meeting:
    is_plenary = meeting.is_plenary
    turns = (
        turn if (side := _side(turn, is_plenary)) is turn.side else replace(turn, side=side)
        for turn in meeting.turns
    )
    return replace(meeting, turns=tuple(turns))


def _side(turn: Turn, is_plenary: bool) -> Side:
    if turn.side is Side.CHAIR and turn.role == "副委員長":
        return Side.CHAIR if presides(turn.text) and not is_plenary else Side.MEMBER
    if turn.side is Side.CHAIR and turn.role == "委員長" and is_plenary:
        return Side.MEMBER
    if turn.role in ("主査", "会長") and not is_plenary and presides(turn.text):
        return Side.CHAIR
    # A committee's 理事 is a member; the plenary has none, so there it is an official's rank.
    return Side.EXECUTIVE if turn.role == "理事" and is_plenary else turn.side
