"""Commands that show what an index holds, and take meetings out of it."""

import logging
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from typing import Annotated, Any, Literal

from typer import Argument, Option

from qa_bot.cli.options import IndexFolder, date_of
from qa_bot.cli.output import passage_json, print_json, print_text, turn_json
from qa_bot.errors import QaBotError
from qa_bot.index import DEFAULT_INDEX, open_record, remove_meetings
from qa_bot.index.people import Speaker
from qa_bot.index.record import Record
from qa_bot.index.status import Status, statuses
from qa_bot.records import Listing

log = logging.getLogger(__name__)


def status(
    folder: IndexFolder = DEFAULT_INDEX,
    meetings: Annotated[bool, Option("--meetings", help="List each meeting, with its id.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """Show the index's councils, dates, counts and gaps."""
    listings = open_record(folder).listings()
    if not listings:
        log.info("%s holds no meetings.", folder)
    for row in listings if meetings else statuses(listings):
        if as_json:
            print_json(asdict(row))
        else:
            print_text(_status_text(row) if isinstance(row, Status) else _listing_text(row))


def export(
    what: Annotated[Literal["turns", "passages", "outcomes"], Argument(help="What to print.")],
    folder: IndexFolder = DEFAULT_INDEX,
) -> None:
    """Print the index's turns, passages or outcomes as JSON Lines."""
    record = open_record(folder)
    rows = {
        "turns": _turns(record),
        "passages": map(passage_json, record.passages()),
        "outcomes": map(asdict, record.outcomes()),
    }
    for row in rows[what]:
        print_json(row)


def remove(
    ids: Annotated[list[str] | None, Argument(help="Ids, from status --meetings.")] = None,
    council: Annotated[str | None, Option(help="Meetings of this council.")] = None,
    date: Annotated[str | None, Option(help="Meetings of this day.")] = None,
    since: Annotated[str | None, Option(help="Meetings from this date.")] = None,
    until: Annotated[str | None, Option(help="Meetings up to this date.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only list what would go.")] = False,
    folder: IndexFolder = DEFAULT_INDEX,
) -> None:
    """Remove the meetings that match all that is given."""
    if not (ids or council or date or since or until):
        raise QaBotError("Say what to remove: ids, --council, --date, --since or --until.")
    if date and (since or until):
        raise QaBotError("Give either --date, or --since and --until.")
    day = date_of("--date", date)
    first, last = day or date_of("--since", since), day or date_of("--until", until)
    listings = open_record(folder).listings(council, first, last)
    chosen = [listing for listing in listings if not ids or listing.id in ids]
    if not chosen or (ids and len(chosen) < len(set(ids))):
        raise QaBotError(
            f"Not every meeting named is in {folder}, so nothing was removed. "
            "`qa-bot status --meetings` lists them."
        )
    if not dry_run:
        remove_meetings(folder, [listing.id for listing in chosen])
    print_text("\n".join(map(_listing_text, chosen)))
    log.info("Meetings %s: %d.", "that would be removed" if dry_run else "removed", len(chosen))


def _turns(record: Record) -> Iterator[dict[str, Any]]:
    person = cache(record.people().person)
    for meeting in record.meetings():
        for turn in meeting.turns:
            speaker = Speaker.of(meeting.council, turn.speaker, turn.role, turn.side)
            yield turn_json(meeting, turn) | {"person": person(speaker)}


def _status_text(held: Status) -> str:
    lines = [
        f"{held.council}: {held.first} to {held.last}",
        f"  meetings {held.meetings:,}, turns {held.turns:,}, passages {held.passages:,} "
        f"({held.answers:,} linked to a question)",
    ]
    if held.without_passages:
        lines.append(f"  meetings at which no official spoke: {held.without_passages:,}")
    lines += [f"  gap: no meeting between {before} and {after}" for before, after in held.gaps]
    return "\n".join(lines)


def _listing_text(held: Listing) -> str:
    counts = f"turns {held.turns:,}, passages {held.passages:,}"
    return f"{held.id}  {held.council}  {held.date}  {held.title}  ({counts})"
