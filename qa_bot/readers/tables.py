"""The user's own table, a turn a row, whichever kind of file holds it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from qa_bot.errors import QaBotError
from qa_bot.files import blaming
from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.normalise import squeezed
from qa_bot.readers.details import Details
from qa_bot.readers.speakers import HONORIFIC, labelled_turn, side_of
from qa_bot.records import Meeting, Side, Turn

_COLUMNS = {
    heading: column
    for column, headings in {
        "council": "議会 議会名 自治体 自治体名",
        "date": "日付 開催日 年月日 会議日",
        "meeting": "title 会議 会議名",
        "speaker": "name 発言者 発言者名 氏名",
        "role": "役職 役職名 職名 肩書 肩書き",
        "side": "立場",
        "text": "speech 発言 発言内容 本文",
        "url": "出典",
        "page": "ページ 頁",
    }.items()
    for heading in (column, *headings.split())
}
_SIDES = {side.value: side for side in Side} | dict(
    zip(("議長", "議員", "執行部", "事務局", "参考人"), Side, strict=True)
)
# Merged cells give their value only in the first row.
_FILLED_DOWN = "council", "date", "meeting"
HEADER_WITHIN = 30

Row = dict[str, str]


def column_of(heading: object) -> str | None:
    return _COLUMNS.get(squeezed(str(heading)[:50]).lower())


def is_header(cells: Iterable[object]) -> bool:
    columns = set(map(column_of, cells))
    return "text" in columns and not columns.isdisjoint(("speaker", "role"))


def under_header(rows: Iterable[Sequence[object]]) -> Iterator[tuple[int, Row]] | None:
    """Each row's number and cells, or None if no header is near the top."""
    numbered = enumerate(rows, 1)
    header = next((row for _, row in islice(numbered, HEADER_WITHIN) if is_header(row)), None)
    if header is None:
        return None
    columns = [column for column in map(column_of, header) if column]
    if twice := {column for column in columns if columns.count(column) > 1}:
        raise QaBotError(f"two columns both mean {min(twice)}. Rename or delete one.")

    def cells(number: int, row: Sequence[object]) -> Row:
        if any(row[len(header) :]):
            raise QaBotError(f"row {number} has more cells than the header. Quote its text.")
        return named(zip(header, row, strict=False))

    return ((number, cells(number, row)) for number, row in numbered if row != header)


def named(cells: Iterable[tuple[object, object]]) -> Row:
    pairs = ((column_of(heading), str(cell).strip()) for heading, cell in cells if cell is not None)
    return {column: cell for column, cell in pairs if column and cell}


def table_meetings(rows: Iterable[tuple[int, Row]], details: Details) -> list[Meeting]:
    days: dict[tuple[str | None, ...], list[Turn]] = {}
    above: Row = {}
    for number, row in rows:
        with blaming(f"row {number}"):
            if "date" in row and "text" in row:
                row["date"] = str(parse_date(row["date"]))
            # A new day or council does not inherit the title of the one above.
            if any(row.get(key, above.get(key)) != above.get(key) for key in ("council", "date")):
                above.pop("meeting", None)
            above |= {column: row[column] for column in _FILLED_DOWN if column in row}
            if "text" in row:
                days.setdefault(tuple(map(above.get, _FILLED_DOWN)), []).append(_turn(row))
    if not days:
        raise QaBotError("the table has a header but no speech. Check that it was saved whole.")
    return [
        details.meeting(council, date, title, None, turns)
        for (council, date, title), turns in days.items()
    ]


def _turn(row: Row) -> Turn:
    text = row["text"].replace("\r\n", "\n")
    if role := squeezed(row.get("role", "")):
        name = HONORIFIC.sub("", "".join(row.get("speaker", "").split()))
        turn = Turn(name or None, role, side_of(role), text)
    elif "speaker" in row:
        turn = labelled_turn(row["speaker"], text)
    else:
        raise QaBotError("it has neither speaker nor role. Fill one in.")
    side = _SIDES.get(squeezed(row["side"]).lower()) if "side" in row else turn.side
    if not side:
        raise QaBotError(f"the side is {row['side'][:20]!r}. Write one of {', '.join(_SIDES)}.")
    page = squeezed(row.get("page", "")).removesuffix(".0")
    pages = ((0, int(page)),) if page.isdecimal() and len(page) < 7 else ()
    return replace(turn, side=side, url=row.get("url"), pages=pages)
