import json
import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot import QaBotError
from qa_bot.evaluation.rouge import content_words, rouge_1
from qa_bot.evaluation.scores import paired_test, score_run


@pytest.fixture(scope="module")
def official(shared):
    return runpy.run_path(shared / "tools/score_ntcir.py")


def test_a_worked_example():
    # 待機児童, 解消, 目指す against 児童, 解消: half a compound earns nothing.
    assert rouge_1("待機児童の解消を目指す。", "児童を解消する。") == (1 / 2, 1 / 3, 2 / 5)


def test_every_item_scores_as_on_the_leaderboard(shared, official):
    for item in json.loads((shared / "data/ntcir/train_pairs.json").read_bytes()):
        texts = item["AnswerOriginal"], item["AnswerSummary"]
        assert rouge_1(*texts) == official["rouge_1"](*texts)


@given(st.text("〇零一二九十百千万億兆15,.・年人のゼロ数", max_size=12))
def test_numerals_are_read_as_on_the_leaderboard(official, text):
    assert content_words(text) == official["content_words"](text)


def test_the_report_agrees_with_the_leaderboard(json_file, sheet, official):
    run = [{"ID": "2", "AnswerSummary": "体育館を改修。"}]
    report = score_run(json_file(run, "run.json"), json_file(sheet), per_item=True)
    assert report.items() >= official["score"](run, sheet).items()
    assert [item["f"] for item in report["per_item"]] == [0, pytest.approx(2 / 3)]


def test_the_paired_test():
    # Of the 64 ways to sign six gaps, two are as one-sided as these.
    assert paired_test([0.5] * 6, [0.4] * 6)["p"] == pytest.approx(2 / 64, abs=0.005)
    assert paired_test([0.5, 0.3], [0.3, 0.5])["p"] == 1


@pytest.mark.parametrize(
    ("run", "message"),
    [
        ([{"ID": "x", "AnswerSummary": "橋"}], "shares no ID"),
        ([{"ID": "1", "AnswerSummary": "橋"}] * 2, "stands 2 times"),
        ([{"ID": "1"}], "record 1, AnswerSummary"),
        ([], "no items"),
    ],
)
def test_bad_runs(json_file, sheet, run, message):
    with pytest.raises(QaBotError, match=message):
        score_run(json_file(run, "run.json"), json_file(sheet))
