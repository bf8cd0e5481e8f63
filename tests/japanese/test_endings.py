import pytest

from qa_bot.japanese.endings import ending_of
from qa_bot.japanese.phrases import split_phrases
from qa_bot.japanese.style import in_written_style

ENDINGS = {
    "橋を改修してまいります": "改修",
    "対策に取り組んでまいります": "取り組む",
    "周知を図ってまいりたい": "図りたい",
    "調査を進めているところでございます": "進めている",
    "整備を進めてまいりました": "進めてきた",
    "窓口を設置いたしました": "設置した",
    "現地へ足を運びました": "運んだ",
    "値下げは考えておりません": "考えていない",
    "補助は行いません": "行わない",
    "その予定はございません": "ない",
    "開館する予定でございます": "予定",
}


@pytest.mark.parametrize("spoken", ENDINGS, ids=range(len(ENDINGS)))
def test_plain_endings_keep_tense_and_polarity(spoken):
    ending = ending_of(split_phrases(spoken + "。")[-1])
    assert ending.written(ending.mood) == ENDINGS[spoken]


def test_a_question_has_no_known_ending():
    assert ending_of(split_phrases("いかがでしょうか。")[-1]) is None


def test_written_style_leaves_the_end_alone():
    spoken = "橋につきましては、示しました案などを読みまして、取り組みを進めますが、遅れます。"
    written = "橋については、示した案等を読んで、取組を進めるが、遅れます。"
    assert in_written_style(spoken) == written
