from dataclasses import replace

import pytest

from qa_bot import Bot, QaBotError, add_meetings, remove_meetings
from qa_bot.index import Index
from qa_bot.index.people import Speaker
from qa_bot.records import Filters, Side

BRIDGE = ("町長（架空太郎君）", "ためし橋の設計を終え、工事費は三億円を見込んでおります。")
CORRECTED = (BRIDGE[0], BRIDGE[1].replace("三", "四"))
PARK = ("教育長（見本花子君）", "公園の遊具を来年度に更新してまいります。")


def held(folder):
    return sorted([turn.text for turn in m.turns] for m in Index(folder).record.meetings())


def found(folder, words):
    return [h.passage.text for h in Index(folder).best([(words, 1.0)], Filters(), 9) if h.score]


@pytest.mark.parametrize("title", ["第1回定例会", ""])
def test_a_corrected_edition_replaces_the_first_and_keeps_its_id(tmp_path, meeting, title):
    first = meeting(BRIDGE, title="第１回 定例会")
    add_meetings(tmp_path, [first])
    assert add_meetings(tmp_path, [meeting(CORRECTED, title=title)]) == {"replaced": 1}
    assert found(tmp_path, "設計") == [CORRECTED[1]]
    assert [listing.id for listing in Index(tmp_path).record.listings()] == [first.id]


def test_a_copy_under_other_spellings_is_the_same_meeting(tmp_path, meeting):
    add_meetings(tmp_path, [meeting(BRIDGE, title="令和6年 総務委員会")])
    copy = meeting(BRIDGE, title="総務委員会 本文", council="架空町議会")
    assert add_meetings(tmp_path, [copy]) == {"unchanged": 1}
    assert Bot.open(tmp_path).ask("ためし橋", council="架空町議会").found


def test_two_committees_with_the_same_words_are_both_kept(tmp_path, meeting):
    both = [meeting(BRIDGE, title=title) for title in ("総務委員会", "文教委員会")]
    assert add_meetings(tmp_path, both) == {"added": 2}


@pytest.mark.parametrize("title", ["定例会", ""])
def test_two_parts_of_a_day_are_both_kept(tmp_path, meeting, title):
    add_meetings(tmp_path, [meeting(BRIDGE, title=title), meeting(PARK, title=title)])
    assert add_meetings(tmp_path, [meeting(CORRECTED, title=title)]) == {"replaced": 1}
    assert held(tmp_path) == [[CORRECTED[1]], [PARK[1]]]


def test_a_copy_cut_short_loses_nothing(tmp_path, meeting):
    add_meetings(tmp_path, [meeting(BRIDGE, PARK)])
    assert add_meetings(tmp_path, [meeting(BRIDGE)]) == {"already held in a fuller copy": 1}
    assert held(tmp_path) == [[BRIDGE[1], PARK[1]]]


def test_a_part_replaces_only_itself_and_parts_join_up(tmp_path, meeting):
    def part(number, speech):
        whole = meeting(speech)
        return replace(whole, turns=(replace(whole.turns[0], part=number),))

    question = ("１番（甲野一郎君）", "橋はどうなりましたか。")
    add_meetings(tmp_path, [part(10, PARK), part(9, BRIDGE)])
    add_meetings(tmp_path, [part(8, question), part(9, CORRECTED)])
    assert held(tmp_path) == [[question[1], CORRECTED[1], PARK[1]]]
    assert next(Index(tmp_path).record.passages()).question.text == question[1]
    assert add_meetings(tmp_path, [part(10, PARK)]) == {"unchanged": 1}


def test_removing(tmp_path, meeting):
    bridge, park = meeting(BRIDGE), meeting(PARK, date="2024-03-06")
    add_meetings(tmp_path, [bridge, park])
    bot = Bot.open(tmp_path)
    with pytest.raises(QaBotError, match="no meeting 'x'"):
        remove_meetings(tmp_path, [park.id, "x"])
    remove_meetings(tmp_path, [bridge.id])
    assert [hit.passage.text for hit in bot.ask("ためし橋").hits] == [PARK[1]]
    remove_meetings(tmp_path, [park.id])
    assert not bot.ask("公園").hits


def test_a_passage_is_found_by_its_agenda_item_bill_and_question(tmp_path, meeting):
    day = meeting(
        ("甲野委員長", "議案第58号　コミュニティバスの減便についてを議題といたします。"),
        ("丙田委員", "高齢者が困りませんか。"),
        (BRIDGE[0], "年間五百万円の節減を見込んでおります。"),
    )
    add_meetings(tmp_path, [day, meeting(PARK, date="2024-03-06")])
    for words in ("コミュニティバス", "58号", "高齢者"):
        assert found(tmp_path, words) == [day.turns[2].text]


LABELS = [
    "総務部長（髙橋　一郎君）",
    "高橋総務部長",
    "高橋財政課長",
    "町長（森　太郎君）",
    "教育長（森田花子君）",
    "建設部長（山田太郎君）",
    "建設部長（山田次郎君）",
    "山田建設部長",
]


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("高橋 一郎君", [0, 1]),
        ("髙橋", [0, 1, 2]),
        ("森", [3]),
        ("山田太郎", [5]),
        ("山田", [5, 6, 7]),
        ("佐藤", []),
    ],
)
def test_one_person_however_spelt(tmp_path, meeting, name, labels):
    day = meeting(*((label, PARK[1]) for label in LABELS))
    add_meetings(tmp_path, [day])
    index, filters = Index(tmp_path), Filters(speaker=name)
    passages = list(index.record.passages(filters))
    assert [p.speaker for p in passages] == [day.turns[number].speaker for number in labels]
    assert [hit.passage for hit in index.best([("公園", 1.0)], filters, 9)] == passages


def test_a_surname_becomes_a_person_only_where_it_is_unambiguous(tmp_path, meeting):
    add_meetings(tmp_path, [meeting(*((label, PARK[1]) for label in LABELS))])
    person = Index(tmp_path).record.people().person
    labels = ("高橋", "総務部長"), ("高橋", "財政課長"), ("山田", "建設部長")
    speakers = (Speaker.of("架空町", *label, Side.EXECUTIVE) for label in labels)
    assert list(map(person, speakers)) == ["高橋一郎", "高橋", "山田"]
