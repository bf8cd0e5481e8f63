"""What `qa-bot train` does."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qa_bot.errors import QaBotError
from qa_bot.japanese.sentences import split_sentences
from qa_bot.records import Sentence
from qa_bot.summaries.models import CLASSIFIER, TAGGER, Models
from qa_bot.training.classifier import train_classifier
from qa_bot.training.corpus import Corpus, read_corpus
from qa_bot.training.encoders import pretrained_encoder
from qa_bot.training.labels import read_labelled_summaries, read_labels
from qa_bot.training.loop import SEED
from qa_bot.training.summarisers import SummariserTraining
from qa_bot.training.tagger import train_tagger
from qa_bot.training.verifier import train_verifier

__all__ = ["read_corpus", "read_labelled_summaries", "read_labels", "train", "train_verifier"]

_SENTENCES_TO_LABEL = 10_000

log = logging.getLogger(__name__)


def train(
    what: str,
    corpus: Corpus,
    out: Path,
    *,
    models: Models,
    base: str | None = None,
    epochs: int | None = None,
    labelled: Sequence[Any] = (),
    pretrain: int = 0,
) -> None:
    """Write a model under `out`. `labelled` is sentences for the classifier, or else summaries.

    `pretrain` is how many times the base first reads the minutes.
    """
    texts = [passage.text for passage in corpus.passages][::5]
    texts += [summary.AnswerSummary for summary in corpus.summaries]
    if pretrain and what in (CLASSIFIER, TAGGER):
        base = pretrained_encoder(base, texts, corpus.reading, pretrain, out)
    if what == CLASSIFIER:
        train_classifier(labelled or _labelled_by(models, corpus), texts, out, base, epochs)
    elif what == TAGGER:
        train_tagger(corpus.summaries, labelled, texts, out, base, epochs)
    else:
        training = SummariserTraining(corpus, labelled, models.classifier, out)
        training.run(what, base, epochs, pretrain)
    log.info("Trained. Use it with --models %s", out)


def _labelled_by(models: Models, corpus: Corpus) -> list[Sentence]:
    """With no labels of the user's, the present classifier teaches the new one."""
    texts = [p.text for p in corpus.passages] + [s.AnswerSummary for s in corpus.summaries]
    sentences = list(dict.fromkeys(s for text in texts for s in split_sentences(text)))
    if not sentences:
        raise QaBotError("There is nothing to learn from. Give --minutes, --summaries or --labels.")
    chosen = random.Random(SEED).sample(sentences, min(len(sentences), _SENTENCES_TO_LABEL))
    return [Sentence(sentence, models.classifier.kind_of(sentence)) for sentence in chosen]
