"""From files to meetings: unpack each, and give it to the format that knows it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from qa_bot.errors import QaBotError
from qa_bot.files import blaming
from qa_bot.readers.details import Details
from qa_bot.readers.formats import formats
from qa_bot.readers.sources import Source, Unpacker, on_disk
from qa_bot.records import Meeting

SAMPLE = Path(__file__).parent.parent / "sample"
SAMPLE_COUNCIL = "架空町"


@dataclass(frozen=True)
class Reading:
    """What one document gave: its meetings, or the error that names it and the cause."""

    path: str
    format: str | None = None
    meetings: tuple[Meeting, ...] = ()
    error: QaBotError | None = None


def read_minutes(path: Path | str, details: Details | None = None) -> list[Meeting]:
    """The meetings of one file or archive. The first bad document raises QaBotError."""
    meetings: list[Meeting] = []
    for reading in read_each([Path(path)], details):
        if reading.error:
            raise reading.error
        meetings += reading.meetings
    return meetings


def read_each(files: Iterable[Path], details: Details | None = None) -> Iterator[Reading]:
    """A reading for every document, those in archives too. A bad one does not stop the rest."""
    for source in on_disk(files):
        yield from _readings(source, details or Details(), Unpacker(), 0)


def _readings(
    source: Source, details: Details, unpacker: Unpacker, depth: int
) -> Iterator[Reading]:
    try:
        with blaming(source.path):
            inside = unpacker.inside(source, depth)
            if inside is None:
                yield _read(source, details)
    except QaBotError as error:
        yield Reading(source.path, error=error)
        return
    for member in inside or ():
        yield from _readings(member, details, unpacker, depth + 1)


def _read(source: Source, details: Details) -> Reading:
    for format_ in formats():
        meetings = format_.read(source, details)
        if meetings is None:
            continue
        if meetings and not any(meeting.turns for meeting in meetings):
            raise QaBotError("it holds no speech. Check that these are the minutes themselves.")
        cited = (
            replace(meeting, turns=tuple(replace(t, file=source.name) for t in meeting.turns))
            for meeting in meetings
            if meeting.turns
        )
        return Reading(source.path, format_.NAME, tuple(cited))
    raise QaBotError("not minutes in a known shape. docs/formats.md lists the formats.")
