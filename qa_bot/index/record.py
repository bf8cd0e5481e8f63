"""The record: meetings, turns and passages in SQLite. Everything else is derived from it."""

import datetime
import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import name_key
from qa_bot.passages import cut_meeting
from qa_bot.records import Coverage, Filters, Meeting, Passage, Side, Turn

FORMAT_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE meetings (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,  -- grows with every addition and replacement
    id TEXT NOT NULL UNIQUE,
    council TEXT NOT NULL,
    date TEXT NOT NULL,
    title TEXT NOT NULL,
    url TEXT,
    digest TEXT NOT NULL
);
CREATE INDEX meetings_by_date ON meetings (date);
CREATE TABLE turns (
    meeting_id TEXT NOT NULL REFERENCES meetings (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    speaker TEXT,
    role TEXT,
    side TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (meeting_id, number)
);
CREATE TABLE passages (
    id TEXT PRIMARY KEY,
    meeting_id TEXT NOT NULL,
    turn INTEGER NOT NULL,
    start INTEGER NOT NULL,
    speaker_key TEXT NOT NULL,
    questioner TEXT,
    text TEXT NOT NULL,
    FOREIGN KEY (meeting_id, turn) REFERENCES turns ON DELETE CASCADE
);
CREATE INDEX passages_by_place ON passages (meeting_id, turn, start);
INSERT INTO settings VALUES ('identity', lower(hex(randomblob(16))));
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_PASSAGES = """
SELECT p.meeting_id, p.turn, p.start, p.text, m.council, m.date, m.title, m.url,
       t.speaker, t.role, p.questioner
FROM meetings m
JOIN passages p ON p.meeting_id = m.id
JOIN turns t ON t.meeting_id = p.meeting_id AND t.number = p.turn
"""


class Record:
    def __init__(self, path: Path) -> None:
        self._path = path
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
                self._db.executescript(_SCHEMA)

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

    def put(self, meeting: Meeting) -> str:
        """Store a meeting, and say whether it was added, replaced or unchanged."""
        turns = [(turn.speaker, turn.role, turn.side, turn.text) for turn in meeting.turns]
        digest = hashlib.sha256(json.dumps([meeting.url, turns]).encode()).hexdigest()
        stored = list(self._rows("SELECT digest FROM meetings WHERE id = ?", meeting.id))
        if stored == [(digest,)]:
            return "unchanged"
        self._db.execute("DELETE FROM meetings WHERE id = ?", (meeting.id,))
        self._db.execute(
            "INSERT INTO meetings VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (meeting.id, meeting.council, str(meeting.date), meeting.title, meeting.url, digest),
        )
        self._db.executemany(
            "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)",
            ((meeting.id, number, *turn) for number, turn in enumerate(turns)),
        )
        self._db.executemany(
            "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                (p.id, p.meeting_id, p.turn, p.start, name_key(p.speaker), p.questioner, p.text)
                for p in cut_meeting(meeting)
            ),
        )
        return "replaced" if stored else "added"

    def revision(self) -> int:
        return next(self._rows("SELECT coalesce(max(revision), 0) FROM meetings"))[0]

    def digest(self) -> str:
        """The same for any two records that hold the same minutes."""
        rows = list(self._rows("SELECT id, digest FROM meetings ORDER BY id"))
        return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]

    def changed_since(self, revision: int) -> list[str]:
        rows = self._rows("SELECT id FROM meetings WHERE revision > ? ORDER BY revision", revision)
        return [meeting_id for (meeting_id,) in rows]

    def coverage(self) -> list[Coverage]:
        rows = self._rows("SELECT council, min(date), max(date), count(*) FROM meetings GROUP BY 1")
        return [Coverage(name, _day(first), _day(last), count) for name, first, last, count in rows]

    def meetings(self) -> Iterator[Meeting]:
        for id_, council, date, title, url in self._rows(
            "SELECT id, council, date, title, url FROM meetings ORDER BY date, id"
        ):
            rows = self._rows(
                "SELECT speaker, role, side, text FROM turns WHERE meeting_id = ? ORDER BY number",
                id_,
            )
            turns = tuple(Turn(name, role, Side(side), text) for name, role, side, text in rows)
            yield Meeting(council, _day(date), title, url, turns)

    def passages_of(self, meeting_id: str) -> Iterator[Passage]:
        return self._passages({"m.id = ?": meeting_id})

    def passages(self, filters: Filters | None = None) -> Iterator[Passage]:
        filters = filters or Filters()
        among = None if filters.among is None else json.dumps(filters.among)
        return self._passages(
            {
                "m.council = ?": filters.council,
                "instr(p.speaker_key, ?) = 1": name_key(filters.speaker) or None,
                "m.date >= ?": filters.since and str(filters.since),
                "m.date <= ?": filters.until and str(filters.until),
                "p.id IN (SELECT value FROM json_each(?))": among,
            }
        )

    def _passages(self, conditions: dict[str, object]) -> Iterator[Passage]:
        given = {sql: value for sql, value in conditions.items() if value is not None}
        where = " AND ".join(given) or "true"
        sql = f"{_PASSAGES} WHERE {where} ORDER BY m.date, m.id, p.turn, p.start"
        for meeting_id, turn, start, text, council, date, *rest in self._rows(sql, *given.values()):
            yield Passage(meeting_id, turn, start, text, council, _day(date), *rest)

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


_day = datetime.date.fromisoformat
