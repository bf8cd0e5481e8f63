import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.readers.labels import find_labels
from qa_bot.readers.speakers import labelled_turn

SPEECH = "はい、お答えいたします。"


@pytest.mark.parametrize("gap", ["　", " ", "\n　"])
@pytest.mark.parametrize(
    ("label", "speaker", "role", "side"),
    [
        ("○議長（甲野一）", "甲野一", "議長", "chair"),
        ("◆委員（甲野一）", "甲野一", "委員", "member"),
        ("◆委員長（甲野一）", "甲野一", "委員長", "member"),
        ("◎政策アドバイザー（甲野一）", "甲野一", "政策アドバイザー", "executive"),
        ("○政策アドバイザー（甲野一君）", "甲野一", "政策アドバイザー", "member"),
        ("◯４番（甲野一君）", "甲野一", "4番", "member"),
        ("〇議長（甲野一君）", "甲野一", "議長", "chair"),
        ("○二〇番（甲野一君）", "甲野一", "二〇番", "member"),
        ("○　町長（甲野　一君）", "甲野一", "町長", "executive"),
        ("○町　長（甲野一君）", "甲野一", "町長", "executive"),
        ("○町長（甲野一君）（登壇）", "甲野一", "町長", "executive"),
        ("○町長（甲野一君登壇）", "甲野一", "町長", "executive"),
        ("○総務部長（危機管理担当）（甲野一君）", "甲野一", "総務部長(危機管理担当)", "executive"),
        ("○議員（３番　甲野一君）", "甲野一", "3番", "member"),
        ("○山田太郎（総務部長）", "山田太郎", "総務部長", "executive"),
        ("◯甲野一委員", "甲野一", "委員", "member"),
        ("◯委員長", None, "委員長", "chair"),
        ("◯ＤＸ推進課長", None, "DX推進課長", "executive"),
        ("○甲野　委員長", "甲野", "委員長", "chair"),
        ("○甲野　総務部長", "甲野", "総務部長", "executive"),
        ("○（甲野　一区長）", "甲野一", "区長", "executive"),
        ("○（山田太郎総務部長）", "山田太郎", "総務部長", "executive"),
        ("◯山田太郎総務部長", "山田太郎", "総務部長", "executive"),
        ("○２番（甲野一議員）", "甲野一", "2番", "member"),
        ("○甲野（一）委員", "甲野(一)", "委員", "member"),
        ("○山田政府委員", "山田", "政府委員", "executive"),
        ("○甲野一君", "甲野一", None, "member"),
        ("○市長　甲野　一君", "甲野一", "市長", "executive"),
        ("○３番　甲野一議員", "甲野一", "3番", "member"),
        ("◯山田委員（見本党）", "山田", "委員", "member"),
        ("◯答弁（山田部長）", "山田", "部長", "executive"),
        ("○ 山田委員", "山田", "委員", "member"),
        ("◎甲野　みどり　子育て支援課長", "甲野みどり", "子育て支援課長", "executive"),
        ("○えのき委員", "えのき", "委員", "member"),
        ("○こんの委員", "こんの", "委員", "member"),
        ("【甲野委員】", "甲野", "委員", "member"),
        ("甲野委員：", "甲野", "委員", "member"),
        ("町長（甲野　一君）", "甲野一", "町長", "executive"),
        ("13番(甲野一君)", "甲野一", "13番", "member"),
        ("６番（甲野一）", "甲野一", "6番", "member"),
    ],
)
def test_labels(label, gap, speaker, role, side):
    text = f"終わります。\n{label}{gap}{SPEECH}"
    ((start, end),) = find_labels(text)
    turn = labelled_turn(text[start:end], "")
    assert (turn.speaker, turn.role, turn.side) == (speaker, role, side)
    assert text[:start].strip() == "終わります。"
    assert text[end:].removeprefix("（登壇）").strip() == SPEECH


@pytest.mark.parametrize(
    "text",
    [
        "◯出席委員（13名）",
        "◯欠席委員\n　なし",
        "○議事日程",
        "○午後 １時００分開会",
        "○経済成長　二％を見込みます。",
        "○　民生委員　十名です。",
        "〔町長（甲野一君）登壇〕",
        "先ほど、町長（甲野一君）が答えました。",
        "以上です。町長（甲野一君）が答えました。",
        "○○町長　が言いました。",
        "山田太郎公営企業管理者（交通局長）\n",
        "二〇番の議案です。",
    ],
)
def test_what_only_looks_like_a_label(text):
    assert list(find_labels(text)) == []


def test_a_member_whom_the_chair_calls_is_no_part_of_the_label():
    text = "○委員長　甲野委員\n○甲野委員　伺います。"
    assert [text[start:end] for start, end in find_labels(text)] == ["○委員長", "○甲野委員"]


def test_the_roster_shows_where_an_unknown_name_ends():
    turn = labelled_turn("○（甲乙丙丁総務部長）", "", roster="町長架空太郎総務部長甲乙丙丁")
    assert (turn.speaker, turn.role) == ("甲乙丙丁", "総務部長")


PIECES = [*"○◎（）【】：。\n　", "町長", "甲野", "君", "３番", "委員", "山田"]


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_labels_are_in_order_and_each_can_be_read(text):
    labels = list(find_labels(text))
    edges = [edge for label in labels for edge in label]
    assert edges == sorted(edges)
    for start, end in labels:
        turn = labelled_turn(text[start:end], "")
        assert turn.speaker or turn.role
