"""Training pairs from human summaries, built as in sections 3.2 and 4.2 of the paper."""

from collections.abc import Iterator
from typing import NamedTuple

from qa_bot.evaluation.sheets import Item, narrow
from qa_bot.index import Index
from qa_bot.japanese.normalise import normalise
from qa_bot.records import Kind, Query, Sentence
from qa_bot.selection.weighting import select
from qa_bot.summaries.classifier import Classifier
from qa_bot.summaries.relevance import share_in
from qa_bot.summaries.t5 import PLAIN, SUMMARISED_KINDS

BETA = 0.95
# A target with fewer of its words in the source would teach a model to invent.
_LEAST_SHARE_IN_SOURCE = 0.5


class Summary(Item):
    AnswerSummary: str
    AnswerOriginal: str | None = None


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
    """A progress pair and a plan pair where the summary has that kind, and a plain pair."""
    said = classifier.label(source)
    by_kind = {kind: [s.text for s in said if s.kind is kind] for kind in SUMMARISED_KINDS}
    written = [_refiled(s, by_kind) for s in classifier.label(normalise(summary.AnswerSummary))]
    for kind, sentences in by_kind.items():
        target = "".join(sentence.text for sentence in written if sentence.kind is kind)
        if share_in("".join(sentences), target) >= _LEAST_SHARE_IN_SOURCE:
            yield Pair(kind, summary.query, sentences, target)
    target = "".join(sentence.text for sentence in written)
    if share_in(source, target) >= _LEAST_SHARE_IN_SOURCE:
        yield Pair(PLAIN, summary.query, [sentence.text for sentence in said], target)


def _refiled(written: Sentence, by_kind: dict[Kind, list[str]]) -> Sentence:
    """〜を支援。 shows no tense: if its words stand only under the other kind, it goes there."""
    if written.kind not in by_kind:
        return written
    shares = {kind: share_in("".join(said), written.text) for kind, said in by_kind.items()}
    if shares[written.kind] >= _LEAST_SHARE_IN_SOURCE:
        return written
    return Sentence(written.text, max(shares, key=shares.__getitem__))
