"""Training from end to end. The checkpoints are real architectures, made tiny to be quick."""

import pytest
import torch
import transformers

from qa_bot import SAMPLE, Bot, Kind, QaBotError
from qa_bot.evaluation.runs import newsletter_text
from qa_bot.japanese.numerals import with_digits
from qa_bot.passages import cut_meeting
from qa_bot.records import Query, Sentence
from qa_bot.summaries.compression import compressed
from qa_bot.summaries.models import Models
from qa_bot.training.checkpoints import load_checkpoint
from qa_bot.training.encoders import DEFAULT_BASE
from qa_bot.training.labels import LabelledClaim, LabelledSummary
from qa_bot.training.loop import Example, Schedule, fit
from qa_bot.training.pretraining import pretrain
from qa_bot.training.recipes import read_corpus, train
from qa_bot.training.vocabulary import trimmed


def tiny_t5(size):
    torch.manual_seed(0)
    config = transformers.T5Config(
        vocab_size=size,
        d_model=32,
        d_kv=8,
        d_ff=64,
        num_layers=1,
        num_heads=2,
        decoder_start_token_id=0,
    )
    return transformers.T5ForConditionalGeneration(config)


@pytest.fixture
def english_t5(tmp_path):
    tokenizer = transformers.AutoTokenizer.from_pretrained("google-t5/t5-small")
    tiny_t5(len(tokenizer)).save_pretrained(tmp_path / "english")
    tokenizer.save_pretrained(tmp_path / "english")
    return tmp_path / "english"


@pytest.fixture
def japanese_bert(tmp_path):
    """With a MeCab tokeniser and no tokenizer.json, as the common Japanese BERTs have."""
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    words += [
        mark + letter
        for letter in set("今後も道路の整備を進めてまいります橋直した。")
        for mark in ("", "##")
    ]
    (tmp_path / "vocab.txt").write_text("\n".join(words), "utf-8")
    transformers.BertJapaneseTokenizer(
        str(tmp_path / "vocab.txt"),
        word_tokenizer_type="mecab",
        mecab_kwargs={"mecab_dic": "unidic_lite"},
    ).save_pretrained(tmp_path / "bert")
    config = transformers.BertConfig(
        vocab_size=len(words),
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
        initializer_range=0.2,
    )
    torch.manual_seed(0)
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    return str(tmp_path / "bert")


def test_a_classifier_learns_its_labels_and_is_served(japanese_bert, tmp_path):
    # Against sense, so that the shipped classifier could not pass for it.
    labelled = [
        Sentence("橋を直した。", Kind.PLAN),
        Sentence("整備を進めてまいります。", Kind.FACT),
    ]
    corpus, out = read_corpus([], []), tmp_path / "out"
    train(
        "classifier",
        corpus,
        out,
        models=Models(),
        base=japanese_bert,
        labelled=labelled * 1600,
        epochs=3,
    )
    assert Models(out).classifier.label("橋を直した。整備を進めてまいります。") == labelled


def test_a_classifier_from_minutes_alone(qa_bot, japanese_bert, tmp_path):
    qa_bot(
        "train",
        "classifier",
        "--minutes",
        SAMPLE,
        "--base",
        japanese_bert,
        "--epochs",
        1,
        "-o",
        "out",
    )
    assert Models(tmp_path / "out").folder("classifier") == tmp_path / "out/classifier"


def test_each_design_of_summariser_is_trained_and_served(
    english_t5, council_day, sheet, json_file, sample_index, tmp_path
):
    corpus, out = read_corpus([SAMPLE, council_day], [json_file(sheet)]), tmp_path / "out"
    for design in ("two-model", "tagged", "plain"):
        train(design, corpus, out, models=Models(), base=str(english_t5), epochs=1)
    assert len(list(out.glob("checkpoints/japanese-*"))) == 1
    bot = Bot.open(sample_index, models=out)
    for method in ("paper", "paper-tagged", "paper-plain"):
        assert bot.ask("ためし橋は", method=method).found
    assert {bot.models.folder(name).parent for name in ("progress", "plan", "tagged", "plain")} == {
        out
    }
    # These models have learnt next to nothing, so the guard lets none of their words through.
    claims = bot.ask("ためし橋は", method="t5").claims
    assert all(claim.text in with_digits(claim.quote) for claim in claims)


