"""What an index holds of each council, and what it seems to lack."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from qa_bot.records import Listing

# Councils sit four times a year, so a longer silence suggests missing minutes.
LONGEST_RECESS = datetime.timedelta(days=120)


@dataclass(frozen=True)
class Status:
    council: str
    first: datetime.date
    last: datetime.date
    meetings: int
    turns: int
    passages: int
    answers: int
    without_passages: int  # meetings at which no official spoke
    gaps: tuple[tuple[datetime.date, datetime.date], ...]


def statuses(listings: Iterable[Listing]) -> Iterator[Status]:
    """From listings in order of council, then date."""
    for council, group in groupby(listings, lambda listing: listing.council):
        held = list(group)
        days = [listing.date for listing in held]
        yield Status(
            council=council,
            first=days[0],
            last=days[-1],
            meetings=len(held),
            turns=sum(listing.turns for listing in held),
            passages=sum(listing.passages for listing in held),
            answers=sum(listing.answers for listing in held),
            without_passages=sum(not listing.passages for listing in held),
            gaps=tuple((a, b) for a, b in pairwise(days) if b - a > LONGEST_RECESS),
        )
