"""The records that pass between stages."""

import datetime
import hashlib
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from qa_bot.errors import QaBotError

LONGEST_QUESTION = 1000


class Side(StrEnum):
    CHAIR = "chair"
    MEMBER = "member"
    EXECUTIVE = "executive"
    CLERK = "clerk"
    WITNESS = "witness"


class Kind(StrEnum):
    PROGRESS = "progress"  # 進捗: done or under way
    PLAN = "plan"  # 計画: still to be done
    VIEW = "view"  # 見解: an opinion, or a refusal
    FACT = "fact"  # 事実: an event or a figure
    OTHER = "other"  # greetings, topic openers, procedure


@dataclass(frozen=True)
class Turn:
    """What one person said under one speaker label, in the minutes' own wording."""

    speaker: str | None
    role: str | None
    side: Side
    text: str


@dataclass(frozen=True)
class Meeting:
    council: str
    date: datetime.date
    title: str
    url: str | None
    turns: tuple[Turn, ...]

    @cached_property
    def id(self) -> str:
        """The same for every edition of a meeting, however its title is spaced."""
        name = unicodedata.normalize("NFKC", f"{self.council}|{self.date}|{self.title}")
        return hashlib.sha256("".join(name.split()).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Passage:
    """One official's words on one topic: `text` stands at offset `start` of turn number `turn`."""

    meeting_id: str
    turn: int
    start: int
    text: str
    council: str
    date: datetime.date
    meeting: str
    url: str | None
    speaker: str | None
    role: str | None
    questioner: str | None

    @property
    def id(self) -> str:
        return f"{self.meeting_id}-{self.turn}-{self.start}"


@dataclass(frozen=True)
class Coverage:
    """What an index holds of one council."""

    council: str
    first: datetime.date
    last: datetime.date
    meetings: int


@dataclass(frozen=True)
class Filters:
    """Which passages may answer. `speaker` is a name or its start; `among` lists passage ids."""

    council: str | None = None
    speaker: str | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    among: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise QaBotError(f"since ({self.since}) is after until ({self.until}). Swap them.")


@dataclass(frozen=True)
class Query:
    question: str
    topic: str = ""

    def __post_init__(self) -> None:
        if not self.question.strip():
            raise QaBotError("The question is empty. Ask something like 待機児童は減りましたか.")
        if max(len(self.question), len(self.topic)) > LONGEST_QUESTION:
            raise QaBotError(
                f"The question or topic is over {LONGEST_QUESTION:,} characters. Shorten it."
            )


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float


@dataclass(frozen=True)
class Sentence:
    text: str
    kind: Kind


@dataclass(frozen=True)
class Claim:
    """One line of an answer. `quote` is an exact substring of the passage's text."""

    kind: Kind
    text: str
    quote: str
    passage: Passage


@dataclass(frozen=True)
class Answer:
    text: str
    claims: tuple[Claim, ...]
    hits: tuple[Hit, ...]

    @property
    def found(self) -> bool:
        return bool(self.claims)
