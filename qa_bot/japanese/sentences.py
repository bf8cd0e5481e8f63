"""Sentences as offsets, so that every quote points back to the original wording."""

import re
from typing import NamedTuple

LONGEST_SENTENCE = 1000

_STAGE_DIRECTION = (
    r"[〔（(［\[][^〔〕（）()\n]{0,200}?(?:登壇|降壇|者あり|拍手|笑声|起立|退場|退席|入場|着席|参照)"
    r"[^〔〕（）()\n]{0,20}[〕）)］\]]"
    r"|[─━―—]{3,}"
    r"|[○◯]?午[前後][\d\s〇一二三四五六七八九十零時分]{2,14}(?:開[議会]|休憩|再開|散会|閉会|延会)"
)
# Brackets are bounded, so that one left open cannot swallow the rest of a speech.
_BRACKETED = (
    r"[「｢](?:[^「」｢｣\r\n]|「[^「」\r\n]{0,100}」){0,300}+[」｣]"
    r"|[（(][^（）()\r\n]{0,300}+[）)]"
    r"|〔[^〔〕\r\n]{0,300}+〕"
)
CORRECTION_NOTE = re.compile(r"[〔（(][^〔〕（）()\n]{0,200}?(?:訂正|取り?消し?)あり[〕）)]")
_SENTENCE = re.compile(
    rf"(?P<stage>{_STAGE_DIRECTION})"
    # ！ and ？ end nothing: in minutes they mostly stand inside names and reported words.
    rf"|(?=\S)(?:[^「｢（(〔。｡\r\n]++|{_BRACKETED}|[「｢（(〔])++[。｡]*+"
    rf"(?:\s?{CORRECTION_NOTE.pattern})?"
)


class Span(NamedTuple):
    start: int
    end: int


def sentence_spans(text: str) -> list[Span]:
    """Where each spoken sentence stands. Stage directions and rules are left out."""
    spans = []
    for match in _SENTENCE.finditer(text):
        if not match["stage"]:
            end = match.start() + len(match[0].rstrip())
            for start in range(match.start(), end, LONGEST_SENTENCE):
                spans.append(Span(start, min(start + LONGEST_SENTENCE, end)))
    return spans


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
