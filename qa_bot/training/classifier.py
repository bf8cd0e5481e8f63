"""Fine-tuning a BERT to label sentences."""

from collections.abc import Sequence
from pathlib import Path

from transformers import AutoModelForSequenceClassification

from qa_bot.records import Sentence
from qa_bot.summaries.classifier import KINDS, classifier_input
from qa_bot.summaries.models import CLASSIFIER
from qa_bot.training.encoders import load_encoder
from qa_bot.training.export import export_bert, replacing
from qa_bot.training.loop import Example, Schedule, fit

_EPOCHS = 4


def train_classifier(
    labelled: Sequence[Sentence],
    texts: Sequence[str],
    out: Path,
    base: str | None = None,
    epochs: int | None = None,
) -> None:
    """`texts` are more of the same language, for the vocabulary."""
    model, tokenizer, pieces, rate = load_encoder(
        base,
        AutoModelForSequenceClassification,
        [*texts, *(sentence.text for sentence in labelled)],
        num_labels=len(KINDS),
    )
    examples = [
        Example(classifier_input(pieces, sentence.text), [KINDS.index(sentence.kind)])
        for sentence in labelled
    ]
    schedule = Schedule(epochs or _EPOCHS, rate)
    fit(model, lambda _: examples, schedule, out / "checkpoints" / f"{CLASSIFIER}.pt")
    with replacing(out / CLASSIFIER) as draft:
        export_bert(model, tokenizer, draft)
