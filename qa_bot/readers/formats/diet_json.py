"""The Diet minutes API's JSON."""

from qa_bot.readers.details import Details
from qa_bot.readers.diet import diet_meetings
from qa_bot.readers.formats import Rank
from qa_bot.readers.sources import Source
from qa_bot.records import Meeting

NAME, RANK = "Diet JSON", Rank.SPECIFIC


def read(source: Source, details: Details) -> list[Meeting] | None:
    records = source.records_with("speechRecord", "meetingRecord")
    return diet_meetings(records, details) if records else None
