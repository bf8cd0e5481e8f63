"""Where the speaker labels stand in running text. One grammar serves every format."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from qa_bot.japanese.asides import STAGE_DIRECTION
from qa_bot.japanese.normalise import normalise, squeezed
from qa_bot.readers.speakers import HONORIFIC, MARKS, SEAT, TITLE, is_person, split_label

_SPACE = r"[^\S\n]"
# A title may have brackets of its own before those around the name.
_ROLE = (
    r"[\w・･]{1,40}+(?:[（(][^（）()\n。君]{1,30}[）)][\w・･]{0,20}+"
    rf"(?=[（(])(?!{STAGE_DIRECTION.pattern}))?"
)
_BRACKETED = r"[（(][^（）()\n。「]{1,40}[）)]"
_START = re.compile(
    rf"(?P<marked>[{MARKS}](?<![{MARKS}\d一二三四五六七八九十].)(?![{MARKS}])|【)"
    rf"|(?:^|(?<=[。｡？?！!〕）)］\]」－─―-])){_SPACE}*+(?P<bare>)"
    rf"(?={_ROLE}{_SPACE}?{_BRACKETED}|(?<![^\s])[\w・ \u3000]{{2,30}}+[：:])",
    re.MULTILINE,
)
_TITLE_AND_NAME = re.compile(
    rf"{_SPACE}*+(?P<title>{_ROLE}|(?:\w{_SPACE}{{1,3}}){{1,5}}\w)?{_SPACE}*+(?P<name>{_BRACKETED})"
    rf"(?:(?:君|議員|{_SPACE}?登壇)(?=\s))?"
)
_WORD = re.compile(rf"{_SPACE}*+(?:[\w・･]|{_BRACKETED}){{1,50}}+(?=[\s：:】〔［]|$)[：:】]?")
_NAME = re.compile(r"(?:[^\W\d]|[・\U000e0100-\U000e01ef]){1,20}")
_LIST_HEADING = re.compile(
    r"[出欠]席|署名|説明の|委員外|傍聴|日程|[一-鿿](?:の|した|する|な)(?:委員|議員)$|について"
)
_RUNS_ON = re.compile(r"[、，,。〕）)」]|[がのにをとへも]|は(?!い)|から|より|登壇")
_IN_COLUMN = re.compile(
    rf"^{_SPACE}*+(?P<label>[（(＜<](?P<bracketed>[\w・ \u3000]{{2,30}}+)[）)＞>](?=\s)"
    rf"|(?=[\w・]{{1,30}}+\s))",
    re.MULTILINE,
)
_PROSE = re.compile(r"\s*+[^\n]{0,80}?(?:[ぁ-ん][、，,。]|ます|です)")
_MOST_WORDS = 5


class Label(NamedTuple):
    start: int
    end: int


def all_labels(text: str) -> list[Label]:
    """A whole document's. Some set labels off only by a space, in a column of their own."""
    labels = list(find_labels(text))
    in_column = list(_column_labels(text))
    if len(in_column) <= len(labels):
        return labels
    starts = {label.start for label in labels}
    found = sorted([*labels, *(label for label in in_column if label.start not in starts)])
    return [b for a, b in pairwise([Label(0, 0), *found]) if a.end <= b.start]


def _column_labels(text: str) -> Iterator[Label]:
    for line in _IN_COLUMN.finditer(text):
        start = line.start("label")
        end = line.end() if line["bracketed"] else _end_of_words(text, start, is_marked=False)
        is_label = not line["bracketed"] or _ends_in_title(line["bracketed"])
        if end and is_label and _PROSE.match(text, end):
            yield Label(start, end)


def find_labels(text: str) -> Iterator[Label]:
    end = 0
    for start in _START.finditer(text):
        if start.start() < end:
            continue
        if start["marked"]:
            first, found = start.start(), _marked_end(text, start.end())
        else:
            first, found = start.end(), _bare_end(text, start.end())
        if found:
            end = found
            yield Label(first, end)


