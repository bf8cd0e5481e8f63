"""VOICES frames: a speech a file, with council, date and title in a roster frame beside them."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from qa_bot.errors import QaBotError
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.header import council_in, date_in, title_in
from qa_bot.readers.markup import is_html, page_url, parse_html, shown_text
from qa_bot.readers.pages import Document
from qa_bot.readers.sources import Folder, Source
from qa_bot.readers.transcript import sittings
from qa_bot.records import Meeting, Turn

NAME, RANK = "VOICES frame", Rank.SPECIFIC
# Frames are numbered in order through a council's minutes, each meeting's roster first.
_NUMBER = re.compile(r"""<a\s+name=["']?HUID(\d{1,15})""", re.IGNORECASE)
_PAGE = re.compile(r"P\.(\d{1,5})")
# A frame further than this from the one before it may be of another meeting.
_WIDEST_GAP = 100


class _Frame(NamedTuple):
    number: int
    header: str
    turns: list[Turn]


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not (frame := _frame(source)):
        return None
    if not frame.turns:
        return []
    if NAME not in source.folder.memory:
        source.folder.memory[NAME] = _rosters(source.folder)
    header = source.folder.memory[NAME].get(frame.number, frame.header)
    try:
        known = council_in(header), date_in(header), title_in(header)
        return [details.meeting(*known, None, frame.turns)]
    except QaBotError as error:
        raise QaBotError(f"{error} Or save the meeting's roster frame beside it.") from error


def _frame(source: Source) -> _Frame | None:
    """A page of several frames is a whole meeting, which the reader of any page takes."""
    numbers = _NUMBER.findall(source.text) if is_html(source.text) else []
    if len(numbers) != 1:
        return None
    root, number = parse_html(source.text), int(numbers[0])
    page = _PAGE.search(root.findtext(".//title") or "")
    document = Document(shown_text(root), ((0, int(page[1])),) if page else ())
    sitting = next(sittings(document), None)
    if not sitting:
        return _Frame(number, document.text, [])
    url = page_url(source.text, root)
    return _Frame(number, sitting.header, [replace(t, part=number, url=url) for t in sitting.turns])


def _rosters(folder: Folder) -> dict[int, str]:
    """For each frame's number, the text of its meeting's roster."""
    headers = {}
    for source in folder.sources():
        # A bad neighbour is reported when its own turn comes.
        with suppress(QaBotError, OSError):
            if b"HUID" in source.data.replace(b"\0", b"") and (frame := _frame(source)):
                headers[frame.number] = frame.header
    rosters: dict[int, str] = {}
    roster, last = None, 0
    for number, header in sorted(headers.items()):
        if date_in(header) and title_in(header):
            roster = header
        elif number - last > _WIDEST_GAP:
            roster = None
        if roster:
            rosters[number] = roster
        last = number
    return rosters
