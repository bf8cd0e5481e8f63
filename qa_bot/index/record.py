"""The record: meetings, turns and passages in SQLite. Everything else is derived from it."""

import datetime
import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from qa_bot.errors import QaBotError
from qa_bot.index.people import People, Speaker
from qa_bot.japanese.normalise import council_key
from qa_bot.records import (
    Correction,
    Coverage,
    Filters,
    Listing,
    Meeting,
    Outcome,
    Passage,
    Question,
    Side,
    Turn,
)

FORMAT_VERSION = 1

_PASSAGES = """
SELECT p.details, p.meeting_id, p.turn, p.start, p.text, m.council, m.date, m.title,
       coalesce(t.url, m.url), t.speaker, t.role, t.file
FROM meetings m
JOIN passages p ON p.meeting_id = m.id
JOIN turns t ON t.meeting_id = p.meeting_id AND t.number = p.turn
"""
_LISTINGS = """
SELECT m.id, m.council, m.date, m.title,
       (SELECT count(*) FROM turns WHERE meeting_id = m.id),
       (SELECT count(*) FROM passages WHERE meeting_id = m.id),
       (SELECT count(*) FROM passages WHERE meeting_id = m.id AND is_answer)
FROM meetings m
"""
_OUTCOMES = """
SELECT o.meeting_id, o.turn, m.council, m.date, o.bill, o.title, o.stage, o.result, o.reported,
       o.quote
FROM meetings m JOIN outcomes o ON o.meeting_id = m.id ORDER BY m.date, m.id, o.rowid
"""


class Record:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._people: tuple[int, People] | None = None
        with self._explaining():
            # Without the statement cache, threads can share the connection.
            self._db = sqlite3.connect(
                path, isolation_level=None, check_same_thread=False, cached_statements=0
            )
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise QaBotError(f"{path} has the newer format {version}. Upgrade qa-bot.")
            self._db.execute("PRAGMA foreign_keys = ON")
            if version == 0:
                self._db.execute("PRAGMA journal_mode = WAL")
                schema = files(__package__).joinpath("schema.sql").read_text("utf-8")
                self._db.executescript(
                    f"BEGIN; {schema} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._explaining(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def setting(self, name: str) -> str | None:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return next((value for (value,) in rows), None)

    def set(self, name: str, value: str) -> None:
        self._db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def write(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._db.executemany(sql, rows)

    def revision(self) -> int:
        return next(self._rows("SELECT coalesce(max(revision), 0) FROM changes"))[0]

    def digest(self) -> str:
        """The same for any two records that hold the same minutes."""
        rows = list(self._rows("SELECT id, digest FROM meetings ORDER BY id"))
        return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]

    def changed_since(self, revision: int) -> list[str]:
        rows = self._rows(
            "SELECT meeting_id FROM changes WHERE revision > ? ORDER BY revision", revision
        )
        return [meeting_id for (meeting_id,) in rows]

    def coverage(self) -> list[Coverage]:
        rows = self._rows("SELECT council, min(date), max(date), count(*) FROM meetings GROUP BY 1")
        return [Coverage(name, _day(first), _day(last), count) for name, first, last, count in rows]

    def council_named(self, name: str) -> str:
        """The stored spelling of a council, so that 架空町議会 finds 架空町."""
        stored = (council for (council,) in self._rows("SELECT DISTINCT council FROM meetings"))
        return next((c for c in list(stored) if council_key(c) == council_key(name)), name)

    def people(self) -> People:
        revision = self.revision()
        if not self._people or self._people[0] != revision:
            rows = self._rows(
                "SELECT DISTINCT m.council, s.name, s.post "
                "FROM speakers s JOIN meetings m ON m.id = s.meeting_id"
            )
            self._people = revision, People(Speaker(*row) for row in rows)
        return self._people[1]

    def speaker_keys(self, name: str | None) -> list[str] | None:
        """The labels that a speaker filter allows; None if there is no such filter."""
        return (
            [speaker.key for speaker in self.people().called(name)]
            if name and name.strip()
            else None
        )

    def listings(
        self,
        council: str | None = None,
        since: datetime.date | None = None,
        until: datetime.date | None = None,
    ) -> list[Listing]:
        conditions = self._conditions(Filters(council, None, since, until))
        rows = self._select(_LISTINGS, conditions, "m.council, m.date, m.title, m.id")
        return [Listing(id_, council, _day(date), *rest) for id_, council, date, *rest in rows]

    def meetings(self, meeting_id: str | None = None) -> Iterator[Meeting]:
        sql = "SELECT id, council, date, title, url, namesake FROM meetings"
        for id_, council, date, title, url, namesake in self._select(
            sql, {"id = ?": meeting_id}, "date, id"
        ):
            rows = self._rows(
                "SELECT speaker, role, side, text, url, file, pages, part FROM turns "
                "WHERE meeting_id = ? ORDER BY number",
                id_,
            )
            turns = tuple(
                Turn(
                    name,
                    role,
                    Side(side),
                    text,
                    its_url,
                    file,
                    tuple(map(tuple, json.loads(pages))),
                    part,
                )
                for name, role, side, text, its_url, file, pages, part in rows
            )
            yield Meeting(council, _day(date), title, url, turns, namesake)

    def outcomes(self) -> Iterator[Outcome]:
        for id_, turn, council, date, bill, title, stage, result, reported, quote in self._rows(
            _OUTCOMES
        ):
            yield Outcome(
                id_, turn, council, _day(date), bill, title, stage, result, bool(reported), quote
            )

    def passages_of(self, meeting_id: str) -> Iterator[Passage]:
        return self._passages({"m.id = ?": meeting_id})

    def passages(self, filters: Filters | None = None) -> Iterator[Passage]:
        return self._passages(self._conditions(filters or Filters()))

    def _conditions(self, filters: Filters) -> dict[str, object]:
        speakers = self.speaker_keys(filters.speaker)
        return {
            "m.council = ?": filters.council and self.council_named(filters.council),
            "m.date >= ?": filters.since and str(filters.since),
            "m.date <= ?": filters.until and str(filters.until),
            "p.speaker_key IN (SELECT value FROM json_each(?))": _as_json(speakers),
            "p.id IN (SELECT value FROM json_each(?))": _as_json(filters.among),
        }

    def _passages(self, conditions: dict[str, object]) -> Iterator[Passage]:
        rows = self._select(_PASSAGES, conditions, "m.date, m.id, p.turn, p.start")
        for stored, id_, turn, start, text, council, date, title, url, name, role, file in rows:
            details = json.loads(stored)
            details["question"] = details["question"] and Question(**details["question"])
            details["bills"] = tuple(details["bills"])
            details["corrections"] = tuple(Correction(**c) for c in details["corrections"])
            day = _day(date)
            yield Passage(
                id_, turn, start, text, council, day, title, url, name, role, file=file, **details
            )

    def _select(self, sql: str, conditions: dict[str, object], order: str) -> Iterator[tuple]:
        given = {clause: value for clause, value in conditions.items() if value is not None}
        where = " AND ".join(given) or "true"
        return self._rows(f"{sql} WHERE {where} ORDER BY {order}", *given.values())

    def _rows(self, sql: str, *values: object) -> Iterator[tuple]:
        with self._explaining():
            yield from self._db.execute(sql, values)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise QaBotError(
                f"{self._path}: {error}. Check the disk and the folder's permissions; "
                "if the file is damaged, index the minutes into a new folder."
            ) from error


def _as_json(values: Sequence[str] | None) -> str | None:
    return None if values is None else json.dumps(values)


_day = datetime.date.fromisoformat
