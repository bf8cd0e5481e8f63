"""What a speaker label says: 知事（甲野一君）, ６番（甲野一）, 甲野総務局長, 甲野（一）委員."""

import re
from functools import lru_cache

from qa_bot.japanese.normalise import name_key, normalise
from qa_bot.japanese.words import analyse, morphemes
from qa_bot.records import Side, Turn

MARKS = "○◯〇●◎◆◇△▲□■"
HONORIFIC = re.compile(r"(?:君|くん|氏|さん|議員)$")
_LONGEST_LABEL = 200
_USUAL_SURNAME = 2
_OFFICE = (
    r"(?:(?<![成延身全特助伸])長|知事|助役|収入役|大臣|政務官|長官|総裁|総監|技監|主監|参事|参与|理事|主幹|主査|"
    r"主事|主任|管理者|代理者?|代行|心得|補佐|[^\W\d]{2}[官監]|(?:審議|調整|調査|企画|参事)役|監査人|参考人|"
    r"政府委員|説明員|監査委員|教育委員|リーダー|マネージャー)"
)
SEAT = r"(?:\d+|[〇一二三四五六七八九十百]+)番"
TITLE = re.compile(
    rf"(?:{_OFFICE}|{SEAT}|委員|議員|書記|証人|公述人|陳述人|[請陳][願情]者|事務局)$"
)
_ROLE_THEN_NAME = re.compile(r"(.*?)\(([^()]+)\)(?:君|議員)?")
_SECOND_POST = re.compile(r"\([^()]*(?:兼務|事務取扱|併任)\)|\((?:登壇|続)\)|・?登壇(?=\)?$)")
_NAME_THEN_SHORT_TITLE = re.compile(
    r"(.*?)((?:臨時|副)?(?:委員長|議長)|座長|委員|議員|理事|書記|副?知事|副?[市区町村]長|教育長)"
)
_MARKED_NAME = re.compile(
    r"[ぁ-ん]{2,}(?=[一-鿿]+委員長)"  # in kana, before a title in kanji
    r"|[^()]{1,5}\([^()]{1,3}\)"  # told from its namesakes by an initial
    r"|[一-鿿][ッツノヶ][一-鿿]"  # of the shape of 三ッ木, which dictionaries often lack
)
_BOARD = r"(?:教育|監査|選挙管理|選管|農業|人事|公平|公安|労働|収用|評価審査)委員"
# The first match decides.
_SIDES = [
    (re.compile(rf"政府参考人|政府委員|政府特別補佐人|{_BOARD}"), Side.EXECUTIVE),
    (re.compile(r"(?:参考人|証人|公述人|陳述人|[請陳][願情]者|外部監査人)$"), Side.WITNESS),
    (
        re.compile(r"^(?:副|臨時|仮|年長)?(?:議長|座長|委員長|分科会長)(?:代理|職務代行者?)?$"),
        Side.CHAIR,
    ),
    (re.compile(rf"(?:番|議員|委員|委員長|分科会長|分科員)$|^理事$|^{SEAT}"), Side.MEMBER),
    (re.compile(r"^(?:.?議会)?事務局|^議事|^.?議会|^市会|^書記|^事務総長"), Side.CLERK),
    (re.compile(rf"{_OFFICE}$"), Side.EXECUTIVE),
]


def side_of(role: str | None, mark: str = "") -> Side:
    """Whoever has no known title counts as a member, so that their words are never an answer.

    One vendor marks those who ask with ◆ and those who answer with ◎.
    """
    key = re.sub(r"\([^()]*\)", "", name_key(role))
    side = next((side for title, side in _SIDES if title.search(key)), None)
    if mark == "◎" and role and (side is None or key == "理事"):
        return Side.EXECUTIVE
    return Side.MEMBER if side is None or (mark == "◆" and side is Side.CHAIR) else side


