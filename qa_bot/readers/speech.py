"""A turn's text without what nobody said. Text is only ever removed, never rewritten."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from qa_bot.japanese.asides import ASIDE_LINE, STAGE_DIRECTION
from qa_bot.records import Side, Turn

SPOKEN_END = re.compile(r"(?:ます|です|した|せん|さい|しょう|すか|すね|すよ)[。｡？?．]")
_LINE = re.compile(r"[^\n]++\n?|\n")
_TRAILING_SPACE = re.compile(r"(?<![^\S\n])[^\S\n]++(?=\n)")
_SIGNATURE = re.compile(r"署名する|署\s*名\s*(?:[議委]\s*員|人)(?![のを])")
_HEADING = re.compile(r"\n[^\S\n]*+(?:[─━―—－＝=-]{4}|[◎○]?(?:追加)?日程第[^。]{0,300}+$|△)")


def spoken(turn: Turn) -> Turn:
    turn = without_tail(turn)
    turn = without(turn, (match.span() for match in STAGE_DIRECTION.finditer(turn.text)))
    turn = without_aside_lines(turn)
    turn = without(turn, (match.span() for match in _TRAILING_SPACE.finditer(turn.text)))
    text = turn.text
    start = len(text) - len(text.lstrip())
    return without(turn, [(0, start), (max(start, len(text.rstrip())), len(text))])


def without_tail(turn: Turn) -> Turn:
    """Less a heading or signatures after its last words. A chair's heading names the next item."""
    text, tail = turn.text, _SIGNATURE if turn.side is Side.CHAIR else _HEADING
    if not tail.search(text):
        return turn
    end = end_of_speech(text)
    found = tail.search(text, end)
    if not found or (tail is _SIGNATURE and not end):
        return turn
    return without(turn, [(end if tail is _SIGNATURE else found.start(), len(text))])


def without_aside_lines(turn: Turn) -> Turn:
    lines = ((line, line[0].strip()) for line in _LINE.finditer(turn.text))
    return without(turn, (m.span() for m, said in lines if not said or ASIDE_LINE.fullmatch(said)))


def end_of_speech(text: str) -> int:
    """Where the last sentence that sounds spoken ends."""
    return max((match.end() for match in SPOKEN_END.finditer(text)), default=0)


def without(turn: Turn, spans: Iterable[tuple[int, int]]) -> Turn:
    """The turn less these spans, which are in order, with its page marks moved to suit."""
    edges = [edge for start, end in spans if start < end for edge in (start, end)]
    if not edges:
        return turn
    edges = [0, *edges, len(turn.text)]
    starts, kept = (
        edges[::2],
        [turn.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)],
    )
    lengths = [0, *accumulate(map(len, kept))]

    def moved(offset: int) -> int:
        piece = bisect_right(starts, offset) - 1
        return min(lengths[piece] + offset - starts[piece], lengths[piece + 1])

    pages = {moved(offset): number for offset, number in turn.pages}
    return replace(turn, text="".join(kept), pages=tuple(pages.items()))
