"""The paper's α-weighting, over any scorer."""

from collections.abc import Sequence
from typing import Protocol

from qa_bot.errors import QaBotError
from qa_bot.records import Filters, Hit, Query

DEFAULT_ALPHA = 0.4


class Scorer(Protocol):
    name: str

    def best(
        self, weighted: Sequence[tuple[str, float]], filters: Filters, limit: int
    ) -> list[Hit]:
        """The `limit` passages with the highest sum of weight × score(passage, text)."""


def select(scorer: Scorer, query: Query, filters: Filters, alpha: float, limit: int) -> list[Hit]:
    """α·score(passage, question) + (1−α)·score(passage, topic); best first, then newest first."""
    if not 0 <= alpha <= 1:
        raise QaBotError(f"alpha is {alpha}. Give a weight from 0 to 1.")
    weighted = [(query.question, 1.0)]
    if query.topic.strip():
        weighted = [(query.question, alpha), (query.topic, 1 - alpha)]
    hits = scorer.best(weighted, filters, limit)
    return sorted(hits, key=lambda hit: (-hit.score, -hit.passage.date.toordinal()))
