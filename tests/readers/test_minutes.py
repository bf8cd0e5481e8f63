import datetime
import lzma

import pytest

from qa_bot import Details, QaBotError, files, minutes_files, read_minutes

SPEECH = "①橋の架け替えは、来年度に工事を始めてまいります。"
DAY = {
    "Date": "2024/3/5",
    "Prefecture": "架空町",
    "ProceedingTitle": "定例会",
    "Proceeding": [
        {"Speaker": "null", "Utterance": "出席議員　十二名"},
        {"Speaker": "町長（架空太郎君）", "Utterance": SPEECH},
    ],
}


def turns(path):
    return [
        (m.council, str(m.date), turn.speaker, turn.role, turn.side, turn.text)
        for m in read_minutes(path)
        for turn in m.turns
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_days(json_file, encoding):
    path = json_file([DAY], encoding=encoding)
    assert turns(path) == [("架空町", "2024-03-05", "架空太郎", "町長", "executive", SPEECH)]


def test_decomposed_kana_are_joined_and_old_kanji_kept(json_file):
    speech = {"Speaker": "町長", "Utterance": "大\ufa10て\u3099す。"}
    assert turns(json_file([DAY | {"Proceeding": [speech]}]))[0][-1] == "大\ufa10です。"


def test_sentence_rows_join_across_a_stage_direction(json_file):
    day = {"Date": "2024-03-05", "Title": "令和六年架空町議会会議録第一号"}
    mayor = day | {"SpeakerPosition": "町長", "SpeakerName": "架空太郎"}
    nobody = day | {"SpeakerPosition": None, "SpeakerName": None}
    rows = [
        mayor | {"Utterance": "一。"},
        nobody | {"Utterance": "（拍手）"},
        mayor | {"Utterance": "二。"},
    ]
    assert turns(json_file(rows)) == [
        ("架空町", "2024-03-05", "架空太郎", "町長", "executive", "一。\n二。")
    ]


def test_budget_minutes_tell_a_stand_in_chair_from_an_official(json_file):
    speeches = [
        (None, None, "会議録\n◯甲野一議長　開会します。"),
        ("その他", "乙川二", "休憩前に引き続き会議を開きます。"),
        ("その他", "丙田三", SPEECH),
        (None, "山田教育長", SPEECH),
    ]
    keys = "speakerPosition", "speaker", "utterance"
    proceeding = [dict(zip(keys, speech, strict=True)) for speech in speeches]
    day = {"date": "2024-03-05", "localGovernmentName": "架空町", "proceeding": proceeding}
    assert [turn[2:5] for turn in turns(json_file({"local": [day], "diet": []}))] == [
        ("甲野一", "議長", "chair"),
        ("乙川二", None, "chair"),
        ("丙田三", None, "executive"),
        ("山田", "教育長", "executive"),
    ]


def test_diet(json_file):
    speeches = [
        {"speaker": "会議録情報", "speech": "出席委員"},
        {"speaker": "甲野一", "speech": "○甲野委員長　開会します。"},
        {"speaker": "乙川二", "speech": "○乙川二君　伺います。"},
        {
            "speaker": "丙田三",
            "speakerPosition": "外務大臣",
            "speech": "○国務大臣（丙田三君）　進めます。",
        },
        {
            "speaker": "丁村四",
            "speakerRole": "参考人",
            "speakerPosition": "見本大学学長",
            "speech": "○丁村参考人　賛成です。",
        },
    ]
    meeting = {"date": "2024-03-05", "nameOfHouse": "参議院", "speechRecord": speeches}
    assert [turn[2:] for turn in turns(json_file({"meetingRecord": [meeting]}))] == [
        ("甲野一", "委員長", "chair", "開会します。"),
        ("乙川二", None, "member", "伺います。"),
        ("丙田三", "外務大臣", "executive", "進めます。"),
        ("丁村四", "参考人", "witness", "賛成です。"),
    ]


def test_details_fill_gaps_and_overrule_nothing(json_file):
    details = Details("見本市", datetime.date(2000, 1, 1))
    (meeting,) = read_minutes(json_file([DAY | {"Date": None}]), details)
    assert (meeting.council, meeting.date) == ("架空町", details.date)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "not minutes in a known shape"),
        ([DAY | {"Proceeding": []}], "holds no speech"),
        ({"name": 1}, "not minutes in a known shape"),
        ([DAY, DAY | {"Proceeding": [{"Speaker": "町長"}]}], "record 2, Proceeding, record 1, Utt"),
        ([DAY | {"Prefecture": ""}], "--council"),
        ([DAY | {"Date": ""}], "--date"),
        ([DAY | {"Date": "5/3/24"}], "cannot read the date"),
    ],
)
def test_wrong_shapes(json_file, data, message):
    with pytest.raises(QaBotError, match=f"file.json: .*{message}"):
        read_minutes(json_file(data))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", b"", "empty"),
        ("a.json", b'[{"Date": "20', "cut short"),
        ("a.json", b"[" * 100_000, "recursion limit"),
        ("a.json", b'["\\ud800"]', "not valid JSON"),
        ("a.json.xz", lzma.compress(b"[]" * 999)[:30], "damaged or cut short"),
        ("a.json.xz", lzma.compress(b" " * 300_000), "Split it"),
    ],
    ids=range(6),
)
def test_broken_files(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(files, "LARGEST_FILE", 200_000)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(QaBotError, match=f"{name}: .*{message}"):
        read_minutes(tmp_path / name)


def test_folders_give_their_documents(tmp_path, json_file):
    with pytest.raises(QaBotError, match="no minutes here"):
        minutes_files([tmp_path])
    json_file([], "._resource.json")
    json_file([], "style.css")
    wanted = json_file([DAY])
    assert minutes_files([tmp_path, wanted]) == [wanted]


def test_real_minutes(shared):
    paths = minutes_files([shared / "data/minutes", shared / "data/ntcir/sample_utterances.json"])
    meetings = [meeting for path in paths for meeting in read_minutes(path)]
    assert len({meeting.id for meeting in meetings}) == 22
    assert {m.council for m in meetings} == {"東京都", "福岡市", "茨城県", "小樽市", "衆議院"}
    assert all(turn.speaker for meeting in meetings for turn in meeting.turns)
