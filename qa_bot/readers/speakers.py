"""One grammar of speaker labels: 知事（甲野一君）, ６番（甲野一）, 甲野総務局長, 甲野（一）委員."""

import re
from functools import lru_cache

from qa_bot.japanese.normalise import name_key, normalise
from qa_bot.japanese.words import analyse
from qa_bot.records import Side, Turn

_LONGEST_LABEL = 200
_HONORIFIC = re.compile(r"(?:君|氏|さん|議員)$")
_OFFICE = (
    r"(?:長|知事|助役|収入役|大臣|政務官|長官|総裁|総監|技監|主監|参事|参与|理事|主幹|主査|主事|"
    r"管理者|代理者?|補佐|[^\W\d]{2}[官監]|監査人|参考人|政府委員|監査委員|教育委員|リーダー)"
)
_TITLE = re.compile(rf"(?:{_OFFICE}|番|委員|議員|書記|証人|公述人)$")
_ROLE_THEN_NAME = re.compile(r"([^()]*)\(([^()]+)\)")
_SECOND_POST = re.compile(r"\([^()]*(?:兼務|事務取扱)\)")
_NAME_THEN_SHORT_TITLE = re.compile(
    r"(.*?)(副?委員長|副?議長|座長|委員|議員|理事|書記|副?知事|副?[市区町村]長|教育長)"
)
_BOARD = r"(?:教育|監査|選挙管理|農業|人事|公平|公安|労働|収用|審査)委員"
# The first match decides.
_SIDES = [
    (re.compile(rf"政府参考人|政府委員|{_BOARD}"), Side.EXECUTIVE),
    (re.compile(r"(?:参考人|証人|公述人|外部監査人)$"), Side.WITNESS),
    (re.compile(r"^(?:副|臨時|仮)?(?:議長|座長|委員長)$"), Side.CHAIR),
    (re.compile(r"(?:番|議員|委員|委員長)$|^理事$"), Side.MEMBER),
    (re.compile(r"^(?:.?議会|区議会)?事務局|^議事|^議会|^書記|^事務総長"), Side.CLERK),
    (re.compile(rf"{_OFFICE}$"), Side.EXECUTIVE),
]


def side_of(role: str | None) -> Side:
    """Whoever has no known title counts as a member, so that their words are never an answer."""
    key = re.sub(r"\([^()]*\)", "", name_key(role))
    return next((side for title, side in _SIDES if title.search(key)), Side.MEMBER)


def labelled_turn(label: str, text: str) -> Turn:
    name, role = split_label(label[:_LONGEST_LABEL])
    return Turn(name, role, side_of(role), text)


@lru_cache(maxsize=4096)
def split_label(label: str) -> tuple[str | None, str | None]:
    """The bare name and the title in a label; either may be missing."""
    label = _SECOND_POST.sub("", "".join(normalise(label).split())).lstrip("○◯〇◆◎")
    if match := _ROLE_THEN_NAME.fullmatch(label):
        if not match[1]:
            return split_label(match[2])
        return _HONORIFIC.sub("", match[2]), match[1]
    if not _TITLE.search(label):
        return _HONORIFIC.sub("", label) or None, None
    length = _name_length(label)
    return label[:length] or None, label[length:]


def _name_length(label: str) -> int:
    """How much of 甲野総務局長 is a name. Nothing marks the join, so the dictionary finds it."""
    short = _NAME_THEN_SHORT_TITLE.fullmatch(label)
    if short and not short[1]:
        return 0
    first, *rest = analyse(label)
    named_alone = short and not re.search(r"担当$|総務$|特別$|運営$", short[1])
    if short and named_alone and not re.search(_BOARD, label) and not _is_committee(short):
        return len(short[1])
    if not rest or not _may_be_name(first.tag, first.surface, label):
        return 0
    length = len(first.surface)
    # A lone kanji after the first word is the rest of a name that the dictionary lacks.
    if (
        len(rest) > 1
        and len(rest[0].surface) == 1
        and rest[0].tag.startswith(("接尾辞", "名詞-固有"))
    ):
        length += 1
    initial = re.match(r"\([^()]{1,3}\)", label[length:])
    return length + (initial.end() if initial else 0)


def _is_committee(short: re.Match[str]) -> bool:
    """甲野文教委員長 reports for a committee; 甲野委員長 presides."""
    last = analyse(short[1])[-1]
    is_subject = last.tag.startswith("名詞-普通名詞") and len(last.surface) > 1
    return short[2].endswith("委員長") and is_subject and last.surface != short[1]


def _may_be_name(tag: str, surface: str, label: str) -> bool:
    names_council = re.match(rf"{re.escape(surface)}[都府県市区町村]技監", label)
    return tag.startswith("名詞-固有名詞") and not names_council
