"""DiscussNet's get_minute JSON."""

from dataclasses import replace

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.header import date_in, title_in
from qa_bot.readers.labels import find_labels
from qa_bot.readers.markup import parse_html, shown_text
from qa_bot.readers.sources import Source
from qa_bot.readers.speakers import labelled_turn
from qa_bot.readers.transcript import Sitting, council_of
from qa_bot.readers.wrapping import is_wrapped, unwrapped
from qa_bot.records import Meeting, Side, Turn

NAME, RANK = "DiscussNet JSON", Rank.SPECIFIC
_MARK_OF_TYPE = {4: "○", 5: "◆", 6: "◎"}


class _Row(BaseModel):
    title: str | None = None
    body: str | None = None
    page_no: int | None = None
    minute_type_code: int


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not (records := source.records_with("minute_type_code", "tenant_minutes")):
        return None
    rows = shaped(records, list[_Row])
    texts = [shown_text(parse_html(f"<div>{row.body or ''}</div>")).strip() for row in rows]
    wrapped = is_wrapped("\n".join(texts))
    sitting = Sitting("")
    turns = sitting.turns
    for row, text in zip(rows, texts, strict=True):
        if row.minute_type_code in _MARK_OF_TYPE:
            turns.append(unwrapped(_turn(row, text), wrapped))
        elif not turns:
            sitting.header += text + "\n"
        elif turns[-1].side is Side.CHAIR and text.startswith("△"):
            turns[-1] = replace(turns[-1], text=f"{turns[-1].text}\n{text}")  # an agenda heading
    header = sitting.header
    return [details.meeting(council_of(sitting), date_in(header), title_in(header), None, turns)]


def _turn(row: _Row, text: str) -> Turn:
    label = next(find_labels(text[:200]), None)
    speech = text[label.end :] if label and not label.start else text
    turn = labelled_turn(_MARK_OF_TYPE[row.minute_type_code] + (row.title or ""), speech)
    side = Side.CHAIR if row.minute_type_code == 4 and turn.side is not Side.CLERK else turn.side
    return replace(turn, side=side, pages=((0, row.page_no),) if row.page_no else ())
