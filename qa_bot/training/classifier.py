"""Fine-tuning a BERT to label sentences."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from transformers import AutoModelForSequenceClassification

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import normalise
from qa_bot.records import Sentence
from qa_bot.summaries.classifier import KINDS, classifier_input
from qa_bot.summaries.models import CLASSIFIER
from qa_bot.summaries.pieces import Pieces
from qa_bot.training.checkpoints import load_checkpoint
from qa_bot.training.export import export_classifier, save_tokenizer
from qa_bot.training.loop import Example, Schedule, fit
from qa_bot.training.vocabulary import trimmed, writes_japanese

DEFAULT_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_EPOCHS = 4
# Narrow encoders take a higher rate than BERT-base, whose usual 5e-5 this gives.
_RATE_TIMES_WIDTH = 5e-5 * 768


def train_classifier(
    labelled: Sequence[Sentence],
    texts: Sequence[str],
    out: Path,
    base: str | None = None,
    epochs: int | None = None,
) -> None:
    """`texts` are more of the same language: they decide which of the base's pieces are kept."""
    base = base or DEFAULT_BASE
    model, tokenizer = load_checkpoint(
        base,
        AutoModelForSequenceClassification,
        num_labels=len(KINDS),
        ignore_mismatched_sizes=True,
    )
    if not writes_japanese(tokenizer):
        raise QaBotError(
            f"--base {base} cannot read Japanese. Give a Japanese or multilingual one."
        )
    corpus = [normalise(text) for text in (*texts, *(sentence.text for sentence in labelled))]
    tokenizer = trimmed(model, tokenizer, corpus)
    with tempfile.TemporaryDirectory() as folder:
        save_tokenizer(tokenizer, Path(folder))
        pieces = Pieces(Path(folder))
    examples = [
        Example(classifier_input(pieces, sentence.text), [KINDS.index(sentence.kind)])
        for sentence in labelled
    ]
    rate = _RATE_TIMES_WIDTH / max(model.config.hidden_size, 384)
    schedule = Schedule(epochs or _EPOCHS, rate)
    fit(model, lambda _: examples, schedule, out / "checkpoints" / f"{CLASSIFIER}.pt")
    export_classifier(model, tokenizer, out / CLASSIFIER)
