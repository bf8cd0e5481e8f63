"""How likely a newsletter is to keep each phrase of a passage, given the question.

The chance is the mean of a BERT's and a linear model's: their errors differ.
"""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.terms import terms
from qa_bot.records import Query
from qa_bot.summaries.bert import Bert
from qa_bot.summaries.linear import Linear
from qa_bot.summaries.parts import Part
from qa_bot.summaries.phrase_features import phrase_features
from qa_bot.summaries.pieces import Pieces

Sentences = Sequence[tuple[Part, ...]]

_LONGEST_INPUT, _LONGEST_QUERY, _LONGEST_PHRASE = 400, 48, 24  # in pieces
_ASKED = "*"


class Window(NamedTuple):
    ids: list[int]
    phrase_starts: list[int]


def tagger_inputs(pieces: Pieces, sentences: Sentences, query: Query) -> Iterator[Window]:
    """The query, then the phrases; those that share a word with it are marked."""
    asking = normalise(f"{query.topic} {query.question}")
    asked = set(terms(asking))
    *start, separator = pieces.ids(asking)
    start = [*start[:_LONGEST_QUERY], separator]
    ids = list(start)
    starts: list[int] = []
    for part in (part for said in sentences for part in said):
        mark = _ASKED if asked.intersection(part.terms) else ""
        phrase = pieces.ids(mark + part.text + part.phrase.mark)[1:-1][:_LONGEST_PHRASE]
        if len(ids) + len(phrase) >= _LONGEST_INPUT:
            yield Window([*ids, separator], starts)
            ids, starts = list(start), []
        starts.append(len(ids))
        ids += phrase
    yield Window([*ids, separator], starts)


class Tagger:
    def __init__(self, folder: Path) -> None:
        self._bert, self._linear = Bert(folder), Linear.load(folder)

    def chances(self, sentences: Sentences, query: Query) -> list[list[float]]:
        by_bert = (
            (1 + math.tanh((keep - drop) / 2)) / 2
            for ids, starts in tagger_inputs(self._bert.pieces, sentences, query)
            for drop, keep in self._bert.logits(ids)[starts].tolist()
        )
        return [
            [(next(by_bert) + self._linear.probability(features)) / 2 for features in rows]
            for rows in phrase_features(sentences, query)
        ]
