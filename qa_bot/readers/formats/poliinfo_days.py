"""NTCIR PoliInfo-2 minutes: a list of days, each a list of labelled speeches."""

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.sources import Source
from qa_bot.readers.speakers import labelled_turn
from qa_bot.records import Meeting

NAME, RANK = "NTCIR days", Rank.SPECIFIC


class _Speech(BaseModel):
    Speaker: str | None
    Utterance: str


class _Day(BaseModel):
    Date: str | None = None
    Prefecture: str | None = None
    ProceedingTitle: str | None = None
    URL: str | None = None
    Proceeding: list[_Speech]


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not (records := source.records_with("Proceeding")):
        return None
    return [
        details.meeting(
            day.Prefecture,
            day.Date,
            day.ProceedingTitle,
            day.URL,
            (
                labelled_turn(speech.Speaker, speech.Utterance)
                for speech in day.Proceeding
                # The string "null" marks a roster.
                if speech.Speaker and speech.Speaker != "null"
            ),
        )
        for day in shaped(records, list[_Day])
    ]
