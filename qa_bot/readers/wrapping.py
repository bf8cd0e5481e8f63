"""Rejoining sentences that a line's end or a page's end broke."""

import re

from qa_bot.readers.speech import without, without_aside_lines, without_tail
from qa_bot.records import Turn

_FULL_LINE = 15
_INDENT = re.compile(r"[^\S\n]*")
_FINISHED = re.compile(r"[。｡？?！!][」』）)]?$")
_HEADING = re.compile(r"(?:追加)?日程第|[○◯△●・]|[（(]\d+[）)]")


def is_wrapped(text: str) -> bool:
    """Whether lines end where the paper did, and not where paragraphs do."""
    lines = (line.strip() for line in text.split("\n"))
    prose = [line for line in lines if len(line) >= _FULL_LINE and re.search("[ぁ-ん]{3}", line)]
    return sum(not _FINISHED.search(line[-2:]) for line in prose) > 0.4 * len(prose)


def unwrapped(turn: Turn, wrapped: bool) -> Turn:
    turn = without_aside_lines(without_tail(turn))
    text, page_starts = turn.text, {offset for offset, _ in turn.pages}
    spans, position = [], 0
    for line in text.split("\n")[:-1]:
        words, end = line.rstrip(), position + len(line) + 1
        following = _INDENT.match(text, end)
        assert following
        # A speech's first line is short by the length of its label.
        is_full = len(words.strip()) >= _FULL_LINE or (wrapped and not position)
        runs_on = end in page_starts or (is_full and (wrapped or not following[0]))
        if (
            runs_on
            and not _FINISHED.search(words[-2:])
            and not _HEADING.match(text, following.end())
        ):
            spans.append((position + len(words), following.end()))
        position = end
    return without(turn, spans)
