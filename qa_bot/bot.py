"""The pipeline: select a passage, summarise it, word the answer."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from qa_bot import wording
from qa_bot.index import DEFAULT_INDEX, Index
from qa_bot.japanese.dates import parse_date
from qa_bot.records import Answer, Filters, Hit, Query
from qa_bot.selection.declining import is_about
from qa_bot.selection.questions import inherited_topic
from qa_bot.selection.scorers import DEFAULT_ENCODER, DEFAULT_SELECTOR, make_scorer
from qa_bot.selection.weighting import DEFAULT_ALPHA, Scorer, select
from qa_bot.summaries.methods import DEFAULT_METHOD, method_named
from qa_bot.summaries.models import Models

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

PASSAGES_RETURNED = 5


@dataclass(frozen=True)
class Bot:
    index: Index
    scorer: Scorer
    models: Models
    alpha: float

    @classmethod
    def open(
        cls,
        index: Path | str = DEFAULT_INDEX,
        *,
        models: Path | str | None = None,
        alpha: float = DEFAULT_ALPHA,
        selector: str = DEFAULT_SELECTOR,
        encoder: str = DEFAULT_ENCODER,
        llm: str | BaseChatModel | None = None,
    ) -> Bot:
        """Open an index folder. Bad input, here and in `ask`, raises QaBotError."""
        opened = Index(index)
        return cls(opened, make_scorer(selector, opened, encoder), Models(models, llm), alpha)

    def ask(
        self,
        question: str,
        *,
        topic: str | None = None,
        council: str | None = None,
        speaker: str | None = None,
        since: datetime.date | str | None = None,
        until: datetime.date | str | None = None,
        history: Sequence[str] = (),
        method: str = DEFAULT_METHOD,
    ) -> Answer:
        """Answer from the best passage, or say that the minutes hold no answer."""
        summarise = method_named(method)
        query = Query(question, topic or "")
        if not query.topic.strip():
            query = Query(question, inherited_topic(question, history))
        first, last = (parse_date(str(day)) if day else None for day in (since, until))
        hits = self.select(query, Filters(council or None, speaker, first, last))
        is_found = hits and is_about(hits[0].passage, query, self.index.search)
        claims = tuple(summarise(hits[0].passage, query, self.models)) if is_found else ()
        if not claims:
            return Answer(wording.not_found_text(self.index.record.coverage()), (), hits)
        return Answer(wording.answer_text(claims), claims, hits)

    def select(self, query: Query, filters: Filters) -> tuple[Hit, ...]:
        return tuple(select(self.scorer, query, filters, self.alpha, PASSAGES_RETURNED))
