import pytest

from qa_bot.passages import outcomes_of
from qa_bot.passages.bills import bills_in

CHAIR, MEMBER = "議長（乙川二郎君）", "総務委員長（甲野一郎君）"
ONE = "議案第５号　公園条例を議題といたします。"
THREE = "議案第５号から第７号までの３件を一括議題といたします。"


@pytest.mark.parametrize(
    ("text", "bills"),
    [
        ("第百二号議案及び請願第３号", ["議案第102号", "請願第3号"]),
        ("議案第１号から第３号まで", ["議案第1号", "議案第2号", "議案第3号"]),
        ("議第４号、第６号", ["議第4号", "議第6号"]),
        ("令和６年陳情第２号", ["令和6年陳情第2号"]),
        ("議案第９号　補正予算（第２号）", ["議案第9号"]),
        ("国道20号と第３条第１号", []),
    ],
)
def test_bill_numbers(text, bills):
    assert list(bills_in(text)) == bills


@pytest.mark.parametrize(
    ("words", "results"),
    [
        (ONE + "原案のとおり可決することに御異議ありませんか。", []),
        (ONE + "本件に対する委員長の報告は可決であります。", []),
        (ONE + "よって、本件は委員会付託を省略することに決しました。", []),
        (ONE + "よって、休憩の動議は可決されました。", []),
        (ONE + "よって、本案は原案のとおり可決されました。", [("議案第5号", "passed")]),
        (ONE + "よって、本件は同意しないことに決しました。", [("議案第5号", "not approved")]),
        (
            ONE + "よって、本件は閉会中の継続審査に付することに決しました。",
            [("議案第5号", "carried over")],
        ),
        (
            "請願第２号を議題といたします。採択することに賛成の方は起立願います。"
            "よって、本件は不採択と決定いたしました。",
            [("請願第2号", "not adopted")],
        ),
        (
            "議案第５号の撤回についてを議題といたします。よって、本件は承認することに決しました。",
            [("議案第5号", "withdrawn")],
        ),
        (
            ONE + "まず、修正案を採決いたします。よって、本修正案は否決されました。"
            "次に、原案について採決いたします。よって、本件は可決されました。",
            [("議案第5号修正案", "rejected"), ("議案第5号", "passed")],
        ),
        (THREE + "討論を終わります。よって、本件は可決されました。", []),
        (
            THREE + "議案第６号を採決いたします。よって、本案は否決されました。"
            "次に、議案第６号を除く各案を採決いたします。よって、各案は可決されました。",
            [("議案第6号", "rejected"), ("議案第5号", "passed"), ("議案第7号", "passed")],
        ),
        (
            "橋の整備に関する法律案を議題といたします。よって、本案は可決されました。",
            [(None, "passed")],
        ),
    ],
)
def test_the_chairs_words(meeting, words, results):
    assert [(o.bill, o.result) for o in outcomes_of(meeting((CHAIR, words)))] == results


def test_committee_and_plenary_apart(meeting):
    report = "委員長報告を申し上げます。採決の結果、議案第５号は可決すべきものと決しました。"
    day = meeting((CHAIR, ONE), (MEMBER, report), (CHAIR, "よって、本件は否決されました。"))
    assert [(o.stage, o.result, o.reported, o.title) for o in outcomes_of(day)] == [
        ("committee", "passed", True, "公園条例"),
        ("plenary", "rejected", False, "公園条例"),
    ]
    (outcome,) = outcomes_of(meeting(("甲野委員長", ONE + "よって、本案は可決いたしました。")))
    assert (outcome.stage, outcome.reported) == ("committee", False)


def test_a_vote_as_reported_takes_the_committees_result(meeting):
    report = "委員長報告を申し上げます。議案第５号は否決すべきものと決しました。"
    agreed = "よって、本件は委員長の報告のとおり決しました。"
    day = meeting((CHAIR, ONE), (MEMBER, report), (CHAIR, agreed))
    assert [outcome.result for outcome in outcomes_of(day)] == ["rejected"] * 2
