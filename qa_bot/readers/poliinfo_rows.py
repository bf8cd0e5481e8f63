"""NTCIR PoliInfo-3 minutes: one sentence a row."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.japanese.normalise import name_key
from qa_bot.readers.details import Details
from qa_bot.readers.speakers import side_of
from qa_bot.records import Meeting, Turn

_COUNCIL_IN_TITLE = re.compile(
    r"(?:.*[\d一二三四五六七八九十元][年回])?(.+?[都道府県市区町村])議会"
)


class _Row(BaseModel):
    Date: str | None = None
    Title: str | None = None
    SpeakerPosition: str | None = None
    SpeakerName: str | None
    Utterance: str


def read(records: object, details: Details) -> list[Meeting]:
    days = defaultdict(list)
    for row in shaped(records, list[_Row]):
        days[row.Date, row.Title].append(row)
    return [
        details.meeting(_council(title), date, title, None, _turns(rows))
        for (date, title), rows in days.items()
    ]


def _council(title: str | None) -> str | None:
    match = _COUNCIL_IN_TITLE.match(name_key(title))
    return match[1] if match else None


def _turns(rows: list[_Row]) -> Iterator[Turn]:
    # A row without a name is a stage direction.
    spoken = (row for row in rows if row.SpeakerName)
    for (name, role), run in groupby(spoken, lambda row: (row.SpeakerName, row.SpeakerPosition)):
        yield Turn(name, role, side_of(role), "\n".join(row.Utterance for row in run))
