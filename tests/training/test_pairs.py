import json
import random

import pytest

from qa_bot import Kind, QaBotError
from qa_bot.japanese.dates import parse_date
from qa_bot.training.corpus import read_corpus
from qa_bot.training.endings import to_plain, to_polite
from qa_bot.training.labels import read_labelled_summaries, read_labels
from qa_bot.training.pairs import Summary, labelled_pairs, split_pairs


def test_beta_bm25_finds_the_sources_of_the_official_sample(shared):
    data = shared / "data/ntcir"
    summaries = read_corpus(
        [data / "sample_utterances.json"], [data / "sample_gold.json"]
    ).summaries
    sources = {summary.SubTopic: summary.AnswerOriginal for summary in summaries}
    # The sample stops before the other officials speak. Each of these has a passage of its own.
    spoken = [s.AnswerOriginal for s in summaries if s.AnswerSpeaker in ("知事", "教育長")]
    assert len(set(spoken) - {None}) == len(spoken) == 17
    assert sum(summary.AnswerOriginal is None for summary in summaries) == 6
    assert sources["羽田空港国際化"].startswith("次いで、羽田空港の国際化について")


def test_a_source_comes_only_from_the_named_exchange(council_day, sheet, json_file):
    stranger = sheet[1] | {"QuestionSpeaker": "丁村四郎"}
    summaries = read_corpus([council_day], [json_file([sheet[0], stranger])]).summaries
    assert summaries[0].AnswerOriginal.startswith("次に、避難所の備蓄についてですが")
    assert summaries[1].AnswerOriginal is None


def test_held_out_days_leave_both_minutes_and_summaries(council_day, sheet, json_file):
    corpus = read_corpus([council_day], [json_file(sheet)], {parse_date("2024-03-05")})
    assert (corpus.passages, corpus.summaries) == ([], [])


def test_the_classifier_splits_a_summary_into_targets(bot, sheet):
    said = ["食料の備蓄を進めております。", "来年度は毛布を追加してまいります。"]
    pairs = split_pairs(Summary(**sheet[0]), "".join(said), bot.models.classifier)
    assert [(pair.tag, pair.source, pair.target) for pair in pairs] == [
        ("progress", said[:1], "食料の備蓄を進めている。"),
        ("plan", said[1:], "来年度は毛布を追加していく。"),
        ("plain", said, sheet[0]["AnswerSummary"]),
    ]


@pytest.mark.parametrize(
    ("polite", "plain"),
    [
        ("橋を改修してまいりたいと考えております。", (Kind.PLAN, "橋を改修。")),
        ("対策に取り組んでまいります。", (Kind.PLAN, "対策に取り組んでいく。")),
        ("調査を進めているところでございます。", (Kind.PROGRESS, "調査を進めている。")),
        ("重要と考えております。", None),
    ],
)
def test_plain_endings(polite, plain):
    assert to_plain(polite) == plain


@pytest.mark.parametrize(
    ("plain", "start"),
    [
        ("対策に取り組む。", "対策に取り組んで"),
        ("周知を図る。", "周知を図って"),
        ("町を支える。", "町を支えて"),
    ],
)
def test_polite_endings(plain, start):
    assert to_polite(plain, Kind.PLAN, random.Random(0)).startswith(start)


def test_labels_are_text_or_pointers(json_file, tmp_path):
    json_file([{"said": "あ。橋を直します。"}], "data.json")
    pointer = {"file": "data.json", "record": [0, "said"], "span": [2, 9]}
    rows = [{"text": pointer, "label": "plan"}, {"text": "以上です。", "label": "other"}]
    (tmp_path / "labels").write_text("\n".join(map(json.dumps, rows)))
    assert [s.text for s in read_labels(tmp_path / "labels", tmp_path)] == [
        "橋を直します。",
        "以上です。",
    ]
    json_file([], "data.json")
    with pytest.raises(QaBotError, match="no text at"):
        read_labels(tmp_path / "labels", tmp_path)


def test_a_labelled_summary_is_spans_and_joining_words(bot, tmp_path):
    row = {
        "passage": "設計を終えました。今後、橋を改修してまいります。",
        "council": "架空町",
        "question": "橋は",
        "claims": [{"kind": "plan", "words": [[12, 16], "。"]}],
    }
    (tmp_path / "labels").write_text(json.dumps(row))
    (summary,) = read_labelled_summaries(tmp_path / "labels", tmp_path)
    assert summary.claims == [("plan", "橋を改修。", "今後、橋を改修してまいります。")]
    targets = {pair.tag: pair.target for pair in labelled_pairs(summary, bot.models.classifier)}
    assert targets == {"progress": "なし", "plan": "橋を改修。", "plain": "橋を改修。"}


def test_the_projects_labels_resolve_and_avoid_the_measure_set(root, shared):
    texts = {s.text for s in read_labels(root / "labels/sentences.jsonl", shared / "data")}
    measured = (shared / "data/labelled/sentences.jsonl").read_text("utf-8").splitlines()
    assert len(texts) == 6000
    assert texts.isdisjoint(json.loads(line)["text"] for line in measured)
