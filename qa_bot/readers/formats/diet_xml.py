"""The Diet minutes API's XML."""

from qa_bot.readers.details import Details
from qa_bot.readers.diet import diet_meetings
from qa_bot.readers.formats import Rank
from qa_bot.readers.markup import Element, parse_xml
from qa_bot.readers.sources import Source
from qa_bot.records import Meeting

NAME, RANK = "Diet XML", Rank.SPECIFIC


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not source.text.lstrip().startswith("<") or "<meetingRecord" not in source.text:
        return None
    records = [
        _fields(meeting) | {"speechRecord": list(map(_fields, meeting.iterfind("speechRecord")))}
        for meeting in parse_xml(source.text).iter("meetingRecord")
    ]
    return diet_meetings(records, details)


def _fields(record: Element) -> dict[str, object]:
    return {str(field.tag): field.text for field in record}
