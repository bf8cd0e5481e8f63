import re

import pytest

from qa_bot import QaBotError
from qa_bot.passages import cut_meeting
from qa_bot.records import Query
from qa_bot.summaries.generating import guarded_t5, paper
from qa_bot.summaries.models import Models
from qa_bot.summaries.t5 import Summariser, t5_input


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("昨年度、相談窓口を設置いたしました。", "progress"),
        ("来年度は相談窓口を増やしてまいります。", "plan"),
        ("地域の支え合いが重要であると考えております。", "view"),
        ("町の高齢化率は三十二％となっております。", "fact"),
        ("甲野議員の御質問にお答えいたします。", "other"),
        ("道路や橋、" * 200 + "公園の改修を今後進めてまいります。", "plan"),
    ],
    ids=range(6),
)
def test_kinds(bot, sentence, kind):
    assert bot.models.classifier.kind_of(sentence) == kind


def test_a_long_source_keeps_the_sentences_asked_about():
    sentences = [
        "ためし橋を二〇二五年に直します。",
        *(f"公園{n}を直します。" * 5 for n in range(20)),
    ]
    text = t5_input("plan", Query("橋は？", "道路"), sentences)
    assert text.startswith("計画:道路|橋は?|ためし橋を2025年に直します。公園")
    assert len(text) < 400


def test_the_shipped_summariser_shortens(bot):
    sentence = "今後とも、保育所の整備をしっかりと支援してまいりたいと考えております。"
    draft = bot.models.summariser("plan").drafts("plan", Query("保育所の整備は。"), [sentence])[0]
    assert draft.endswith("保育所の整備を支援。")


def test_a_draft_has_no_word_that_its_source_lacks(bot):
    sentence = "今後、鰐淵の楮畑を二〇三一年までに整備してまいります。"
    query = Query("保育所の待機児童を500人減らすべき。", "子育て支援")
    drafts = set(bot.models.summariser("plan").drafts("plan", query, [sentence]))
    assert set(re.findall(r"[一-鿿\d]", "".join(drafts))) <= set(sentence + "2031等取組子供")


def test_an_invented_figure_gives_way_to_the_source_sentence(bot, meeting, monkeypatch):
    sentence, invention = "来年度は保育所を三園増やしてまいります。", "保育所を30園増やす。"
    (passage,) = cut_meeting(meeting(("町長", sentence)))
    monkeypatch.setattr(Summariser, "drafts", lambda *_: [invention])
    arguments = passage, Query("保育所は"), bot.models
    assert [claim.text for claim in paper(*arguments)] == [invention]
    assert [claim.text for claim in guarded_t5(*arguments)] == [
        "来年度は保育所を3園増やしてまいります。"
    ]


def test_missing_and_damaged_models_are_named(tmp_path):
    with pytest.raises(QaBotError, match="no models here"):
        Models(tmp_path)
    (tmp_path / "plan").mkdir()
    (tmp_path / "plan/model.bin").write_bytes(b"cut")
    with pytest.raises(QaBotError, match="plan: cannot load the model"):
        Models(tmp_path).summariser("plan")
