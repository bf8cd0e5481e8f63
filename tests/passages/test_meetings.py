from hypothesis import given
from hypothesis import strategies as st

from qa_bot.passages import cut_meeting, outcomes_of

CHAIR, MEMBER, MAYOR = "議長（乙川二郎君）", "１番（甲野一郎君）", "町長（架空太郎君）"
SCHOOLS = "教育長（見本花子君）"
ASKED = {
    "bridge": "まず、道路について伺います。\nためし橋は傷んでおります。架け替えの時期を伺います。",
    "path": "通学路の街灯が暗いとの声があります。街灯の増設はいかがでしょうか。",
    "lunch": "次に、学校について伺います。\n給食費の無償化について見解を伺います。",
}


def test_a_batch_answered_in_another_order(meeting):
    answers = [
        "給食費の無償化は、来年度から実施いたします。",
        "通学路の街灯につきましては、二十基を増設してまいります。",
        "ためし橋の架け替えにつきましては、設計を終えました。\nまた、橋の用地も取得しました。",
    ]
    day = meeting(
        (MEMBER, "\n".join(ASKED.values())),
        (CHAIR, "教育長。"),
        (SCHOOLS, "お答えいたします。" + answers[0]),
        (MAYOR, "\n".join(answers[1:]) + "以上です。"),
    )
    passages = list(cut_meeting(day))
    assert [(p.text, p.question.text, p.subject) for p in passages] == [
        (answers[0], ASKED["lunch"], "学校"),
        (answers[1], ASKED["path"], "道路"),
        (answers[2], ASKED["bridge"], "道路"),
    ]
    assert {p.question.speaker for p in passages} == {"甲野一郎"}


def test_a_follow_up_links_to_its_own_question_and_keeps_the_subject(meeting):
    day = meeting(
        ("甲野委員長", "次に、(1)町営バスの見直しについてを議題に供します。説明を願います。"),
        (MAYOR, "四月から夜の六便を減らす予定でございます。"),
        ("丙田委員", "回数券について伺います。いつ始まりますか。"),
        (MAYOR, "回数券は十月に始める予定でございます。"),
        ("丙田委員", "それは幾らですか。"),
        (MAYOR, "十一枚で二千円を見込んでおります。"),
        ("丙田委員", "次に、屋根は付きますか。"),
        (MAYOR, "付ける予定はございません。"),
        ("甲野委員長", "以上で本件を終了いたします。町長から発言の申出があります。"),
        (MAYOR, "本日はありがとうございました。"),
    )
    agenda = "町営バスの見直しについて"
    assert [(p.question and p.question.turn, p.subject, p.agenda) for p in cut_meeting(day)] == [
        (None, None, agenda),
        (2, "回数券", agenda),
        (4, "回数券", agenda),
        (6, None, agenda),
        (None, None, None),
    ]


def test_an_explanation_of_bills_answers_nobody(meeting):
    day = meeting(
        (MEMBER, "橋はいつですか。"),
        (
            CHAIR,
            "日程第２、第八号議案　公園条例、第九号議案　図書館条例を一括議題といたします。",
        ),
        (
            MAYOR,
            "まず、議案第８号は、遊具を定めるものです。次に、議案第９号は、開館を延ばすものです。",
        ),
    )
    assert [(p.question, p.bills, p.agenda) for p in cut_meeting(day)] == [
        (None, ("議案第8号",), "議案第8号 公園条例"),
        (None, ("議案第9号",), "議案第9号 図書館条例"),
    ]


def test_a_note_stays_with_its_sentence_and_links_to_the_correction(meeting):
    noted = "減収は約30億円〔同日後刻に「約３億円」と答弁訂正あり〕でございます。"
    correcting = "先ほど減収を約30億円と申し上げましたが、約３億円の誤りでございました。"
    day = meeting(
        (MAYOR, noted),
        (MAYOR, "資料の頁番号を訂正いたします。"),
        (MAYOR, correcting),
        (MAYOR, "入札は九月に行います。（　部分後日発言取消あり）"),
    )
    first, _, _, last = cut_meeting(day)
    assert first.text == noted
    assert [(c.turn, c.text) for c in first.corrections] == [(2, correcting)]
    assert [(c.note, c.turn) for c in last.corrections] == [("（　部分後日発言取消あり）", None)]


def test_a_committee_report_gives_the_answers_that_it_relays(meeting):
    exchanges = [
        (
            "委員から、バスの台数について質疑があり、",
            "当局から、二台である。年内に届くという答弁がありました。",
        ),
        ("委員より、財源はどうかとの質疑に対し、", "全額を基金で賄うとの答弁がありました。"),
    ]
    report = "総務委員長報告を申し上げます。\nまず、議案第５号について申し上げます。\n"
    report += (
        "\n".join(map("".join, exchanges)) + "\nまた、委員から、増やすべきとの意見がありました。"
    )
    day = meeting((CHAIR, "議案第５号　バスの取得についてを議題といたします。"), (MEMBER, report))
    passages = list(cut_meeting(day))
    assert [(p.question.text, p.text) for p in passages] == exchanges
    assert {(p.reported, p.bills) for p in passages} == {(True, ("議案第5号",))}


def test_a_member_who_quotes_an_answer_reports_nothing(meeting):
    words = "昨年、当局から、二台を買うという答弁がありました。どうなりましたか。"
    assert not list(cut_meeting(meeting((CHAIR, "どうぞ。"), (MEMBER, words))))


SPOKEN = [
    *"\n「。",
    "次に、",
    "橋についてですが、",
    "橋について伺います。",
    "以上です。",
    "整備を進めてまいります。",
    "長" * 700,
    "委員長報告を申し上げます。",
    "質疑があり、",
    "という答弁がありました。",
    "〔後刻訂正あり〕",
    "議案第１号から",
    "日程第３",
    "を議題といたします。",
    "可決されました。",
]
SPEECHES = st.lists(st.sampled_from(SPOKEN), max_size=10).map("".join)


@given(st.lists(st.tuples(st.sampled_from([CHAIR, MEMBER, MAYOR]), SPEECHES), max_size=5))
def test_all_that_is_derived_points_into_the_turns(meeting, speeches):
    day = meeting(*speeches)
    passages = list(cut_meeting(day))
    assert len({passage.id for passage in passages}) == len(passages)
    for passage in passages:
        assert 10 <= len(passage.text) <= 1500
        assert day.turns[passage.turn].text.startswith(passage.text, passage.start)
        assert (day.turns[passage.turn].side == "executive") != passage.reported
        if question := passage.question:
            assert len(question.text) <= 1000
            assert question.turn <= passage.turn
            assert day.turns[question.turn].text.startswith(question.text, question.start)
    for outcome in outcomes_of(day):
        assert outcome.quote in day.turns[outcome.turn].text
