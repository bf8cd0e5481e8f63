"""Commands that bring minutes in."""

import logging
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from qa_bot import kokkai
from qa_bot.cli.options import IndexFolder, date_of
from qa_bot.cli.output import print_json, progress, turn_json
from qa_bot.errors import QaBotError
from qa_bot.index import DEFAULT_INDEX, add_meetings
from qa_bot.japanese.terms import TOKENIZERS
from qa_bot.readers import SAMPLE, Details, Reading, minutes_files, read_each
from qa_bot.records import Meeting, Side

SOME_SKIPPED = 3  # the exit status

log = logging.getLogger(__name__)


def index(
    paths: Annotated[list[Path] | None, Argument(help="Files and folders of minutes.")] = None,
    folder: IndexFolder = DEFAULT_INDEX,
    council: Annotated[str | None, Option(help="For files that name no council.")] = None,
    date: Annotated[str | None, Option(help="For files that give no date.")] = None,
    sample: Annotated[bool, Option("--sample", help="Add the fictional sample town.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Print the turns; store nothing.")] = False,
    tokenizer: Annotated[
        str | None, Option(help=f"One of {', '.join(TOKENIZERS)}. The index remembers it.")
    ] = None,
) -> None:
    """Add minutes to the index, creating it if need be."""
    files = minutes_files([*(paths or []), *([SAMPLE] if sample else [])])
    if not files:
        raise QaBotError("There is nothing to index. Give files or folders, or --sample.")
    details = Details(council, date_of("--date", date))
    tally: Counter[str] = Counter()

    def meetings() -> Iterator[Meeting]:
        for reading in read_each(progress(files, "Reading"), details):
            log.info("Skipped %s" if reading.error else "%s", reading.error or _understood(reading))
            tally.update(skipped=int(bool(reading.error)), meetings=len(reading.meetings))
            yield from reading.meetings
        if not tally["meetings"]:
            raise QaBotError("No speech was found, so nothing was indexed.")

    if dry_run:
        for meeting in meetings():
            for turn in meeting.turns:
                print_json(turn_json(meeting, turn))
    else:
        track = partial(progress, description="Indexing")
        counts = add_meetings(folder, meetings(), tokenizer=tokenizer, track=track)
        log.info(
            "Meetings in %s: %s.", folder, ", ".join(f"{n} {how}" for how, n in counts.items())
        )
    if tally["skipped"]:
        log.info("Files skipped, each named above: %d.", tally["skipped"])
        raise Exit(SOME_SKIPPED)


def fetch(
    source: Annotated[Literal["kokkai"], Argument(help="The National Diet's minutes API.")],
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="The folder to fill.")] = Path(
        "kokkai"
    ),
    since: Annotated[str | None, Option(help="Meetings from this date.")] = None,
    until: Annotated[str | None, Option(help="Meetings up to this date.")] = None,
    house: Annotated[str | None, Option(help=f"One of {', '.join(kokkai.HOUSES)}.")] = None,
    committee: Annotated[str | None, Option(help="Part of its name, or 本会議.")] = None,
    pause: Annotated[float, Option(min=0, help="Seconds between requests.")] = kokkai.PAUSE,
    api: Annotated[str, Option(metavar="URL", help="Another address of the API.")] = kokkai.API,
) -> None:
    """Download Diet minutes. Run the same command again to resume."""
    wanted = kokkai.Wanted(date_of("--since", since), date_of("--until", until), house, committee)
    if count := kokkai.download(wanted, out, api=api, pause=pause):
        log.info("Meetings in %s: %d. Index them with `qa-bot index %s`.", out, count, out)
    else:
        log.info("No meeting matches. Check the dates and the committee's name.")


def _understood(reading: Reading) -> str:
    meetings = reading.meetings
    if not meetings:
        return f"{reading.path}: {reading.format}, with no speech of its own"
    councils = "、".join(dict.fromkeys(meeting.council for meeting in meetings))
    days = sorted(meeting.date for meeting in meetings)
    when = f"{len(meetings)} meetings, {days[0]} to {days[-1]}"
    if len(meetings) == 1:
        when = f"{days[0]} {meetings[0].title}".strip()
    sides = Counter(turn.side for meeting in meetings for turn in meeting.turns)
    turns = ", ".join(f"{side} {sides[side]:,}" for side in Side if sides[side])
    return f"{reading.path}: {reading.format}; {councils}; {when}; turns: {turns}"
