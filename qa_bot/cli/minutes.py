"""Commands that put minutes in and take them out."""

import logging
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from qa_bot.cli.options import IndexFolder, date_of
from qa_bot.cli.output import passage_json, print_json, progress, turn_json
from qa_bot.errors import QaBotError
from qa_bot.index import DEFAULT_INDEX, add_meetings, open_record
from qa_bot.japanese.terms import TOKENIZERS
from qa_bot.readers import SAMPLE, Details, minutes_files, read_minutes

log = logging.getLogger(__name__)


def index(
    paths: Annotated[list[Path] | None, Argument(help="Files and folders of minutes.")] = None,
    folder: IndexFolder = DEFAULT_INDEX,
    council: Annotated[str | None, Option(help="For files that name no council.")] = None,
    date: Annotated[str | None, Option(help="For files that give no date.")] = None,
    sample: Annotated[bool, Option("--sample", help="Add the fictional sample town.")] = False,
    tokenizer: Annotated[
        str | None, Option(help=f"One of {', '.join(TOKENIZERS)}. The index remembers it.")
    ] = None,
) -> None:
    """Add minutes to the index, creating it if need be."""
    files = minutes_files([*(paths or []), *([SAMPLE] if sample else [])])
    if not files:
        raise QaBotError("There is nothing to index. Give files or folders, or --sample.")
    details = Details(council, date_of("--date", date))
    meetings = (m for file in progress(files, "Reading") for m in read_minutes(file, details))
    track = partial(progress, description="Indexing")
    counts = add_meetings(folder, meetings, tokenizer=tokenizer, track=track)
    log.info("Meetings in %s: %s.", folder, ", ".join(f"{n} {how}" for how, n in counts.items()))


def export(
    what: Annotated[Literal["turns", "passages"], Argument(help="What to print.")],
    folder: IndexFolder = DEFAULT_INDEX,
) -> None:
    """Print the index's turns or passages as JSON Lines."""
    record = open_record(folder)
    if what == "turns":
        rows = (turn_json(meeting, turn) for meeting in record.meetings() for turn in meeting.turns)
    else:
        rows = (passage_json(passage) for passage in record.passages())
    for row in rows:
        print_json(row)
