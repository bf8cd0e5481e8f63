"""Training the two-model, tagged and plain summarisers."""

import logging
import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from transformers import AutoModelForSeq2SeqLM, PreTrainedTokenizerBase

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import with_digits
from qa_bot.summaries.classifier import Classifier
from qa_bot.summaries.t5 import LONGEST_SUMMARY, PLAIN, SUMMARISED_KINDS, t5_input
from qa_bot.training.checkpoints import load_checkpoint
from qa_bot.training.corpus import Corpus
from qa_bot.training.export import export_summariser
from qa_bot.training.labels import LabelledSummary
from qa_bot.training.loop import SEED, Example, Schedule, fingerprint, fit
from qa_bot.training.pairs import Pair, labelled_pairs, split_pairs
from qa_bot.training.pretraining import BATCH_SIZE, pretrain
from qa_bot.training.synthetic import Synthesiser
from qa_bot.training.vocabulary import transplanted, writes_japanese

DEFAULT_BASE = "google-t5/t5-small"
# For each design, the models that it makes and the tags that each one learns.
DESIGNS: dict[str, dict[str, Collection[str]]] = {
    "two-model": {kind: [kind] for kind in SUMMARISED_KINDS},
    "tagged": {"tagged": SUMMARISED_KINDS},
    "plain": {PLAIN: [PLAIN]},
}
_EPOCHS, _WARM_UP_EPOCHS = 2, 1
_PASSAGES_FOR_VOCABULARY = 12_000
_SUMMARIES_FOR_REPLAY = 400

log = logging.getLogger(__name__)


class SummariserTraining:
    def __init__(
        self,
        corpus: Corpus,
        labelled: Sequence[LabelledSummary],
        classifier: Classifier,
        out: Path,
    ) -> None:
        if not corpus.summaries and not labelled:
            raise QaBotError("A summariser learns from summaries. Give --summaries or --labels.")
        self._corpus = corpus
        self._out = out
        self._real = [
            pair
            for summary in corpus.summaries
            if summary.AnswerOriginal
            for pair in split_pairs(summary, summary.AnswerOriginal, classifier)
        ]
        self._labelled = [pair for row in labelled for pair in labelled_pairs(row, classifier)]
        self._sourceless = [
            (summary.query, classifier.label(normalise(summary.AnswerSummary)))
            for summary in corpus.summaries
            if not summary.AnswerOriginal
        ]
        self._synthesiser = Synthesiser(corpus.passages, self._sourceless)
        log.info(
            "%d real pairs, %d summaries without source", len(self._real), len(self._sourceless)
        )

    def run(
        self, design: str, base: str | None = None, epochs: int | None = None, passes: int = 0
    ) -> None:
        base = self._taught(base or DEFAULT_BASE, epochs or _WARM_UP_EPOCHS, passes)
        for name, tags in DESIGNS[design].items():
            self._fine_tune(name, tags, base, epochs or _EPOCHS)

    def _taught(self, base: str, epochs: int, passes: int) -> str:
        """A copy of `base` that has learnt Japanese and read the minutes, as far as it needs to."""
        model, tokenizer = load_checkpoint(base, AutoModelForSeq2SeqLM, dropout_rate=0.0)
        is_foreign = not writes_japanese(tokenizer)
        if not is_foreign and not passes:
            return base
        if not self._corpus.passages:
            raise QaBotError(f"--base {base} must first read Japanese minutes. Give it --minutes.")
        texts, checkpoints = self._vocabulary_texts(), self._out / "checkpoints"
        folder = checkpoints / f"japanese-{fingerprint(base, epochs, passes, texts)}"
        if not (folder / "tokenizer_config.json").exists():
            schedule = gentle = Schedule(epochs, rate=5e-4)
            if is_foreign:
                tokenizer = transplanted(model, tokenizer, texts)
                # T5's embeddings are large numbers, and these have everything to learn.
                schedule = replace(schedule, rate=1e-3, embedding_rate_factor=60)
            if passes:
                reading = replace(schedule, epochs=passes, batch_size=BATCH_SIZE)
                pretrain(
                    model, tokenizer, self._corpus.reading, reading, checkpoints / "reading.pt"
                )
                schedule = gentle
            fit(
                model,
                lambda epoch: _examples(self._synthesiser.draw(self._sourceless, epoch), tokenizer),
                schedule,
                checkpoints / "warm-up.pt",
            )
            model.save_pretrained(folder)
            tokenizer.save_pretrained(folder)
        return str(folder)

    def _vocabulary_texts(self) -> list[str]:
        passages, summaries = self._corpus.passages, self._corpus.summaries
        sample = random.Random(SEED).sample(passages, min(len(passages), _PASSAGES_FOR_VOCABULARY))
        texts = [passage.text for passage in sample]
        for summary in summaries:
            texts += [summary.QuestionSummary, summary.AnswerSummary, summary.AnswerOriginal or ""]
        return [line for text in texts for line in with_digits(text).split()]

    def _fine_tune(self, name: str, tags: Collection[str], base: str, epochs: int) -> None:
        model, tokenizer = load_checkpoint(base, AutoModelForSeq2SeqLM, dropout_rate=0.0)

        def examples(epoch: int) -> list[Example]:
            # Made-up pairs stay in the mix, or so few real ones are simply learnt by heart.
            count = min(len(self._sourceless), _SUMMARIES_FOR_REPLAY)
            replayed = random.Random(epoch).sample(self._sourceless, count)
            pairs = self._real + self._synthesiser.draw(replayed, -1 - epoch)
            # The newsletter's own wording has the last word.
            is_last = self._real and epoch == epochs - 1
            pairs += self._real + self._labelled[::5] if is_last else self._labelled
            return _examples((pair for pair in pairs if pair.tag in tags), tokenizer)

        if not examples(0):
            raise QaBotError(
                f"The summaries give no pair for the {name} model. "
                "Give more of them, with AnswerOriginal or with the minutes of their days."
            )
        schedule = Schedule(epochs, rate=3e-4, batch_size=16)
        fit(model, examples, schedule, self._out / "checkpoints" / f"{name}.pt")
        export_summariser(model, tokenizer, self._out / name)


def _examples(pairs: Iterable[Pair], tokenizer: PreTrainedTokenizerBase) -> list[Example]:
    return [
        Example(
            tokenizer.encode(t5_input(pair.tag, pair.query, pair.source)),
            tokenizer.encode(pair.target, truncation=True, max_length=LONGEST_SUMMARY),
        )
        for pair in pairs
    ]
