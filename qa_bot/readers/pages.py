"""Pages without their furniture: numbers, running heads, print stamps."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from qa_bot.japanese.normalise import squeezed
from qa_bot.readers.labels import find_labels

_EDGE = 3  # lines at the top and the foot of a page that may be furniture
_DASH = "[-－‐−–—―ー]"
_DASHED_NUMBER = rf"{_DASH}[^\S\n]*(\d{{1,4}})[^\S\n]*{_DASH}"
_PAGE_NUMBER = re.compile(
    rf"{_DASHED_NUMBER}|\(?(?:P\.?)?\d{{1,4}}(?:[/-]\d{{1,4}})?(?:頁|ページ)?\)?"
)
_STAMP = re.compile(r"\d{1,4}/\d\d?/\d{1,4}、?\d\d?:\d\d|https?://")
_NUMBER_LINE = re.compile(rf"^[^\S\n]*{_DASHED_NUMBER}[^\S\n]*\n", re.MULTILINE)
_PAGE_TAG = re.compile(r'[<＜][PＰ][AＡ][GＧ][EＥ][=＝]["＂]?(\d{1,5})["＂]?[>＞]\n?')
_LEADING_NUMBER = re.compile(rf"\s*(?:{_DASHED_NUMBER}|\d{{1,2}}{_DASH}(\d{{1,4}}))")

Page = tuple[int | None, str]


@dataclass(frozen=True)
class Document:
    text: str
    pages: tuple[tuple[int, int], ...] = ()  # each page's offset, and its number
    about: str = ""  # titles from outside the text, which may name the council and the meeting
    url: str | None = None


def from_pages(texts: Sequence[str], about: str = "") -> Document:
    pages = [[line for line in text.split("\n") if line.strip()] for text in texts]
    repeats = Counter(
        pattern for page in pages for pattern in set(map(_pattern, page[:_EDGE] + page[-_EDGE:]))
    )
    furniture: dict[str, None] = {}

    def is_body(line: str, place: int, length: int) -> bool:
        if _EDGE <= place < length - _EDGE:
            return True
        plain = squeezed(line)
        is_running = repeats[_pattern(line)] >= max(2, len(pages) * 0.4) and not (
            "。" in line or any(find_labels(line))
        )
        is_number = _PAGE_NUMBER.fullmatch(plain)
        if is_running or is_number or (_STAMP.match(plain) and "。" not in line):
            furniture[line] = None
            return False
        return True

    bodies = [
        "\n".join(line for place, line in enumerate(page) if is_body(line, place, len(page)))
        for page in pages
    ]
    if not (numbered := _led_by_numbers(bodies)):
        numbered = list(enumerate(bodies, 1))
    margins = "\n".join(list(furniture)[: 2 * _EDGE])
    url = re.search(r"https?://\S+", margins)
    return _joined(numbered, f"{about}\n{margins}", url[0] if url else None)


def from_text(text: str) -> Document:
    """Text that may have been extracted from pages, in any of the ways that marks them."""
    if "\f" in text:
        return from_pages(text.split("\f"))
    if numbered := _led_by_numbers([line for line in text.split("\n") if line.strip()]):
        return _joined(numbered)
    first, *rest = _PAGE_TAG.split(text)
    if rest:
        return _joined([(None, first), *zip(map(int, rest[::2]), rest[1::2], strict=True)])
    return Document(_NUMBER_LINE.sub("", text))


def _pattern(line: str) -> str:
    return re.sub(r"\d+", "0", squeezed(line))


def _led_by_numbers(texts: Sequence[str]) -> list[Page]:
    """Pages, if most of the texts start －3－ or 2-3 and run straight on into their words."""
    leads = [_LEADING_NUMBER.match(text) for text in texts]
    is_body = [lead and text[lead.end() :].strip() for lead, text in zip(leads, texts, strict=True)]
    if 2 * sum(map(bool, is_body)) <= len(texts):
        return []
    pages: list[Page] = []
    number = 0
    for text, lead in zip(texts, leads, strict=True):
        if not lead:
            pages.append((None, text))
        elif lead[1]:
            number = int(lead[1])
            pages.append((number, text[lead.end() :]))
        else:
            # In 2-52６番 the seat follows the page: the count so far, or the width, parts them.
            digits, expected = lead[2], str(number + 1)
            same_width = re.match("[0-9]+|[^0-9]+", digits)
            assert same_width
            length = len(expected if squeezed(digits).startswith(expected) else same_width[0])
            number = int(digits[:length])
            pages.append((number, text[lead.start(2) + length :]))
    return pages


def _joined(pages: Sequence[Page], about: str = "", url: str | None = None) -> Document:
    texts = [text.rstrip("\n") + "\n" for _, text in pages]
    starts = accumulate(map(len, texts), initial=0)
    marks = ((start, n) for start, (n, _) in zip(starts, pages, strict=False) if n is not None)
    return Document("".join(texts), tuple(marks), about, url)
