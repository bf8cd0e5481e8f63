"""NTCIR PoliInfo-3 minutes: one sentence a row."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.header import council_in
from qa_bot.readers.sources import Source
from qa_bot.readers.speakers import side_of
from qa_bot.records import Meeting, Turn

NAME, RANK = "NTCIR sentence rows", Rank.SPECIFIC


class _Row(BaseModel):
    Date: str | None = None
    Title: str | None = None
    SpeakerPosition: str | None = None
    SpeakerName: str | None
    Utterance: str


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not (records := source.records_with("Utterance")):
        return None
    days = defaultdict(list)
    for row in shaped(records, list[_Row]):
        days[row.Date, row.Title].append(row)
    return [
        details.meeting(council_in(title or ""), date, title, None, _turns(rows))
        for (date, title), rows in days.items()
    ]


def _turns(rows: list[_Row]) -> Iterator[Turn]:
    # A row without a name is a stage direction.
    spoken = (row for row in rows if row.SpeakerName)
    for (name, role), run in groupby(spoken, lambda row: (row.SpeakerName, row.SpeakerPosition)):
        yield Turn(name, role, side_of(role), "\n".join(row.Utterance for row in run))
