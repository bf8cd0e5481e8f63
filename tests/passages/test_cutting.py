import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.passages import cues, cut_meeting
from qa_bot.passages.cutting import LONGEST_PASSAGE, cut_speech, said_in, span_of

RECOGNISERS = {
    "conjunction": cues.opens_topic,
    "opening": cues.opening_length,
    "closing": cues.closes_topic,
    "formula": cues.is_formula,
    "ask": cues.asks,
}


def cut(text):
    return [text[start:end] for start, end in spans_of(text)]


def spans_of(text):
    return [span_of(piece) for piece in cut_speech(said_in(text))]


@pytest.mark.parametrize("cue", cues.TABLE, ids=range(len(cues.TABLE)))
def test_each_cue_matches_its_example(cue):
    assert re.search(cue["pattern"], cue["example"])
    recognises = RECOGNISERS.get(cue["role"], lambda text: cue["role"] in cues.signs(text))
    assert recognises(cue["example"])


@pytest.mark.parametrize("comma", "、，")
def test_a_batch_answer(comma):
    topics = [
        "まず、橋についてでございますが、設計を終えました。\n　また、用地も取得しました。",
        "次に、防災について御質問がありました。まず、備蓄についてですが、三日分あります。",
        "図書館についてのお尋ねですが、開館を延ばします。",
        "最後に、公園は来年度に改修いたします。",
    ]
    topics = [topic.replace("、", comma) for topic in topics]
    speech = "四点のご質問にお答えいたします。\n" + "\n".join(topics) + "以上です。\n〔教育長登壇〕"
    assert cut(speech) == topics


def test_a_long_speech_without_cues_is_cut_where_its_words_change():
    subjects = "橋梁の点検", "給食の献立", "観光の案内"
    topics = [f"{subject}をこれからもしっかりおこなってまいります。" * 9 for subject in subjects]
    assert cut("".join(topics)) == topics


def test_a_speech_of_20_000_characters_without_a_break_is_kept_whole():
    speech = "町の現状は厳しく" * 2500
    assert "".join(cut(speech)) == speech


def test_only_officials_become_passages(meeting):
    words = "温水プールを来年度に建設してまいります。"
    labels = [
        "町長（架空太郎君）",
        "１番（甲野一郎君）",
        "議長（乙川二郎君）",
        "教育長（見本花子君）",
    ]
    passages = cut_meeting(meeting(*((label, "\n" + words) for label in labels)))
    assert [(p.speaker, p.questioner, p.turn, p.start) for p in passages] == [
        ("架空太郎", None, 0, 1),
        ("見本花子", "甲野一郎", 3, 1),
    ]


PARTS = [
    "次に、",
    "橋についてですが、",
    "以上です。",
    "整備を進めてまいります。",
    "\n",
    "長" * 400,
    "「",
]


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join))
def test_passages_are_ordered_bounded_and_keep_the_long_words(text):
    spans = spans_of(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(end - start <= LONGEST_PASSAGE for start, end in spans)
    assert ("長" in text) == any("長" in passage for passage in cut(text))


@pytest.mark.parametrize(
    ("sentence", "topic"),
    [
        ("次に、２点目の防災についてですが、備蓄を増やします。", "防災"),
        ("私からは、町立図書館についての御質問にお答えいたします。", "町立図書館"),
        ("次に，５，０００万円の減額についてですが、入札の結果です。", "５，０００万円の減額"),
        ("３点目は、学校づくりについてです。", "学校づくり"),
        ("資料に基づきまして、バスについて御説明いたします。", None),
        ("私からは２点目と３点目についてです。", None),
        ("防災については、備蓄を増やします。", None),
    ],
)
def test_the_topic_that_an_opener_names(sentence, topic):
    assert cues.named_topic(sentence) == topic
