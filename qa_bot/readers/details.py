"""What the user says about minutes that do not say it themselves."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from qa_bot.errors import QaBotError
from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.normalise import council_key
from qa_bot.readers.sides import with_sides_settled
from qa_bot.readers.speech import spoken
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
        title = " ".join((title or "").split()).strip("：: ")
        council, given = "".join((council or "").split()), (self.council or "").strip()
        if not council or council_key(council) == council_key(given):
            council = given
        day = parse_date(date) if date and date.strip() else self.date
        if not council or not day:
            lacks = {"council": council, "date": day}
            missing = [name for name, value in lacks.items() if not value]
            raise QaBotError(
                f"{f'the meeting {title!r}' if title else 'it'} does not state its "
                f"{' or '.join(missing)}. Give {' and '.join(f'--{name}' for name in missing)}."
            )
        # Some files fill the field with a bare "http://".
        url = url if url and not url.endswith("//") else None
        said = tuple(spoken(turn) for turn in turns if turn.text.strip())
        return with_sides_settled(Meeting(council, day, title, url, said))
