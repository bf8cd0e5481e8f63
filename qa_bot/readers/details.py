"""What the user says about minutes that do not say it themselves."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from qa_bot.errors import QaBotError
from qa_bot.japanese.dates import parse_date
from qa_bot.records import Meeting, Turn


@dataclass(frozen=True)
class Details:
    council: str | None = None
    date: datetime.date | None = None

    def meeting(
        self,
        council: str | None,
        date: str | None,
        title: str | None,
        url: str | None,
        turns: Iterable[Turn],
    ) -> Meeting:
        """A meeting from a file's fields, with these details filling its gaps."""
        title = (title or "").strip("：: 　")
        council = "".join((council or "").split()) or self.council
        day = parse_date(date) if date and date.strip() else self.date
        if not council:
            raise QaBotError(f"the meeting {title!r} names no council. Give it with --council.")
        if not day:
            raise QaBotError(f"the meeting {title!r} has no date. Give it with --date.")
        # Some files fill the field with a bare "http://".
        url = url if url and not url.endswith("//") else None
        spoken = tuple(turn for turn in turns if turn.text.strip())
        return Meeting(council, day, title, url, spoken)
