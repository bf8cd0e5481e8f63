"""One grammar of speaker labels: 知事（甲野一君）, ６番（甲野一）, 甲野総務局長, 甲野（一）委員."""

import re
from functools import lru_cache

from qa_bot.japanese.normalise import name_key, normalise
from qa_bot.japanese.words import analyse
from qa_bot.records import Side, Turn

_LONGEST_LABEL = 200
_USUAL_SURNAME = 2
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
_MARKED_NAME = re.compile(
    r"[ぁ-ん]{2,}(?=[一-鿿]+委員長)"  # in kana, before a title in kanji
    r"|[^()]{1,5}\([^()]{1,3}\)"  # told from its namesakes by an initial
    r"|[一-鿿][ッツノヶ][一-鿿]"  # of the shape of 三ッ木, which dictionaries often lack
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
    if short and not re.search(_BOARD, label) and not _is_longer_title(short[1], short[2]):
        return len(short[1])
    if marked := _MARKED_NAME.match(label):
        return marked.end()
    first = analyse(label)[0].surface
    if len(first) <= _USUAL_SURNAME and first != label and _is_surname(first):
        return len(first)
    # The dictionary often reads on into the title: 阿部品川区保健所長 starts with 阿部品.
    lengths = [n for n in range(2, min(len(label) - 1, 5)) if _is_surname(label[:n])]
    return min(lengths, key=lambda n: _oddness(label[n:]), default=0)


def _is_longer_title(before: str, title: str) -> bool:
    """甲野文教委員長 reports for a committee, where 甲野委員長 presides."""
    if not before or not title.endswith(("委員長", "理事")) or _is_surname(before):
        return False
    last = analyse(before)[-1]
    return last.tag.startswith(("名詞-普通名詞", "形状詞")) and bool(
        re.fullmatch("[一-鿿]{2}", last.surface)
    )


def _is_surname(text: str) -> bool:
    first = analyse(text + "さん")[0]
    return first.surface == text and first.tag.endswith("人名")


def _oddness(title: str) -> tuple[bool, int]:
    """A title seldom starts with a lone character, and a wrong cut leaves more words."""
    words = analyse(title)
    return len(words[0].surface) == 1, len(words)
