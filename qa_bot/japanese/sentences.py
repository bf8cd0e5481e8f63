"""Sentences as offsets, so that every quote points back to the original wording."""

import re
from typing import NamedTuple

from qa_bot.japanese.asides import CORRECTION_NOTE, STAGE_DIRECTION

LONGEST_SENTENCE = 1000

# Brackets are bounded, so that one left open cannot swallow the rest of a speech.
_BRACKETED = (
    r"[「｢](?:[^「」｢｣\r\n]|「[^「」\r\n]{0,100}」){0,300}+[」｣]"
    r"|[（(][^（）()\r\n]{0,300}+[）)]"
    r"|〔[^〔〕\r\n]{0,300}+〕"
)
_SENTENCE = re.compile(
    rf"(?P<stage>{STAGE_DIRECTION.pattern})"
    # ！ and ？ end nothing: in minutes they mostly stand inside names and reported words.
    rf"|(?=\S)(?:[^「｢（(〔。｡\r\n]++|{_BRACKETED}|[「｢（(〔])++[。｡]*+"
    rf"(?:\s?{CORRECTION_NOTE.pattern})?"
)


class Span(NamedTuple):
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start


def sentence_spans(text: str) -> list[Span]:
    """Where each spoken sentence stands. Stage directions are left out."""
    spans = []
    for match in _SENTENCE.finditer(text):
        if not match["stage"]:
            end = match.start() + len(match[0].rstrip())
            for start in range(match.start(), end, LONGEST_SENTENCE):
                spans.append(Span(start, min(start + LONGEST_SENTENCE, end)))
    return spans


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
