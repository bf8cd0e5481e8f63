import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.readers.speakers import labelled_turn


@pytest.mark.parametrize(
    ("label", "speaker", "role", "side"),
    [
        ("知事（甲野一君）", "甲野一", "知事", "executive"),
        ("議長 (甲野一君）", "甲野一", "議長", "chair"),
        ("百三番（甲野　一君）", "甲野一", "百三番", "member"),
        ("総務委員長（甲野一）", "甲野一", "総務委員長", "member"),
        ("議事部長（甲野一君）", "甲野一", "議事部長", "clerk"),
        ("農業委員会事務局長（甲野一）", "甲野一", "農業委員会事務局長", "executive"),
        ("監査委員（甲野一）", "甲野一", "監査委員", "executive"),
        ("○（甲野　一区長）", "甲野一", "区長", "executive"),
        ("甲野委員長", "甲野", "委員長", "chair"),
        ("甲野（一）委員", "甲野(一)", "委員", "member"),
        ("甲野理事", "甲野", "理事", "member"),
        ("甲野一君", "甲野一", None, "member"),
        ("山田総務局長", "山田", "総務局長", "executive"),
        ("森住宅課長", "森", "住宅課長", "executive"),
        ("山田生活福祉課長（給付金担当課長兼務）", "山田", "生活福祉課長", "executive"),
        ("山田区議会事務局長", "山田", "区議会事務局長", "clerk"),
        ("山田参考人", "山田", "参考人", "witness"),
        ("総務部長", None, "総務部長", "executive"),
        ("傍聴人", "傍聴人", None, "member"),
    ],
)
def test_labels(label, speaker, role, side):
    turn = labelled_turn(label, "")
    assert (turn.speaker, turn.role, turn.side) == (speaker, role, side)


@given(st.text("甲山田委員長部君（）() ○1番", max_size=12))
def test_any_label_leaves_the_speech_alone(label):
    turn = labelled_turn(label, "発言")
    assert turn.text == "発言"
    assert "" not in (turn.speaker, turn.role)
