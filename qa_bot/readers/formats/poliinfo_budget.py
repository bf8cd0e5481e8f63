"""NTCIR PoliInfo-3's budget task: local councils, and the Diet in its API's shape."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.diet import diet_meetings
from qa_bot.readers.formats import Rank
from qa_bot.readers.sides import presides
from qa_bot.readers.sources import Source
from qa_bot.readers.speakers import labelled_turn, side_of
from qa_bot.records import Meeting, Side, Turn

NAME, RANK = "NTCIR budget task", Rank.SPECIFIC
_LABEL_IN_ROSTER = re.compile(r"^[○◯](\S{1,20}議長)\s", re.MULTILINE)


class _Speech(BaseModel):
    speakerPosition: str | None = None
    speaker: str | None
    utterance: str


class _Day(BaseModel):
    date: str | None = None
    localGovernmentName: str | None = None
    proceedingTitle: str | None = None
    url: str | None = None
    proceeding: list[_Speech]


def read(source: Source, details: Details) -> list[Meeting] | None:
    records = source.records_with("proceeding", "local")
    diet = source.json.get("diet") or [] if isinstance(source.json, dict) else []
    if not records and not diet:
        return None
    local = [
        details.meeting(
            day.localGovernmentName, day.date, day.proceedingTitle, day.url, _turns(day.proceeding)
        )
        for day in shaped(records, list[_Day])
    ]
    return local + diet_meetings(diet, details)


def _turns(speeches: list[_Speech]) -> Iterator[Turn]:
    chairs = {speech.speaker for speech in speeches if presides(speech.utterance)}
    for speech in speeches:
        name, role, text = speech.speaker, speech.speakerPosition, speech.utterance
        if not name:
            if label := _LABEL_IN_ROSTER.search(text):
                yield labelled_turn(label[1], text[label.end() :])
        elif not role:
            yield labelled_turn(name, text)
        elif role == "その他":
            # This position hides the title of officials and of a stand-in chair alike.
            yield Turn(name, None, Side.CHAIR if name in chairs else Side.EXECUTIVE, text)
        else:
            yield Turn(name, role, side_of(role), text)
