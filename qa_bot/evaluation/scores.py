"""Scoring a run against the human summaries, alone or paired with another run."""

import statistics
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from qa_bot.errors import QaBotError
from qa_bot.evaluation.rouge import rouge_1
from qa_bot.evaluation.runs import settings_path
from qa_bot.evaluation.sheets import read_sheet
from qa_bot.files import read_json

_PERMUTATIONS = 10_000


class _Answered(BaseModel):
    ID: str | int
    AnswerSummary: str | None


def score_items(run: Path, gold: Path) -> list[dict[str, Any]]:
    """A row for each gold item. One that the run lacks scores 0, as on the leaderboard."""
    summaries, references = _summaries(run), _summaries(gold)
    if not any(references.values()):
        raise QaBotError(f"{gold}: every AnswerSummary is empty. Give the gold sheet second.")
    if not summaries.keys() & references.keys():
        raise QaBotError(f"{run} shares no ID with {gold}. Give the sheet that it answers.")
    return [
        {
            "ID": id_,
            **rouge_1(summaries.get(id_, ""), reference)._asdict(),
            "summary": summaries.get(id_, ""),
            "reference": reference,
        }
        for id_, reference in references.items()
    ]


def score_run(
    run: Path, gold: Path, against: Path | None = None, per_item: bool = False
) -> dict[str, Any]:
    items = score_items(run, gold)
    f = [item["f"] for item in items]
    report: dict[str, Any] = {
        "items": len(items),
        "f": _mean(f),
        "f_standard_error": _standard_error(f),
        "recall": _mean([item["recall"] for item in items]),
        "precision": _mean([item["precision"] for item in items]),
        "mean_characters": _mean([len(item["summary"]) for item in items], digits=1),
        "settings": {
            "metric": "content-word ROUGE-1",
            "versions": {name: version(name) for name in ("fugashi", "unidic-lite")},
            "run": read_json(settings_path(run)) if settings_path(run).exists() else None,
        },
    }
    if against:
        report["against"] = paired_test(f, [item["f"] for item in score_items(against, gold)])
    if per_item:
        report["per_item"] = items
    return report


def paired_test(scores: Sequence[float], others: Sequence[float]) -> dict[str, Any]:
    """A two-sided permutation test: if the runs were alike, each gap's sign would be chance."""
    gaps = np.subtract(scores, others)
    chance = np.random.default_rng(0)
    as_extreme = sum(
        abs(chance.choice((-1, 1), len(gaps)) @ gaps) >= abs(gaps.sum()) - 1e-9
        for _ in range(_PERMUTATIONS)
    )
    return {
        "f": _mean(others),
        "difference": _mean(gaps.tolist()),
        "difference_standard_error": _standard_error(gaps.tolist()),
        "p": round(float(as_extreme + 1) / (_PERMUTATIONS + 1), 4),
        "test": f"paired permutation, two-sided, {_PERMUTATIONS} draws, seed 0",
    }


def _summaries(path: Path) -> dict[str | int, str]:
    items = [item for _, item in read_sheet(path, _Answered)]
    ((commonest, count),) = Counter(item.ID for item in items).most_common(1)
    if count > 1:
        raise QaBotError(f"{path}: the ID {commonest} stands {count} times. Keep one.")
    return {item.ID: item.AnswerSummary or "" for item in items}


def _mean(values: Sequence[float], digits: int = 4) -> float:
    return round(statistics.fmean(values), digits)


def _standard_error(values: Sequence[float]) -> float | None:
    return round(statistics.stdev(values) / len(values) ** 0.5, 4) if len(values) > 1 else None
