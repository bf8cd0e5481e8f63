"""Cutting a speech by its own cues and wording, with no question to go by."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from qa_bot.japanese.sentences import Span, sentence_spans
from qa_bot.passages import cues
from qa_bot.passages.overlap import Grams, cohesion, grams

LONGEST_PASSAGE = 1500
SHORTEST_QUOTE = 10
_SHORTEST_TOPIC, _LONG_TOPIC = 120, 800
_WINDOW = 3  # sentences on each side of a possible cut
# Two windows with less in common than this are about different things.
_LEAST_COHESION = 0.04


class Said(NamedTuple):
    """A sentence of an official's, and what suggests that a passage starts with it."""

    span: Span
    text: str
    grams: Grams
    signs: set[str]
    starts_paragraph: bool
    may_start: bool  # false under a heading that has nothing else under it yet
    must_start: bool  # after a formula, which no passage includes


def said_in(text: str) -> list[Said]:
    """The sentences of a speech, less its formulas and any heading that leads to nothing."""
    said: list[Said] = []
    with_body, end, after_formula = 0, 0, False
    for span in sentence_spans(text):
        sentence = text[span.start : span.end]
        has_body = with_body == len(said)
        if cues.is_formula(sentence):
            after_formula = has_body
        else:
            starts_paragraph = "\n" in text[end : span.start]
            words = sentence, grams(sentence), cues.signs(sentence)
            said.append(Said(span, *words, starts_paragraph, has_body, after_formula))
            after_formula = False
            if not cues.is_heading(sentence):
                with_body = len(said)
        end = span.end
    return said[:with_body]


def cut_speech(sentences: Sequence[Said]) -> Iterator[Sequence[Said]]:
    """For a policy speech or a report: at cues or, where they are missing, at new wording."""
    cued = (
        place
        for place, sentence in enumerate(sentences)
        if place and sentence.may_start and (sentence.must_start or cues.opens_topic(sentence.text))
    )
    for start, stop in pairwise([0, *cued, len(sentences)]):
        yield from cut_by_cohesion(sentences[start:stop], _LONG_TOPIC, _LEAST_COHESION)


def cut_by_cohesion(
    sentences: Sequence[Said], longest: int = LONGEST_PASSAGE, least_cohesion: float = 0
) -> Iterator[Sequence[Said]]:
    """Pieces of at most `longest` characters where sentences allow, each ending at a weak join."""
    if not least_cohesion and span_of(sentences).length <= longest:
        yield sentences
        return
    joins = [0.0, *(_join(sentences, place) for place in range(1, len(sentences)))]
    first = 0
    while first < len(sentences):
        start, stop = sentences[first].span.start, first + 1
        while stop < len(sentences) and sentences[stop].span.end - start <= longest:
            stop += 1
        places = [
            place
            for place in range(first + 1, min(stop + 1, len(sentences)))
            if sentences[place].may_start
            and sentences[place - 1].span.end - start >= _SHORTEST_TOPIC
            and sentences[-1].span.end - sentences[place].span.start >= _SHORTEST_TOPIC
        ]
        if breaks := [place for place in places if joins[place] < least_cohesion]:
            stop = min((p for p in breaks if p < breaks[0] + _WINDOW), key=joins.__getitem__)
        elif stop < len(sentences) and places:
            stop = min(reversed(places), key=joins.__getitem__)
        yield sentences[first:stop]
        first = stop


def span_of(sentences: Sequence[Said]) -> Span:
    return Span(sentences[0].span.start, sentences[-1].span.end)


def _join(sentences: Sequence[Said], place: int) -> float:
    """How firmly a sentence belongs with those before it."""
    before, after = sentences[max(place - _WINDOW, 0) : place], sentences[place : place + _WINDOW]
    shared = cohesion(*(Grams().union(*(s.grams for s in side)) for side in (before, after)))
    holds = 3 * ("continuation" in after[0].signs) + (not after[0].starts_paragraph)
    return shared + 0.03 * holds - 0.02 * cues.closes_topic(before[-1].text)