def test_a_tagger_learns_which_sentence_to_keep(japanese_bert, meeting, tmp_path):
    # Against the habit of newsletters, so that the shipped tagger could not pass for it.
    said = "古い橋を直した。", "道路の整備を進めてまいります。"
    query = Query("道路の整備は")
    row = LabelledSummary(
        "".join(said), "架空町", query, [LabelledClaim("progress", *said[:1] * 2)]
    )
    train(
        "tagger",
        read_corpus([], []),
        tmp_path,
        models=Models(),
        base=japanese_bert,
        labelled=[row] * 400,
    )
    (passage,) = cut_meeting(meeting(("町長", row.source)))
    assert newsletter_text(compressed(passage, query, Models(tmp_path)), "compress") == said[0]


def test_pretraining_teaches_a_bert_what_is_hidden(japanese_bert, tmp_path):
    model, tokenizer = load_checkpoint(japanese_bert, transformers.AutoModelForMaskedLM)
    texts = [f"{letter} " * 192 for letter in "道橋今後"]
    pretrain(model, tokenizer, texts * 8, Schedule(10, 3e-3, 4), tmp_path / "reading.pt")
    ids = torch.tensor(tokenizer(texts)["input_ids"])
    ids[:, 5] = tokenizer.mask_token_id
    assert tokenizer.convert_ids_to_tokens(model(ids).logits[:, 5].argmax(-1)) == list("道橋今後")


def test_pretraining_comes_before_the_rest(
    english_t5, japanese_bert, council_day, sheet, json_file, tmp_path
):
    corpus = read_corpus([SAMPLE, council_day], [json_file(sheet)])
    for what, base in ("plain", str(english_t5)), ("tagger", japanese_bert):
        train(what, corpus, tmp_path, models=Models(), base=base, epochs=1, pretrain=1)
        assert Models(tmp_path).folder(what) == tmp_path / what
    assert {"reading", "encoder-reading"} < {file.stem for file in tmp_path.glob("*/*.pt")}


def test_trimming_keeps_what_the_encoder_makes_of_japanese():
    model, tokenizer = load_checkpoint(DEFAULT_BASE, transformers.AutoModel)
    text = "今後も道路の整備を進めてまいります。"
    before = model(torch.tensor([tokenizer.encode(text)])).last_hidden_state
    small = trimmed(model, tokenizer, [text])
    assert len(small) == model.config.vocab_size < 20_000
    assert torch.equal(model(torch.tensor([small.encode(text)])).last_hidden_state, before)


def test_resumed_training_ends_where_unbroken_training_does(tmp_path):
    examples = [Example([n, n + 1, 1], [n, 1]) for n in range(2, 18)]
    schedule, asked = Schedule(epochs=3, rate=1e-2, batch_size=4), []

    def failing_once(epoch):
        asked.append(epoch)
        if asked == [0, 1, 2]:
            raise KeyboardInterrupt
        return examples

    unbroken, resumed = tiny_t5(20), tiny_t5(20)
    fit(unbroken, lambda _: examples, schedule, tmp_path / "unbroken.pt")
    with pytest.raises(KeyboardInterrupt):
        fit(tiny_t5(20), failing_once, schedule, tmp_path / "resumed.pt")
    fit(resumed, failing_once, schedule, tmp_path / "resumed.pt")
    assert torch.equal(resumed.shared.weight, unbroken.shared.weight)
    assert not torch.equal(resumed.shared.weight, tiny_t5(20).shared.weight)


def test_what_is_missing_is_named(english_t5, sheet, json_file, tmp_path):
    nothing, summaries = read_corpus([], []), read_corpus([], [json_file(sheet)])
    for what, corpus, base, message in [
        ("classifier", nothing, None, "Give --minutes, --summaries or --labels"),
        ("plain", nothing, None, "--summaries"),
        ("tagger", summaries, None, "AnswerOriginal"),
        ("plain", summaries, str(english_t5), "Give it --minutes"),
        ("plain", summaries, str(tmp_path), "--base .* cannot load it"),
    ]:
        with pytest.raises(QaBotError, match=message):
            train(what, corpus, tmp_path / "out", models=Models(), base=base)
