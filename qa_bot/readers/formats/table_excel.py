"""A table in an Excel workbook. Every sheet that has the header is read."""

import io
import warnings
from itertools import islice

from qa_bot.errors import QaBotError
from qa_bot.files import blaming
from qa_bot.readers.archives import office_parts
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.sources import Source
from qa_bot.readers.tables import table_meetings, under_header
from qa_bot.records import Meeting

NAME, RANK = "Excel table", Rank.BINARY
_MOST_COLUMNS, _MOST_ROWS = 100, 2**20


def read(source: Source, details: Details) -> list[Meeting] | None:
    if "xl/workbook.xml" not in office_parts(source.data):
        return None
    meetings = []
    for title, cells in _sheets(source.data).items():
        with blaming(f"sheet {title}"):
            if rows := under_header(cells):
                meetings += table_meetings(rows, details)
    if not meetings:
        raise QaBotError("no sheet has a header with speaker and text (発言者, 発言). Add one.")
    return meetings


def _sheets(data: bytes) -> dict[str, list[tuple[object, ...]]]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in workbook:
                sheet.reset_dimensions()  # the stated size is often wrong
            return {
                sheet.title: list(
                    islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _MOST_ROWS)
                )
                for sheet in workbook
            }
    # openpyxl passes on whatever its zip and XML parsers raise.
    except Exception as error:
        raise QaBotError("the workbook is damaged. Save it again from Excel.") from error
