import datetime

import pytest

from qa_bot.errors import QaBotError
from qa_bot.records import Query
from qa_bot.summaries.conflicts import Conflict, conflicts
from qa_bot.summaries.models import Models
from qa_bot.summaries.verification import LONGEST_SUMMARY, Case, is_true_answer
from qa_bot.training.verifier import train_verifier

DAY = datetime.date(2024, 6, 11)
QUERY = Query("避難所の備蓄を増やすべき。", "防災")
SOURCE = (
    "避難所の備蓄についてお答えします。"
    "町は、これまで食料一万二千食の備蓄を進めてまいりました。"
    "来年度は、三か所の避難所に備蓄倉庫を設置してまいります。"
    "自家発電機については、導入を検討してまいります。"
    "国は、給水車の補助制度を創設しました。"
    "堤防の改修は、県に要望してまいります。"
    "なお、学校の井戸は使用しておりません。"
    "また、古い公民館を解体する予定はございません。"
    "消防団の訓練は、毎年五か所の分団詰所で行っております。"
)


def verdict(summary, query=QUERY, models=None):
    return is_true_answer(Case(SOURCE, summary, query, "架空町", DAY), Models(models).verifier)


@pytest.mark.parametrize(
    "summary",
    [
        "食料1万2,000食の備蓄を進めてきた。",
        "食料12000食を備蓄。",
        "7年度は3カ所の避難所に倉庫を設置。",
        "町は備蓄倉庫を設置する。",
        "自家発電機の導入を検討。",
        "国が補助制度を創設した。",
        "県に堤防の改修を求める。",
        "学校の井戸は使用していない。",
        "古い公民館は解体しない。",
    ],
)
def test_a_paraphrase_conflicts_with_nothing(summary):
    assert conflicts(SOURCE, summary, "架空町", DAY) == set()


@pytest.mark.parametrize(
    ("summary", "conflict"),
    [
        ("4か所の避難所に倉庫を設置。", Conflict.FIGURE),
        ("5か所の避難所に備蓄倉庫を設置。", Conflict.FIGURE),
        ("食料1万2000箱を備蓄。", Conflict.FIGURE),
        ("6年度は避難所に倉庫を設置。", Conflict.FIGURE),
        ("今年度は避難所に倉庫を設置。", Conflict.FIGURE),
        ("避難所に倉庫を設置しない。", Conflict.POLARITY),
        ("避難所に倉庫を設置する予定はない。", Conflict.POLARITY),
        ("学校の井戸を使用している。", Conflict.POLARITY),
        ("古い公民館を解体する。", Conflict.POLARITY),
        ("町は給水車の補助制度を創設した。", Conflict.ACTOR),
        ("県は食料の備蓄を進めてきた。", Conflict.ACTOR),
        ("堤防の改修は国に要望する。", Conflict.ACTOR),
        ("避難所に備蓄倉庫を設置した。", Conflict.TENSE),
        ("避難所に備蓄倉庫を設置済み。", Conflict.TENSE),
        ("自家発電機の導入を検討している。", Conflict.TENSE),
        ("自家発電機を導入する。", Conflict.FIRMNESS),
        ("堤防の改修を行う。", Conflict.FIRMNESS),
    ],
)
def test_a_changed_meaning_is_named_and_vetoed(summary, conflict):
    assert conflicts(SOURCE, summary, "架空町", DAY) == {conflict}
    assert not verdict(summary)


@pytest.mark.parametrize(
    "summary",
    [
        "食料の備蓄を進めてきた。7年度は3か所の避難所に備蓄倉庫を設置。",
        "来年度は、三か所の避難所に備蓄倉庫を設置してまいります。",
        "来年度、避難所に備蓄倉庫を設置します",
        "来年度は，避難所に備蓄倉庫を設置する．",
        "来年度は、3か所の避難所に備蓄倉庫を設置",
    ],
)
def test_a_faithful_answer_is_accepted_in_any_style(summary):
    assert verdict(summary)


@pytest.mark.parametrize(
    "summary",
    [
        "",
        "。",
        "りんごは果物である。",
        "避難所に太陽光パネルと温水プールを整備する。",
        "ります。自家発電機については、導入を検討してまいります。",
        "町は、これまで食料の",
    ],
)
def test_an_empty_invented_or_cut_off_answer_is_refused(summary):
    assert not verdict(summary)


def test_a_faithful_summary_does_not_answer_another_question():
    assert not verdict("避難所に備蓄倉庫を設置する。", Query("保育園の待機児童は減ったか。"))


def test_an_overlong_summary_is_an_error():
    with pytest.raises(QaBotError, match="summary is over 2,000"):
        verdict("あ" * (LONGEST_SUMMARY + 1))


def test_a_trained_head_is_used_and_held_out_days_are_not_read(json_file, tmp_path):
    item = {"Date": str(DAY), "QuestionSummary": QUERY.question, "AnswerOriginal": SOURCE}
    answers = {"避難所に備蓄倉庫を設置。": True, "避難所に温水プールと映画館を整備。": False}
    sheet = json_file(
        [item | {"AnswerSummary": text, "PredictedClass": label} for text, label in answers.items()]
        * 5
    )
    train_verifier([sheet], tmp_path / "models")
    assert {text: verdict(text, models=tmp_path / "models") for text in answers} == answers
    with pytest.raises(QaBotError, match="both true and false"):
        train_verifier([sheet], tmp_path / "models", [DAY])
