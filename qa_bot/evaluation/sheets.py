"""NTCIR question sheets, and the passages that each item may be answered from."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from qa_bot.errors import QaBotError
from qa_bot.files import blaming, read_json, shaped
from qa_bot.index.record import Record
from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.normalise import name_key
from qa_bot.records import Filters, Passage, Query


class Item(BaseModel):
    """The question side of a sheet. It has no AnswerSummary, so that a run cannot read one."""

    Date: str
    SubTopic: str | None = None
    QuestionSpeaker: str | None = None
    QuestionSummary: str
    AnswerSpeaker: str | None = None

    @property
    def query(self) -> Query:
        return Query(self.QuestionSummary.strip() or self.SubTopic or "", self.SubTopic or "")


def read_sheet[Row: BaseModel](path: Path, row: type[Row]) -> list[tuple[dict[str, Any], Row]]:
    """Each item as it was written and as checked."""
    written = read_json(path)
    with blaming(path):
        checked = shaped(written, list[row])  # type: ignore[valid-type]
        if not checked:
            raise QaBotError("the sheet has no items. Check that it was saved whole.")
    return list(zip(written, checked, strict=True))


class Candidates(NamedTuple):
    filters: Filters
    names_match: bool


def narrow(record: Record, item: Item) -> Candidates | None:
    """That day's answers to that member by that official; a name that matches none is ignored."""
    day = parse_date(item.Date)
    passages = list(record.passages(Filters(since=day, until=day)))
    if not passages:
        return None
    names_match = True
    steps: Sequence[tuple[str | None, Callable[[str, list[Passage]], list[Passage]]]] = (
        (item.QuestionSpeaker, _asked_by),
        (item.AnswerSpeaker, _answered_by),
    )
    for name, keep in steps:
        kept = keep(name_key(name).split("(")[0], passages) if name else passages
        names_match = names_match and bool(kept)
        passages = kept or passages
    return Candidates(Filters(among=tuple(passage.id for passage in passages)), names_match)


def _asked_by(name: str, passages: list[Passage]) -> list[Passage]:
    # Committee minutes give only a surname.
    return [p for p in passages if p.questioner and name.startswith(name_key(p.questioner))]


def _answered_by(title: str, passages: list[Passage]) -> list[Passage]:
    """The title as written, or else one that it shortens: オリパラ局長, 甲野副知事."""
    exact = [p for p in passages if name_key(p.role) == title]
    return exact or [
        p for p in passages if _shortens(title, name_key(p.speaker) + name_key(p.role))
    ]


def _shortens(short: str, full: str) -> bool:
    letters = iter(full)
    return all(letter in letters for letter in short)
