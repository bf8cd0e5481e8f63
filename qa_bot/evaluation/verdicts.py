"""Judging the answers of an NTCIR verification sheet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from qa_bot.evaluation.sheets import read_sheet
from qa_bot.files import blaming
from qa_bot.japanese.dates import parse_date
from qa_bot.records import Query
from qa_bot.summaries.models import Models
from qa_bot.summaries.verification import Case, is_true_answer

# NTCIR's sheets are all of Tokyo, and do not say so.
DEFAULT_COUNCIL = "東京都"


class Answered(BaseModel):
    """An item to be judged. It has no ID or PredictedClass, so that a verdict cannot read one."""

    Date: str | None = None
    Prefecture: str | None = None
    SubTopic: str | None = None
    QuestionSummary: str
    AnswerSummary: str
    AnswerOriginal: str

    @property
    def case(self) -> Case:
        topic = self.SubTopic or ""
        return Case(
            self.AnswerOriginal,
            self.AnswerSummary,
            Query(self.QuestionSummary.strip() or topic, topic),
            (self.Prefecture or "").strip() or DEFAULT_COUNCIL,
            parse_date(self.Date) if self.Date else None,
        )


def verify_sheet(sheet: Path, models: Models) -> list[dict[str, Any]]:
    """The sheet's items with PredictedClass set."""
    rows = read_sheet(sheet, Answered)
    cases = cases_of(sheet, [item for _, item in rows])
    return [
        written | {"PredictedClass": is_true_answer(case, models.verifier)}
        for (written, _), case in zip(rows, cases, strict=True)
    ]


def cases_of(sheet: Path, items: Sequence[Answered]) -> list[Case]:
    cases = []
    for number, item in enumerate(items, 1):
        with blaming(f"{sheet}, item {number}"):
            cases.append(item.case)
    return cases
