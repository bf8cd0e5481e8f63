"""The BERT that labels sentences progress, plan, view, fact or other."""

from functools import lru_cache
from pathlib import Path

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.sentences import split_sentences
from qa_bot.records import Kind, Sentence
from qa_bot.summaries.bert import Bert
from qa_bot.summaries.pieces import Pieces

KINDS = tuple(Kind)
_LONGEST_INPUT = 96


def classifier_input(pieces: Pieces, sentence: str) -> list[int]:
    """A long sentence loses its start: Japanese puts tense and intent at the end."""
    first, *rest = pieces.ids(normalise(sentence[-10 * _LONGEST_INPUT :]).strip())
    return [first, *rest[1 - _LONGEST_INPUT :]]


class Classifier:
    def __init__(self, folder: Path) -> None:
        self._bert = Bert(folder)
        self.kind_of = lru_cache(maxsize=10_000)(self._predict)

    def label(self, text: str) -> list[Sentence]:
        return [Sentence(sentence, self.kind_of(sentence)) for sentence in split_sentences(text)]

    def _predict(self, sentence: str) -> Kind:
        return KINDS[self._bert.logits(classifier_input(self._bert.pieces, sentence)).argmax()]
