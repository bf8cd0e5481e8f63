import datetime
import shutil
import sqlite3
from contextlib import closing

import pytest
from filelock import FileLock

from qa_bot import QaBotError, add_meetings
from qa_bot.index import Index
from qa_bot.records import Filters

BRIDGE = ("町長（架空太郎君）", "ためし橋の設計を終えたところでございます。")
PARK = ("教育長（髙見本花子君）", "公園の遊具を来年度に更新してまいります。")


def found(index, words, filters=None):
    hits = index.best([(words, 1.0)], filters or Filters(), 10)
    return [hit.passage.text for hit in hits if hit.score > 0]


def stored(folder):
    return list(Index(folder).record.meetings())


def test_the_record_gives_back_what_it_was_given(tmp_path, meeting):
    given = meeting(
        BRIDGE, ("１番（甲野一郎君）", "　伺い\0ます。\r\n"), url="https://example.org/1"
    )
    add_meetings(tmp_path, [given])
    assert stored(tmp_path) == [given]


def test_adding_twice_changes_nothing(tmp_path, meeting):
    assert add_meetings(tmp_path, [meeting(BRIDGE)]) == {"added": 1}
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    assert add_meetings(tmp_path, [meeting(BRIDGE)]) == {"unchanged": 1}
    assert {file: file.read_bytes() for file in before} == before


def test_adding_indexes_only_what_is_new_and_an_open_index_sees_it(tmp_path, meeting):
    add_meetings(tmp_path, [meeting(BRIDGE)])
    index, indexed = Index(tmp_path), []
    committee = meeting(PARK, title="委員会")
    add_meetings(tmp_path, [committee], track=lambda ids: indexed.extend(ids) or ids)
    assert indexed == [committee.id]
    assert (found(index, "設計"), found(index, "遊具")) == ([BRIDGE[1]], [PARK[1]])


def test_a_bad_file_leaves_the_index_as_it_was(tmp_path, meeting):
    def then_a_bad_file():
        yield meeting(PARK)
        raise QaBotError("bad file")

    with pytest.raises(QaBotError):
        add_meetings(tmp_path, then_a_bad_file())
    with pytest.raises(QaBotError, match="no index here yet"):
        Index(tmp_path)
    add_meetings(tmp_path, [meeting(BRIDGE)])
    with pytest.raises(QaBotError):
        add_meetings(tmp_path, then_a_bad_file())
    assert stored(tmp_path) == [meeting(BRIDGE)]


def test_interrupted_indexing_is_completed_on_the_next_use(tmp_path, meeting):
    def interrupted(ids):
        yield ids[0]
        raise KeyboardInterrupt

    add_meetings(tmp_path, [meeting(BRIDGE)])
    with pytest.raises(KeyboardInterrupt):
        add_meetings(tmp_path, [meeting(PARK, title=title) for title in "AB"], track=interrupted)
    assert found(Index(tmp_path), "遊具") == [PARK[1]] * 2


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        lambda search: (search / "meta.json").write_text("{"),
        lambda search: (search / "state.json").write_text("7"),
        lambda search: next(search.glob("*.term")).unlink(),
    ],
)
def test_a_lost_search_index_is_rebuilt(tmp_path, meeting, damage):
    add_meetings(tmp_path, [meeting(BRIDGE)])
    damage(tmp_path / "search")
    assert found(Index(tmp_path), "設計") == [BRIDGE[1]]


def test_a_newer_record_is_refused_untouched(tmp_path, meeting):
    add_meetings(tmp_path, [meeting(BRIDGE)])
    record = tmp_path / "record.sqlite"
    with closing(sqlite3.connect(record)) as database:
        database.execute("PRAGMA user_version = 99")
    before = record.read_bytes()
    with pytest.raises(QaBotError, match="newer format 99"):
        add_meetings(tmp_path, [meeting(PARK)])
    assert record.read_bytes() == before


def test_a_second_writer_is_told(tmp_path, meeting):
    with FileLock(tmp_path / "write.lock"), pytest.raises(QaBotError, match="another qa-bot"):
        add_meetings(tmp_path, [meeting(BRIDGE)])


@pytest.mark.parametrize(
    "filters",
    [
        Filters(council="見本市"),
        Filters(speaker="高見本花子"),
        Filters(since=datetime.date(2024, 3, 6)),
    ],
)
def test_filters_agree_in_the_record_and_the_search(tmp_path, meeting, filters):
    add_meetings(tmp_path, [meeting(BRIDGE), meeting(PARK, council="見本市", date="2024-03-06")])
    index = Index(tmp_path)
    assert found(index, "設計 遊具", filters) == [PARK[1]]
    assert [passage.text for passage in index.record.passages(filters)] == [PARK[1]]
