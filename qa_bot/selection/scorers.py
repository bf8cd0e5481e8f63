"""The scorers that the index is compared with. Each scores every candidate, so both are slow."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from qa_bot.errors import QaBotError, require
from qa_bot.index import Index
from qa_bot.index.search import FIELD_WEIGHTS, idf
from qa_bot.records import Filters, Hit, Passage
from qa_bot.selection.weighting import Scorer

DEFAULT_SELECTOR = "bm25"
SELECTORS = (DEFAULT_SELECTOR, "rank-bm25", "sentence-transformers")
DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def make_scorer(name: str, index: Index, encoder: str = DEFAULT_ENCODER) -> Scorer:
    match name:
        case "bm25":
            return index
        case "rank-bm25":
            return ReferenceScorer(index)
        case "sentence-transformers":
            return EmbeddingScorer(index, encoder)
    raise QaBotError(f"There is no selector {name!r}. Choose from {', '.join(SELECTORS)}.")


class ReferenceScorer:
    """rank-bm25 with tantivy's constants, over the passages that were indexed when it was made."""

    name = "rank-bm25"

    def __init__(self, index: Index) -> None:
        okapi = require("rank_bm25", "compare").BM25Okapi
        self._record = index.record
        self._search = index.search
        passages = list(self._record.passages())
        self._number = {passage.id: number for number, passage in enumerate(passages)}
        self._fields = {}
        for field in FIELD_WEIGHTS:
            texts = [self._search.terms(getattr(passage, field)) for passage in passages]
            if any(texts):
                self._fields[field] = bm25 = okapi(texts, k1=1.2, b=0.75)
                # Its own idf gives nothing for a term in half the passages; this is Lucene's.
                holders = Counter(term for counts in bm25.doc_freqs for term in counts)
                bm25.idf = {term: idf(count, len(passages)) for term, count in holders.items()}

    def best(
        self, weighted: Sequence[tuple[str, float]], filters: Filters, limit: int
    ) -> list[Hit]:
        import numpy  # here, because it would slow every command's start

        totals = numpy.zeros(len(self._number))
        for term, weight in self._search.term_weights(weighted).items():
            for field, bm25 in self._fields.items():
                totals += weight * FIELD_WEIGHTS[field] * bm25.get_scores([term])
        known = [p for p in self._record.passages(filters) if p.id in self._number]
        return _top(known, (totals[self._number[p.id]] for p in known), limit)


class EmbeddingScorer:
    """Cosine similarity of Sentence-BERT embeddings. The encoder is downloaded on first use."""

    def __init__(self, index: Index, encoder: str) -> None:
        self.name = f"sentence-transformers ({encoder})"
        library = require("sentence_transformers", "compare")
        try:
            self._model = library.SentenceTransformer(encoder)
        except (OSError, ValueError) as error:
            raise QaBotError(
                f"--encoder {encoder}: cannot load it. Give a Hugging Face name or folder."
            ) from error
        self._record = index.record
        self._vectors: dict[str, Any] = {}

    def best(
        self, weighted: Sequence[tuple[str, float]], filters: Filters, limit: int
    ) -> list[Hit]:
        passages = list(self._record.passages(filters))
        if new := list(dict.fromkeys(p.text for p in passages if p.text not in self._vectors)):
            self._vectors.update(zip(new, self._encode(new), strict=True))
        wanted = sum(weight * self._encode([text])[0] for text, weight in weighted)
        return _top(passages, (self._vectors[p.text] @ wanted for p in passages), limit)

    def _encode(self, texts: list[str]) -> Any:
        return self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False)


def _top(passages: list[Passage], scores: Iterable[float], limit: int) -> list[Hit]:
    hits = map(Hit, passages, map(float, scores), strict=True)
    return heapq.nlargest(limit, hits, key=lambda hit: hit.score)
