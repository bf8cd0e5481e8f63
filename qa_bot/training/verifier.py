"""Fitting the head that `verify` uses."""

import datetime
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qa_bot.errors import QaBotError
from qa_bot.evaluation.sheets import read_sheet
from qa_bot.evaluation.verdicts import Answered, cases_of
from qa_bot.summaries.linear import Features, Linear
from qa_bot.summaries.models import VERIFIER
from qa_bot.summaries.verification import LONGEST_SUMMARY, Case, features, is_admissible, origins
from qa_bot.training.linear import fit_linear, save_linear

# Chosen by cross-validation. True answers are the fewer, and count double.
_TRUE_WEIGHT, _FALSE_WEIGHT, _QUOTE_WEIGHT, _OTHER_QUESTION_WEIGHT = 2.0, 1.0, 1.0, 0.5
_PENALTY = 1 / 3


class _Judged(Answered):
    PredictedClass: bool


class Example(NamedTuple):
    day: datetime.date | None
    features: Features
    is_true: bool
    weight: float


def train_verifier(
    sheets: Sequence[Path], out: Path, held_out: Collection[datetime.date] = ()
) -> None:
    judged = [row for sheet in sheets for row in read_judged(sheet) if row[0].day not in held_out]
    save_linear(fit_head(examples_from(judged)), out / VERIFIER)


def read_judged(sheet: Path) -> list[tuple[Case, bool]]:
    items = [item for _, item in read_sheet(sheet, _Judged)]
    return list(zip(cases_of(sheet, items), (item.PredictedClass for item in items), strict=True))


def examples_from(judged: Sequence[tuple[Case, bool]]) -> list[Example]:
    """Only what the rules leave to the head. No example draws on more than one day."""
    return [
        Example(case.day, features(case), is_true, weight)
        for case, is_true, weight in _with_made_cases(judged)
        if is_admissible(case)
    ]


def fit_head(examples: Sequence[Example]) -> Linear:
    if len({example.is_true for example in examples}) < 2:
        raise QaBotError(
            "The verifier needs both true and false answers that its rules do not settle. "
            "Give a sheet with more of them, or hold out fewer days."
        )
    _, rows, labels, weights = zip(*examples, strict=True)
    return fit_linear(rows, labels, weights, _PENALTY)


def _with_made_cases(judged: Sequence[tuple[Case, bool]]) -> Iterator[tuple[Case, bool, float]]:
    """NTCIR marks many faithful quotes false, and never pairs a source with another question.

    From its labels alone, the head would learn to refuse quotes and to ignore the question.
    """
    chance = random.Random(0)
    for case, is_true in judged:
        yield case, is_true, _TRUE_WEIGHT if is_true else _FALSE_WEIGHT
        if not is_true:
            continue
        if len(quote := "".join(origins(case))) <= LONGEST_SUMMARY:
            yield replace(case, summary=quote), True, _QUOTE_WEIGHT
        others = [
            other.query
            for other, _ in judged
            if other.day == case.day and other.source != case.source
            if not case.query.topic or other.query.topic != case.query.topic
        ]
        if others:
            yield replace(case, query=chance.choice(others)), False, _OTHER_QUESTION_WEIGHT