def _marked_end(text: str, start: int) -> int | None:
    match = _TITLE_AND_NAME.match(text, start)
    if match and _is_title_and_name(match["title"] or "", match["name"], is_marked=True):
        follows = text[match.end() : match.end() + 3]
        has_initial = len(match["name"]) <= 4 and not TITLE.search(squeezed(match["title"] or ""))
        if not _RUNS_ON.match(follows) and not (has_initial and follows[:1].strip()):
            return match.end() + follows.startswith(("：", ":", "】"))
    end = _end_of_words(text, start, True)
    # A mark with a space after it is a bullet, unless someone's name follows.
    is_bullet = end and text[start].isspace() and not is_person(text[start:end].strip())
    return None if is_bullet else end


def _bare_end(text: str, start: int) -> int | None:
    """Without a mark, a label needs 君, a colon or a line's start to tell it from speech."""
    starts_line = not text[max(start - 80, 0) : start].rpartition("\n")[2].strip()
    match = _TITLE_AND_NAME.match(text, start)
    if match and _is_title_and_name(match["title"] or "", match["name"], is_marked=False):
        follows = text[match.end() : match.end() + 3]
        is_polite = bool(HONORIFIC.search(match["name"][:-1].strip()))
        is_apart = follows[:1].isspace() or follows.startswith(("：", ":"))
        if is_polite or (is_apart and (starts_line or is_person(squeezed(match["name"])[1:-1]))):
            return None if _RUNS_ON.match(follows) else match.end() + (follows[:1] in "：:")
    end = _end_of_words(text, start, False) if starts_line else None
    return end if end and text[end - 1] in "：:" else None


def _end_of_words(text: str, start: int, is_marked: bool) -> int | None:
    """The end of a label such as 甲野　委員長 or 市長　甲野　一君, whose words a space may part."""
    ends: list[int] = []
    while len(ends) < _MOST_WORDS and (word := _WORD.match(text, ends[-1] if ends else start)):
        ends.append(word.end())
    labels = {end: normalise(text[start:end]).strip(" :】") for end in ends}
    for number, (end, label) in enumerate(labels.items()):
        if _ends_in_title(label):
            named = (
                e for e in ends[number + 1 :] if _is_name_after(label, labels[e][len(label) :])
            )
            return next(named, end)
        if is_marked and _is_polite_name(label):
            return end
    # Someone whose title is unknown or missing: better a turn of their own than another's.
    has_speech = ends and "。" in text[ends[0] : ends[0] + 300].partition("\n")[0]
    is_named = has_speech and len(first := labels[ends[0]]) <= 20 and is_person(first)
    return ends[0] if is_marked and is_named else None


@lru_cache(maxsize=4096)
def _is_title_and_name(title: str, bracketed: str, is_marked: bool) -> bool:
    title, name = squeezed(title), squeezed(bracketed)[1:-1]
    if _LIST_HEADING.search(title) or not _NAME.fullmatch(re.sub(f"^{SEAT}", "", name) or "番"):
        return False
    if not title:
        return is_marked and bool(TITLE.search(name) or HONORIFIC.search(name))
    is_polite = bool(HONORIFIC.search(name))
    if TITLE.search(title):
        return is_marked or is_polite or not re.search(r"(?:[局部課室]長?|兼務|当)$", name)
    return is_marked and (is_polite or is_person(name) or bool(TITLE.search(name)))


@lru_cache(maxsize=4096)
def _ends_in_title(label: str) -> bool:
    plain = re.sub(r"(?:\([^()]*\))+$", "", squeezed(label))
    return bool(TITLE.search(plain)) and len(plain) > 1 and not _LIST_HEADING.search(plain)


def _is_polite_name(label: str) -> bool:
    plain = squeezed(label)
    return bool(HONORIFIC.search(plain, 1) and _NAME.fullmatch(plain)) and not (
        _LIST_HEADING.search(plain) or plain.endswith("皆さん")
    )


def _is_name_after(title: str, rest: str) -> bool:
    """In 委員長　甲野委員 the chair calls on someone; in ３番　甲野一議員 the seat has a name."""
    is_title_alone = split_label(title)[0] is None
    is_seat = re.fullmatch(SEAT, title)
    return is_title_alone and _is_polite_name(rest) and bool(is_seat or not rest.endswith("議員"))
