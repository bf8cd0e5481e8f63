import pytest

from qa_bot import Bot, QaBotError, add_meetings
from qa_bot.evaluation.runs import run_sheet
from qa_bot.evaluation.sheets import Item, narrow
from qa_bot.index import Index


@pytest.fixture
def day_bot(index_of, council_day):
    return Bot.open(index_of(council_day))


def test_a_run_answers_from_the_right_exchange_and_keeps_the_sheet(day_bot, sheet, json_file):
    unread = [item | {"AnswerSummary": 7} for item in sheet]
    assert run_sheet(day_bot, json_file(unread), "last1") == [
        sheet[0] | {"AnswerSummary": "来年度は毛布を追加してまいります。"},
        sheet[1] | {"AnswerSummary": "町民の声を踏まえ、体育館の床を改修してまいります。"},
    ]


def test_items_of_one_exchange_get_a_passage_each(tmp_path, meeting, json_file):
    speech = (
        "まず、防災の備蓄についてですが、毛布を追加してまいります。"
        "次に、地域の防災の訓練についてですが、今後は夜間にも実施してまいります。"
    )
    add_meetings(tmp_path, [meeting(("町長", speech))])
    item = {"Date": "2024-03-05", "SubTopic": "防災", "AnswerSpeaker": "町長"}
    sheet = json_file([item | {"QuestionSummary": q} for q in ("防災は。", "備蓄は。", "備蓄は。")])

    def has_blankets(method):
        return ["毛布" in i["AnswerSummary"] for i in run_sheet(Bot.open(tmp_path), sheet, method)]

    assert has_blankets("last1") == [True, True, True]
    assert has_blankets("compress") == [False, True, True]


def test_days_without_minutes(day_bot, sheet, json_file):
    missing = sheet[0] | {"Date": "1999-01-01"}
    assert run_sheet(day_bot, json_file([missing, sheet[1]]), "last1")[0]["AnswerSummary"] == ""
    with pytest.raises(QaBotError, match="no minutes of 1999-01-01"):
        run_sheet(day_bot, json_file([missing]), "last1")


TITLES = ["知事", "副知事", "水道局長", "下水道局長", "オリンピック・パラリンピック準備局長"]


@pytest.mark.parametrize(
    ("written", "roles"),
    [
        ("知事", ["知事"]),
        ("水道局長", ["水道局長"]),
        ("甲野副知事", ["副知事"]),
        ("オリパラ局長", [TITLES[-1]]),
        ("消防総監", TITLES),
    ],
)
def test_short_titles(tmp_path, meeting, written, roles):
    speeches = [(f"{title}（甲野一君）", "対策を着実に進めてまいります。") for title in TITLES]
    add_meetings(tmp_path, [meeting(*speeches)])
    record = Index(tmp_path).record
    candidates = narrow(record, Item(Date="2024-03-05", QuestionSummary="", AnswerSpeaker=written))
    assert [passage.role for passage in record.passages(candidates.filters)] == roles
    assert candidates.names_match == (roles != TITLES)
