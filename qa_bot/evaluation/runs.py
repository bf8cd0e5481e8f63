"""Answering a whole NTCIR sheet."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from qa_bot.bot import Bot
from qa_bot.errors import QaBotError
from qa_bot.evaluation.sheets import Item, narrow, read_sheet
from qa_bot.files import blaming
from qa_bot.japanese.years import with_newsletter_years
from qa_bot.records import Claim, Filters, Hit, Query
from qa_bot.selection.sharing import one_each
from qa_bot.summaries.methods import BASELINE, DEFAULT_METHOD, PAPERS, method_named

log = logging.getLogger(__name__)


def run_sheet(
    bot: Bot,
    sheet: Path | str,
    method: str = DEFAULT_METHOD,
    track: Callable[[Sequence[Any]], Iterable[Any]] = iter,
) -> list[dict[str, Any]]:
    """The sheet's items with AnswerSummary filled. Each has an answer, so none is declined."""
    summarise, rows = method_named(method), read_sheet(Path(sheet), Item)
    asked = _narrowed(bot, sheet, [item for _, item in rows])
    exchanges: dict[Filters, dict[Query, Sequence[Hit]]] = defaultdict(dict)
    for query, filters in filter(None, asked):
        # The paper takes each question's best passage, whatever the others take.
        exchanges[filters][query] = bot.select(query, filters)[: 1 if method in PAPERS else None]
    passages = {filters: one_each(ranked) for filters, ranked in exchanges.items()}
    answered = []
    for (written, _), question in zip(track(rows), asked, strict=True):
        claims = []
        if question:
            query, filters = question
            claims = summarise(passages[filters][query], query, bot.models)
        answered.append(written | {"AnswerSummary": newsletter_text(claims, method)})
    return answered


def _narrowed(
    bot: Bot, sheet: Path | str, items: Sequence[Item]
) -> list[tuple[Query, Filters] | None]:
    """None for an item of a day that the index lacks."""
    asked: list[tuple[Query, Filters] | None] = []
    for number, item in enumerate(items, 1):
        with blaming(f"{sheet}, item {number}"):
            query, candidates = item.query, narrow(bot.index.record, item)
        if candidates and not candidates.names_match:
            log.warning("Item %d: its speakers match no answer of that day.", number)
        asked.append((query, candidates.filters) if candidates else None)
    if days := {item.Date for item, found in zip(items, asked, strict=True) if not found}:
        message = f"{sheet}: the index has no minutes of {', '.join(sorted(days))}."
        if not any(asked):
            raise QaBotError(f"{message} Index them first.")
        log.warning("%s Their items are left empty.", message)
    return asked


def newsletter_text(claims: Sequence[Claim], method: str) -> str:
    """The claims as 都議会だより would print them. The baseline's stay as they were spoken."""
    core = [claim for claim in claims if not claim.is_background] or claims[-1:]
    text = "".join(claim.text for claim in core)
    if not core or method == BASELINE:
        return text
    return with_newsletter_years(text, core[0].passage.date, core[0].passage.occasion)


def run_settings(bot: Bot, method: str) -> dict[str, Any]:
    """What a run depended on, to be kept beside it."""
    return {
        "method": method,
        "alpha": bot.alpha,
        "selector": bot.scorer.name,
        "tokenizer": bot.index.search.tokenizer_name,
        "minutes": bot.index.record.digest(),
        "models": bot.models.digests(),
        "versions": {
            name: version(name)
            for name in ("qa-bot", "sudachidict-core", "tantivy", "onnxruntime", "ctranslate2")
        },
    }


def settings_path(run: Path) -> Path:
    """A file of its own, because the leaderboard takes a run in the sheet's shape alone."""
    return run.with_suffix(".settings.json")
