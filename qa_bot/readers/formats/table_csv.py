"""A table as CSV, with commas, tabs or semicolons."""

import csv
import io

from qa_bot.errors import QaBotError
from qa_bot.files import LARGEST_FILE
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.sources import Source
from qa_bot.readers.tables import HEADER_WITHIN, is_header, table_meetings, under_header
from qa_bot.records import Meeting

NAME, RANK = "CSV table", Rank.GENERAL


def read(source: Source, details: Details) -> list[Meeting] | None:
    top = source.text[:10_000].split("\n")[:HEADER_WITHIN]
    for delimiter in ",\t;":
        if any(is_header(line.replace('"', "").split(delimiter)) for line in top):
            csv.field_size_limit(LARGEST_FILE)
            reader = csv.reader(io.StringIO(source.text), delimiter=delimiter, strict=True)
            try:
                rows = under_header(reader)
                return table_meetings(rows, details) if rows else None
            except csv.Error as error:
                raise QaBotError(
                    f"line {reader.line_num}: {error}. Check its quotation marks."
                ) from error
    return None
