import json

import pytest

from qa_bot.errors import QaBotError
from qa_bot.evaluation.verdicts import verify_sheet
from qa_bot.summaries.models import Models

ITEM = {
    "Prefecture": "架空町",
    "QuestionSummary": "体育館の改修は。",
    "AnswerOriginal": "町民の声を踏まえ、来年度、体育館の床を改修してまいります。",
    "AnswerSummary": "町は来年度、体育館の床を改修する。",
}


def test_the_sheet_comes_back_with_verdicts_whatever_it_held(qa_bot, json_file, tmp_path):
    true = ITEM | {"ID": "1", "PredictedClass": False}
    false = ITEM | {"AnswerSummary": "体育館の床を改修した。", "PredictedClass": True}
    qa_bot("verify", json_file([true, false]), "-o", "out.json")
    assert json.loads((tmp_path / "out.json").read_text("utf-8")) == [
        true | {"PredictedClass": True},
        false | {"PredictedClass": False},
    ]


def test_the_sheet_is_never_overwritten(qa_bot, json_file):
    sheet = json_file([ITEM])
    assert "would overwrite" in qa_bot("verify", sheet, "-o", sheet.name, succeeds=False)


def test_the_council_and_the_date_say_what_words_stand_for(json_file):
    in_newsletter = ITEM | {"AnswerSummary": "7年度、体育館の床を改修。"}
    items = [ITEM | {"Prefecture": None}, in_newsletter, in_newsletter | {"Date": "2024-06-11"}]
    verdicts = verify_sheet(json_file(items), Models())
    assert [item["PredictedClass"] for item in verdicts] == [False, False, True]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"AnswerOriginal": None}, "record 2, AnswerOriginal"),
        ({"Date": "先日"}, "item 2: cannot read the date"),
        ({"QuestionSummary": " "}, "item 2: The question is empty"),
        ({"AnswerOriginal": "あ" * 20_001}, "item 2: the source is over 20,000"),
    ],
)
def test_an_error_names_the_item(json_file, change, message):
    with pytest.raises(QaBotError, match=message):
        verify_sheet(json_file([ITEM, ITEM | change]), Models())
