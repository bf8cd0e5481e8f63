CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO settings VALUES ('identity', lower(hex(randomblob(16))));

-- Each meeting's latest addition, replacement or removal, by which the search index catches up.
CREATE TABLE changes (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    meeting_id TEXT NOT NULL UNIQUE
);

CREATE TABLE meetings (
    id TEXT PRIMARY KEY,
    council TEXT NOT NULL,
    date TEXT NOT NULL,
    title TEXT NOT NULL,
    url TEXT,
    namesake INTEGER NOT NULL,
    digest TEXT NOT NULL
);
CREATE INDEX meetings_by_date ON meetings (date);
CREATE INDEX meetings_by_council ON meetings (council, date);

CREATE TABLE turns (
    meeting_id TEXT NOT NULL REFERENCES meetings ON DELETE CASCADE,
    number INTEGER NOT NULL,
    speaker TEXT,
    role TEXT,
    side TEXT NOT NULL,
    url TEXT,
    file TEXT,
    pages TEXT NOT NULL,  -- JSON: [[offset, page], …]
    part INTEGER,
    text TEXT NOT NULL,
    PRIMARY KEY (meeting_id, number)
);

-- The tables below are derived from the turns when a meeting is stored.

CREATE TABLE speakers (
    meeting_id TEXT NOT NULL REFERENCES meetings ON DELETE CASCADE,
    name TEXT NOT NULL,
    post TEXT NOT NULL,
    PRIMARY KEY (meeting_id, name, post)
) WITHOUT ROWID;

CREATE TABLE passages (
    id TEXT PRIMARY KEY,
    meeting_id TEXT NOT NULL,
    turn INTEGER NOT NULL,
    start INTEGER NOT NULL,
    speaker_key TEXT NOT NULL,
    is_answer INTEGER NOT NULL,
    text TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON: questioner, page, question, agenda, bills, subject, reported, corrections
    FOREIGN KEY (meeting_id, turn) REFERENCES turns ON DELETE CASCADE
);
CREATE INDEX passages_by_place ON passages (meeting_id, turn, start, is_answer);

CREATE TABLE outcomes (
    meeting_id TEXT NOT NULL REFERENCES meetings ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    bill TEXT,
    title TEXT,
    stage TEXT NOT NULL,
    result TEXT NOT NULL,
    reported INTEGER NOT NULL,
    quote TEXT NOT NULL
);
CREATE INDEX outcomes_by_meeting ON outcomes (meeting_id);
