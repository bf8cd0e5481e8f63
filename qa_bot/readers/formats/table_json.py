"""A table as JSON Lines or a JSON list, such as `export turns` writes."""

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.sources import Source
from qa_bot.readers.tables import is_header, named, table_meetings
from qa_bot.records import Meeting

NAME, RANK = "JSON table", Rank.GENERAL


def read(source: Source, details: Details) -> list[Meeting] | None:
    records = source.json if isinstance(source.json, list) else [source.json]
    if not records or not isinstance(records[0], dict) or not is_header(records[0]):
        return None
    rows = (named(record.items()) for record in shaped(records, list[dict]))
    return table_meetings(enumerate(rows, 1), details)
