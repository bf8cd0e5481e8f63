import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from qa_bot import Bot, Kind, QaBotError, add_meetings
from qa_bot.japanese.numerals import with_digits


def kinds(answer):
    return {claim.kind for claim in answer.claims}


def test_an_answer_has_what_is_done_and_planned_with_its_source(bot):
    answer = bot.ask("ためし橋は架け替えるんですか", until="2022-03-31")
    passage = answer.hits[0].passage
    assert kinds(answer) == {Kind.PROGRESS, Kind.PLAN}
    source = f"（架空町　2022年3月8日　{passage.role} {passage.speaker}）"
    assert re.fullmatch(rf"【ためし橋.*】\n(これまで：.+\n)+(これから：.+\n)+{source}", answer.text)
    assert len(answer.hits) == 5


@pytest.mark.parametrize("method", ["compress", "t5", "paper", "last1"])
@pytest.mark.parametrize("subject", ["待機児童", "給食費", "空き家", "コミュニティバス"])
def test_every_claim_quotes_the_minutes_exactly(bot, subject, method):
    answer = bot.ask(f"{subject}はどうなっていますか", method=method)
    assert answer.found
    for claim in answer.claims:
        assert len(claim.quote) >= 10
        assert claim.quote in claim.passage.text
        if method in ("compress", "t5"):
            figures = [set(re.findall(r"\d+", with_digits(t))) for t in (claim.text, claim.quote)]
            assert figures[0] <= figures[1]


def test_a_kind_that_the_passage_lacks_stays_empty(bot):
    assert kinds(bot.ask("公園のトイレは洋式になりますか")) == {Kind.PLAN}
    assert kinds(bot.ask("町の人口は何人ですか")) == {Kind.FACT}


@pytest.mark.parametrize("method", ["compress", "t5"])
def test_a_refusal_leads_the_answer(bot, method):
    lead = bot.ask("ごみ袋の値下げはありますか", method=method).claims[0]
    assert lead.kind is Kind.VIEW
    assert re.search("値下げは考えて(おりません|いない)", lead.text)


@pytest.mark.parametrize("question", ["温水プールはできますか", "こんにちは", 'id:* AND "(', "？"])
def test_what_no_official_spoke_of_is_not_found(bot, question):
    answer = bot.ask(question)
    assert not answer.found
    assert "架空町（2022年3月8日〜2024年12月10日、7会議）" in answer.text
    assert len(answer.hits) == 5


def test_filters(bot):
    assert not bot.ask("ためし橋", council="見本市").hits
    hits = bot.ask("給食", speaker="見本 花子", since="令和5年1月1日", until="2023/12/31").hits
    assert {(hit.passage.speaker, hit.passage.date.year) for hit in hits} == {("見本花子", 2023)}


def test_a_follow_up(bot):
    answer = bot.ask("それはいつから？", history=["図書館の開館時間は延びますか"])
    assert "図書館" in answer.claims[0].passage.text


def test_a_short_sentence_is_quoted_with_the_one_before(tmp_path, meeting):
    speech = "分館の廃止についてでございます。ありません。"
    add_meetings(tmp_path, [meeting(("町長", speech))])
    assert Bot.open(tmp_path).ask("分館の廃止は", method="last1").claims[0].quote == speech


def test_a_relayed_answer_says_who_relayed_it(tmp_path, meeting):
    report = "委員長報告を申し上げます。当局から、分館は廃止しないという答弁がありました。"
    add_meetings(tmp_path, [meeting(("議長", "どうぞ。"), ("総務委員長（甲野一郎）", report))])
    assert "甲野一郎が報告した、委員会での答弁" in Bot.open(tmp_path).ask("分館の廃止は").text


def test_a_corrected_figure_comes_with_its_correction(tmp_path, meeting):
    noted = "分館の改修費は30億円〔同日後刻に「３億円」と答弁訂正あり〕でございます。"
    add_meetings(tmp_path, [meeting(("町長", noted), ("町長", "先ほどの額は３億円の誤りでした。"))])
    lines = Bot.open(tmp_path).ask("分館の改修費は").text.splitlines()
    assert lines[0].endswith(with_digits(noted))
    assert lines[1] == "訂正の発言：先ほどの額は３億円の誤りでした。"


def test_answers_are_the_same_from_many_threads(bot):
    questions = ["空き家の対策は", "待機児童は"] * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(bot.ask, questions)) == [bot.ask(q) for q in questions]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"question": " 　"}, "question is empty"),
        ({"question": "橋" * 1001}, "over 1,000 characters"),
        ({"question": "ためし橋", "method": "gpt"}, "Choose from compress"),
        ({"question": "ためし橋", "method": "llm"}, "--llm PROVIDER:MODEL"),
        ({"question": "ためし橋", "method": "paper-tagged"}, "qa-bot train tagged"),
        ({"question": "ためし橋", "since": "2024-01-02", "until": "2024-01-01"}, "Swap them"),
    ],
)
def test_bad_input(bot, arguments, message):
    with pytest.raises(QaBotError, match=message):
        bot.ask(**arguments)


def test_real_minutes(shared, index_of):
    answer = Bot.open(index_of(shared / "data/minutes")).ask("日野橋は架け替えるんですか")
    assert kinds(answer) == {Kind.PROGRESS, Kind.PLAN}
    assert "日野橋" in answer.claims[0].passage.text
