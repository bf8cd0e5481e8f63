"""Writing meetings into the record, and taking them out."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from qa_bot.index.editions import Relation, may_be_one, relation, with_parts
from qa_bot.index.people import Speaker, speaker_of
from qa_bot.index.record import Record
from qa_bot.passages import cut_meeting, outcomes_of
from qa_bot.records import Meeting, Passage

ADDED, REPLACED, UNCHANGED = "added", "replaced", "unchanged"
EXCERPT = "already held in a fuller copy"
_DETAILS = [
    "questioner",
    "page",
    "question",
    "agenda",
    "bills",
    "subject",
    "reported",
    "corrections",
]


def store_all(record: Record, meetings: Iterable[Meeting]) -> Counter[str]:
    return Counter(_store(record, meeting) for meeting in _with_parts_joined(meetings))


def delete(record: Record, meeting_id: str) -> None:
    record.write("DELETE FROM meetings WHERE id = ?", [(meeting_id,)])
    _note_change(record, meeting_id)


def _with_parts_joined(meetings: Iterable[Meeting]) -> Iterator[Meeting]:
    """So that a meeting of many files is cut once, not once a file."""
    joined: dict[str, Meeting] = {}
    for meeting in meetings:
        if meeting.is_in_parts:
            joined[meeting.id] = with_parts(joined.get(meeting.id, meeting), meeting)
        else:
            yield meeting
    yield from joined.values()


def _store(record: Record, given: Meeting) -> str:
    given = replace(given, council=record.council_named(given.council))
    that_day = record.listings(given.council, given.date, given.date)
    rivals = [
        m
        for held in that_day
        if may_be_one(held.title, given.title)
        for m in record.meetings(held.id)
    ]
    replaced = []
    for stored in rivals:
        if given.is_in_parts and stored.is_in_parts and replace(stored, namesake=0).id == given.id:
            given = with_parts(stored, given)
            replaced.append(stored)
    digest = _digest(given)
    if any(_digest(stored) == digest and (stored.title or not given.title) for stored in rivals):
        return UNCHANGED
    relations = [(stored, relation(given, stored)) for stored in rivals if stored not in replaced]
    if not replaced and any(how is Relation.EXCERPT for _, how in relations):
        return EXCERPT
    replaced += [stored for stored, how in relations if how is Relation.REPLACES]
    if replaced and replaced[0].title:
        # Under its earlier title it keeps its id, and links to its passages still work.
        given = replace(given, title=replaced[0].title, namesake=replaced[0].namesake)
    for stored in replaced:
        delete(record, stored.id)
    taken = {held.id for held in that_day} - {stored.id for stored in replaced}
    numbered = (replace(given, namesake=number) for number in count(given.namesake))
    _insert(record, next(meeting for meeting in numbered if meeting.id not in taken), digest)
    return REPLACED if replaced else ADDED


def _digest(meeting: Meeting) -> str:
    """Without file names: a second copy under another name changes nothing."""
    turns = [(t.speaker, t.role, t.side, t.text, t.url, t.pages, t.part) for t in meeting.turns]
    return hashlib.sha256(json.dumps([meeting.url, turns]).encode()).hexdigest()


def _insert(record: Record, meeting: Meeting, digest: str) -> None:
    id_, council = meeting.id, meeting.council
    row = id_, council, str(meeting.date), meeting.title, meeting.url, meeting.namesake, digest
    record.write("INSERT INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?)", [row])
    record.write(
        "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (id_, n, t.speaker, t.role, t.side, t.url, t.file, json.dumps(t.pages), t.part, t.text)
            for n, t in enumerate(meeting.turns)
        ),
    )
    labels = {(turn.speaker, turn.role, turn.side) for turn in meeting.turns}
    speakers = {Speaker.of(council, *label) for label in labels}
    record.write("INSERT INTO speakers VALUES (?, ?, ?)", ((id_, s.name, s.post) for s in speakers))
    record.write(
        "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        map(_passage_row, cut_meeting(meeting)),
    )
    record.write(
        "INSERT INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (id_, o.turn, o.bill, o.title, o.stage, o.result, o.reported, o.quote)
            for o in outcomes_of(meeting)
        ),
    )
    _note_change(record, id_)


def _passage_row(p: Passage) -> tuple[object, ...]:
    details = json.dumps(
        {name: getattr(p, name) for name in _DETAILS}, default=vars, ensure_ascii=False
    )
    return p.id, p.meeting_id, p.turn, p.start, speaker_of(p).key, bool(p.question), p.text, details


def _note_change(record: Record, meeting_id: str) -> None:
    record.write("REPLACE INTO changes VALUES (NULL, ?)", [(meeting_id,)])
