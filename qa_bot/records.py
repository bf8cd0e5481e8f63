"""The records that pass between stages."""

import datetime
import hashlib
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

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
    url: str | None = None  # where the speech has a page of its own
    file: str | None = None
    pages: tuple[tuple[int, int], ...] = ()  # each page's offset in the text, and its number
    part: int | None = None  # its place, in a meeting that comes a speech a file

    def page_at(self, offset: int) -> int | None:
        return next((number for start, number in reversed(self.pages) if start <= offset), None)


@dataclass(frozen=True)
class Meeting:
    council: str
    date: datetime.date
    title: str
    url: str | None
    turns: tuple[Turn, ...]
    namesake: int = 0  # the index numbers meetings that share council, date and title

    @cached_property
    def id(self) -> str:
        """The same for every edition of a meeting, however its title is spaced."""
        name = f"{self.council}|{self.date}|{self.title}|{self.namesake}"
        squeezed = "".join(unicodedata.normalize("NFKC", name).split())
        return hashlib.sha256(squeezed.encode()).hexdigest()[:16]

    @property
    def is_in_parts(self) -> bool:
        return bool(self.turns) and all(turn.part is not None for turn in self.turns)

    @property
    def is_plenary(self) -> bool:
        """Whether a 議長 presides, rather than a committee's 委員長."""
        roles = [turn.role or "" for turn in self.turns if turn.side is Side.CHAIR]
        return 2 * sum(role.endswith("議長") for role in roles) >= max(len(roles), 1)


@dataclass(frozen=True)
class Question:
    """The words that asked: `text` stands at offset `start` of turn number `turn`."""

    speaker: str | None
    text: str
    turn: int
    start: int


@dataclass(frozen=True)
class Correction:
    """An editor's note in a passage, and the later turn and words that correct or retract it."""

    note: str
    turn: int | None
    text: str | None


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
    file: str | None = None
    page: int | None = None
    question: Question | None = None
    agenda: str | None = None
    bills: tuple[str, ...] = ()
    subject: str | None = None  # what the exchange is about, which a follow-up seldom repeats
    reported: bool = False  # the speaker chaired a committee, and relays an official's answer
    corrections: tuple[Correction, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.meeting_id}-{self.turn}-{self.start}"

    @property
    def heading(self) -> str:
        """What it is about, from outside its own words."""
        return " ".join(filter(None, (self.agenda, *self.bills, self.subject)))

    @property
    def occasion(self) -> str:
        """All that tells what it was said about, its own words included."""
        return f"{self.meeting} {self.heading} {self.text}"

    @property
    def context(self) -> str:
        return f"{self.heading} {self.question.text if self.question else ''}"


@dataclass(frozen=True)
class Outcome:
    """What became of a bill or petition. `quote` is the sentence of turn `turn` that says so."""

    meeting_id: str
    turn: int
    council: str
    date: datetime.date
    bill: str | None
    title: str | None
    stage: Literal["committee", "plenary"]
    result: str
    reported: bool  # a committee's vote, as its chair told the plenary on `date`
    quote: str


@dataclass(frozen=True)
class Listing:
    """A stored meeting, without its words."""

    id: str
    council: str
    date: datetime.date
    title: str
    turns: int
    passages: int
    answers: int  # the passages that are linked to a question


@dataclass(frozen=True)
class Coverage:
    """What an index holds of one council."""

    council: str
    first: datetime.date
    last: datetime.date
    meetings: int


@dataclass(frozen=True)
class Filters:
    """Which passages may answer. `speaker` is a name or a surname; `among` lists passage ids."""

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
    is_background: bool = False  # worth a line in the chat, but not in a newsletter


@dataclass(frozen=True)
class Answer:
    text: str
    claims: tuple[Claim, ...]
    hits: tuple[Hit, ...]

    @property
    def found(self) -> bool:
        return bool(self.claims)
