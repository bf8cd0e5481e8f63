from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot import Kind, wording
from qa_bot.evaluation.runs import newsletter_text
from qa_bot.passages import cut_meeting
from qa_bot.records import Query
from qa_bot.summaries.guard import supports
from qa_bot.summaries.methods import METHODS
from qa_bot.summaries.parts import parts_of
from qa_bot.summaries.shortening import best_cut, wordings

SENTENCE = (
    "また、町は、住民の不安を解消するため、相談窓口を設置するとともに、"
    "約三百人の高齢者に端末をしっかりと配布してまいりたいと考えております。"
)


@pytest.fixture
def claims_of(bot, meeting):
    def summarise(speech, question, method="compress"):
        (passage,) = cut_meeting(meeting(("町長", "橋を改修してまいります。"), date="2024-09-05"))
        passage = replace(passage, text=speech)
        return METHODS[method](passage, Query(question), bot.models)

    return summarise


@pytest.mark.parametrize(
    ("wanted", "summary"),
    [
        ("相談窓口を", "相談窓口を設置したい。"),
        ("端末を", "約300人の高齢者に端末を配布したい。"),
    ],
)
def test_a_cut_keeps_what_the_wanted_phrase_needs(wanted, summary):
    said = parts_of(SENTENCE, "架空町")
    _, kept = best_cut(said, [10 if part.text == wanted else -1 for part in said])
    assert wordings(said, kept)[0] == summary


@given(st.lists(st.floats(-1, 1), min_size=20, max_size=20))
def test_every_cut_passes_the_guard(gains):
    said = parts_of(SENTENCE, "架空町")
    assert supports(SENTENCE, wordings(said, best_cut(said, gains)[1])[0], "架空町")


def test_the_chat_and_a_run_write_years_their_own_ways(claims_of):
    claims = claims_of("来年度は、保育所を三園整備してまいります。", "保育所は増えますか")
    assert "これから：来年度（令和7年度）は、保育所を3園整備。" in wording.answer_text(claims)
    assert newsletter_text(claims, "compress") == "7年度は、保育所を3園整備。"


@pytest.mark.parametrize("method", ["compress", "t5"])
@pytest.mark.parametrize(
    "speech",
    [
        "隣の見本市では、給食費を無償化しております。",
        "県は、来年度から給食費を無償化してまいります。",
        "給食費の無償化を進めていると聞いております。",
    ],
    ids=range(3),
)
def test_what_others_do_is_no_progress_or_plan(claims_of, speech, method):
    (claim,) = claims_of(speech, "給食費は無償ですか", method)
    assert claim.kind in (Kind.FACT, Kind.VIEW)
    assert any(word in claim.text for word in ("見本市", "県", "聞いて"))


def test_a_proviso_goes_with_its_sentence(claims_of):
    speech = "来年度から給食費を無償化いたします。ただし、所得の高い世帯は除きます。"
    assert "所得の高い世帯は除" in newsletter_text(
        claims_of(speech, "給食費の無償化は"), "compress"
    )


@pytest.mark.parametrize("method", ["compress", "t5"])
def test_retracted_words_and_repeats_of_a_corrected_figure_are_no_claims(claims_of, method):
    assert claims_of("分館は廃止いたします〔後刻発言取り消しあり〕。", "分館は", method) == []
    speech = "改修費は30億円〔後刻訂正あり〕です。この30億円で分館を改修してまいります。"
    assert all("訂正あり" in claim.text for claim in claims_of(speech, "分館の改修は", method))


def test_a_passage_longer_than_the_tagger_reads_at_once(claims_of):
    parks = "".join(f"第{n}公園の遊具は点検を続けております。" for n in range(70))
    claims = claims_of(parks + "ためし橋は来年度に架け替えます。", "ためし橋は")
    assert any("ためし橋" in claim.text for claim in claims)


def test_a_claim_that_points_back_brings_the_sentence_before_it(claims_of):
    speech = "町は避難の手引を作りました。その手引を来年度に全世帯へ配布してまいります。"
    assert [claim.quote[:4] for claim in claims_of(speech, "配布は")] == ["町は避難", "その手引"]


def test_hearsay_brings_the_sentence_that_says_of_whom(claims_of):
    speech = "隣の見本市が体育館に冷房を入れました。全額を起債で賄ったと伺っております。"
    claims = claims_of(speech, "起債は")
    assert "見本市" in claims[0].text


def test_greetings_and_preambles_are_no_claims(claims_of):
    assert claims_of("おはようございます。橋につきまして、順次御答弁申し上げます。", "橋は") == []


def test_what_once_happened_is_no_plan(claims_of):
    (claim,) = claims_of("以前、住民の皆様に御説明をさせていただいたことがございます。", "説明は")
    assert claim.kind is not Kind.PLAN


@pytest.mark.parametrize("ending", ["今考えてございます", "考えているとこでございます"])
def test_what_is_only_intended_is_no_progress(claims_of, ending):
    (claim,) = claims_of(f"今回、バスの増便等の手立ても{ending}。", "増便は")
    assert claim.kind is not Kind.PROGRESS
    assert claim.text.endswith("考えている。")
