"""Continued pre-training: a model reads minutes with spans hidden, and restores them."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from qa_bot.errors import QaBotError
from qa_bot.training.loop import IGNORED_LABEL, SEED, Example, Schedule, fit

BATCH_SIZE = 128
_CHUNK = 192  # pieces
_PIECES_PER_SPAN, _LONGEST_SPAN = 12, 4
_TEXTS_AT_ONCE = 5000


def pretrain(
    model: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    texts: Sequence[str],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """A BERT names the hidden pieces; a T5 writes the whole text out, and so learns to copy."""
    chunks = list(_chunks(tokenizer, texts))
    if not chunks:
        raise QaBotError("--pretrain needs more minutes to read. Give them with --minutes.")
    frame = tokenizer.encode("")
    start, end = frame[:-1], frame[-1:]
    # A trimmed or transplanted vocabulary has no mask, and minutes hardly ever need <unk>.
    mask = tokenizer.get_vocab()[str(tokenizer.mask_token or tokenizer.unk_token or "<unk>")]

    def example(chunk: list[int], chance: random.Random) -> Example:
        source, hidden = list(chunk), [IGNORED_LABEL] * len(chunk)
        for span in _spans(chance):
            hidden[span] = chunk[span]
            source[span] = [mask] * (span.stop - span.start)
        if model.config.is_encoder_decoder:
            return Example(source + end, chunk + end)
        targets = [IGNORED_LABEL] * len(start) + hidden + [IGNORED_LABEL]
        return Example(start + source + end, targets)

    def examples(epoch: int) -> list[Example]:
        chance = random.Random(SEED + epoch)
        return [example(chunk, chance) for chunk in chunks]

    fit(model, examples, schedule, checkpoint)


def _chunks(tokenizer: PreTrainedTokenizerBase, texts: Sequence[str]) -> Iterator[list[int]]:
    pending: list[int] = []
    for first in range(0, len(texts), _TEXTS_AT_ONCE):
        some = list(texts[first : first + _TEXTS_AT_ONCE])
        for ids in tokenizer(some, add_special_tokens=False, verbose=False)["input_ids"]:
            pending += ids
            while len(pending) >= _CHUNK:
                yield pending[:_CHUNK]
                del pending[:_CHUNK]


def _spans(chance: random.Random) -> Iterator[slice]:
    for cell in range(0, _CHUNK, _PIECES_PER_SPAN):
        length = 1 + int(chance.random() * _LONGEST_SPAN)
        start = cell + int(chance.random() * (_PIECES_PER_SPAN - length + 1))
        yield slice(start, start + length)
