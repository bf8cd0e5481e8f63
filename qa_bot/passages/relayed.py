"""The questions and answers that a committee's chair relays to the plenary."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qa_bot.japanese.sentences import Span
from qa_bot.passages.cutting import LONGEST_PASSAGE
from qa_bot.passages.questions import LONGEST_QUESTION
from qa_bot.records import Side, Turn

_REPORTS = re.compile(
    r"委員長報告[をと](?:申し上げ|いたし|行い|させて)|(?:審査|調査|審議)の(?:経過|概要|結果)[^。]{0,30}(?:報告|申し上げ)"
    r"|委員会[^。]{0,40}付託[^。]{0,200}報告"
)
_OFFICIALS = (
    r"(?:当局|理事者|執行部|執行機関|[市町村区県]側|担当[部課]長?|所管[部課]長?|"
    r"[市区町村]長|知事|教育長)側?"
)
# Who answered may be left unsaid, as in …との質疑に対し、…との答弁がありました。
_ANSWER_STARTS = re.compile(
    rf"{_OFFICIALS}(?:から|より)は?[、，]?"
    r"|(?:質[疑問]|ただしたの|問い)(?:に対し(?:まし)?て?は?|には|があり(?:まして)?|がなされ)[、，]"
    r"(?:これに対し(?:まし)?て?[、，])?"
)
_ANSWER_ENDS = re.compile(
    r"(?:との|という|旨の?|等の|などの|と)[、，]?(?:答弁|回答|説明)(?:が(?:あり|ござい|なされ)|を(?:受け|得)|され|であり)"
    r"(?:ました|ます)?[。、，]?"
)
_QUESTION_STARTS = re.compile(r"\n|委員(?:から|より)")
_ASKED = re.compile("質[疑問]|ただし|問い")


class Relayed(NamedTuple):
    question: Span | None
    answer: Span


def is_committee_report(turn: Turn) -> bool:
    if turn.side is not Side.MEMBER:
        return False
    opening = turn.text[:400]
    is_chair = (turn.role or "").endswith("委員長")
    return bool(_REPORTS.search(opening)) and (is_chair or "討論" not in opening[:150])


def relayed_in(text: str) -> Iterator[Relayed]:
    done = 0
    for ending in _ANSWER_ENDS.finditer(text):
        earliest, done = max(done, ending.end() - LONGEST_PASSAGE), ending.end()
        starts = list(_ANSWER_STARTS.finditer(text, earliest, ending.start()))
        if not starts:
            continue
        # The answer follows the last question; it may itself mention 当局から.
        asked = [match for match in starts if _ASKED.match(match[0])]
        start = asked[-1].end() if asked else starts[-1].start()
        if re.search("委員(?:から|より)", text[start : ending.start()]):
            continue
        yield Relayed(_question(text, earliest, start), Span(start, ending.end()))


def _question(text: str, earliest: int, end: int) -> Span | None:
    end = len(text[earliest:end].rstrip()) + earliest
    earliest = max(earliest, end - LONGEST_QUESTION)
    marks = list(_QUESTION_STARTS.finditer(text, earliest, end))
    start = earliest if not marks else marks[-1].start()
    start = end - len(text[start:end].lstrip())
    return Span(start, end) if _ASKED.search(text, start, end) else None
