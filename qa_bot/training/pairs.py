"""Training pairs from human summaries, built as in sections 3.2 and 4.2 of the paper."""

from collections.abc import Iterator
from typing import NamedTuple

from qa_bot.evaluation.sheets import Item, narrow
from qa_bot.index import Index
from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.sentences import split_sentences
from qa_bot.japanese.years import with_spoken_years
from qa_bot.records import Kind, Query, Sentence
from qa_bot.selection.weighting import select
from qa_bot.summaries.claims import telling_sentences
from qa_bot.summaries.classifier import Classifier
from qa_bot.summaries.relevance import share_in
from qa_bot.summaries.t5 import NOTHING, PLAIN, SUMMARISED_KINDS
from qa_bot.training.labels import LabelledSummary

BETA = 0.95
# A target with fewer of its words in the source would teach a model to invent.
_LEAST_SHARE_IN_SOURCE = 0.5


class Summary(Item):
    AnswerSummary: str
    AnswerOriginal: str | None = None
    Prefecture: str = "東京都"

    @property
    def spoken(self) -> str:
        """The summary with its years in the source's words, which a model can copy."""
        summary = normalise(self.AnswerSummary)
        return with_spoken_years(summary, self.AnswerOriginal or "", parse_date(self.Date))


class Pair(NamedTuple):
    tag: str
    query: Query
    source: list[str]
    target: str


def find_source(summary: Summary, index: Index) -> str | None:
    """The passage with the highest β·BM25(passage, summary) + (1−β)·BM25(passage, topic)."""
    candidates = narrow(index.record, summary)
    if not candidates or not candidates.names_match:
        return None
    query = Query(summary.AnswerSummary, summary.SubTopic or "")
    return select(index, query, candidates.filters, BETA, limit=1)[0].passage.text


def split_pairs(summary: Summary, source: str, classifier: Classifier) -> Iterator[Pair]:
    """A progress pair and a plan pair where the source has that kind, and a plain pair."""
    by_kind = _by_kind(source, classifier)
    written = [_refiled(s, by_kind) for s in classifier.label(summary.spoken)]
    for kind, sentences in by_kind.items():
        target = "".join(sentence.text for sentence in written if sentence.kind is kind)
        if sentences and (not target or _is_grounded(target, sentences)):
            yield Pair(kind, summary.query, sentences, target or NOTHING)
    target = "".join(sentence.text for sentence in written)
    if _is_grounded(target, [source]):
        yield Pair(PLAIN, summary.query, split_sentences(source), target)


def labelled_pairs(summary: LabelledSummary, classifier: Classifier) -> Iterator[Pair]:
    """A claim goes to the model that will be given its sentence."""
    for kind, sentences in _by_kind(summary.source, classifier).items():
        target = "".join(claim.text for claim in summary.claims if claim.sentence in sentences)
        if sentences:
            yield Pair(kind, summary.query, sentences, target or NOTHING)
    yield Pair(PLAIN, summary.query, split_sentences(summary.source), summary.text)


def _by_kind(source: str, classifier: Classifier) -> dict[Kind, list[str]]:
    said = telling_sentences(source)
    return {kind: [s for s in said if classifier.kind_of(s) is kind] for kind in SUMMARISED_KINDS}


def _is_grounded(target: str, sentences: list[str]) -> bool:
    return share_in(with_digits("".join(sentences)), target) >= _LEAST_SHARE_IN_SOURCE


def _refiled(written: Sentence, by_kind: dict[Kind, list[str]]) -> Sentence:
    """〜を支援。 shows no tense: if its words stand only under the other kind, it goes there."""
    if written.kind not in by_kind:
        return written
    shares = {kind: share_in("".join(said), written.text) for kind, said in by_kind.items()}
    if shares[written.kind] >= _LEAST_SHARE_IN_SOURCE:
        return written
    return Sentence(written.text, max(shares, key=shares.__getitem__))