def labelled_turn(label: str, text: str, roster: str = "") -> Turn:
    """`roster` is the squeezed list of those present, which shows where a name ends."""
    name, role = split_label(label[:_LONGEST_LABEL])
    whole = f"{name or ''}{role or ''}"
    if roster and role and f"{role}(" not in _plain(label):
        cuts = (n for n in range(3, min(len(whole) - 1, 9)) if whole[n:] + whole[:n] in roster)
        if cut := next((n for n in cuts if TITLE.search(whole[n:])), 0):
            name, role = whole[:cut], whole[cut:]
    return Turn(name, role, side_of(role, label.lstrip()[:1]), text)


@lru_cache(maxsize=4096)
def split_label(label: str) -> tuple[str | None, str | None]:
    """The bare name and the title in a label; either may be missing."""
    plain = _plain(label)
    words = normalise(label).strip(f"{MARKS}【】():： ").split()
    if match := _ROLE_THEN_NAME.fullmatch(plain):
        outside, inside = match.groups()
        if seated := re.fullmatch(f"({SEAT})(.+)", inside):
            return HONORIFIC.sub("", seated[2]) or None, seated[1]
        if not outside or re.fullmatch("答弁者?|理事者|質問者?", outside):
            return _name_and_title(inside, words, is_full_name=True)
        if re.fullmatch(".+[議委]員", outside) and is_person(outside) and not is_person(inside):
            return _name_and_title(outside, words, is_full_name=False)  # a party is in brackets
        if TITLE.search(outside) or not TITLE.search(HONORIFIC.sub("", inside)):
            return HONORIFIC.sub("", inside).removesuffix("委員") or None, outside
        return HONORIFIC.sub("", outside) or None, inside
    if len(words) > 1 and TITLE.search(words[0]) and HONORIFIC.search(plain):
        return HONORIFIC.sub("", plain[len(words[0]) :]) or None, words[0]
    return _name_and_title(plain, words, is_full_name=False)


def is_person(text: str) -> bool:
    """Whether the dictionary takes the start of the text for someone's name."""
    return "人名" in analyse(text)[0].tag


def _plain(label: str) -> str:
    # Names keep their own kanji, which NFKC would respell.
    folded = (c if "\uf900" <= c <= "\ufaff" else normalise(c) for c in "".join(label.split()))
    return _SECOND_POST.sub("", "".join(folded)).lstrip(f"{MARKS}【<").rstrip("】:>")


def _name_and_title(
    label: str, words: list[str], is_full_name: bool
) -> tuple[str | None, str | None]:
    if not TITLE.search(label):
        return HONORIFIC.sub("", label) or None, None
    if len(words) == 3 and TITLE.search(words[2]) and label == "".join(words) and len(words[0]) > 1:
        return words[0] + words[1], words[2]
    length = _name_length(label)
    if not length and len(words) > 1 and len(words[0]) <= 4 and not TITLE.search(words[0]):
        length = len(words[0]) if len(words[-1]) > 1 else 0
    if length:
        length += _given_name_length(label[:length], label[length:], is_full_name)
    return label[:length] or None, label[length:] or None


def _given_name_length(surname: str, rest: str, is_sure: bool) -> int:
    """Unless the label is sure to have one, only what can be nothing but a given name counts."""
    words = analyse(surname + rest)
    if len(words) < 3 or words[0].surface != surname:
        return 0
    given = words[1].surface
    is_name = "人名" in words[1].tag or (len(given) == 1 and given != "副" and len(rest) > 3)
    if not is_sure:
        is_name = bool(re.fullmatch("[一-鿿]{2,3}", given)) and _is_given_name(given)
    return len(given) if is_name and TITLE.search(rest[len(given) :]) else 0


def _is_given_name(text: str) -> bool:
    return next(morphemes(text)).part_of_speech()[2:4] == ("人名", "名")


def _name_length(label: str) -> int:
    """How much of 甲野総務局長 is a name. Nothing marks the join, so the dictionary finds it."""
    short = _NAME_THEN_SHORT_TITLE.fullmatch(label)
    if (
        short
        and not re.search(f"{_BOARD}|政府委員", label)
        and not _is_longer_title(short[1], short[2])
    ):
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
