"""The BERT that the classifier and the tagger start from."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from transformers import AutoModelForMaskedLM, PreTrainedModel, PreTrainedTokenizerBase

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import normalise
from qa_bot.summaries.pieces import Pieces
from qa_bot.training.checkpoints import load_checkpoint
from qa_bot.training.export import save_tokenizer
from qa_bot.training.loop import Schedule, fingerprint
from qa_bot.training.pretraining import BATCH_SIZE, pretrain
from qa_bot.training.vocabulary import trimmed, writes_japanese

DEFAULT_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Narrow encoders take a higher rate than BERT-base, whose usual 5e-5 this gives.
_RATE_TIMES_WIDTH = 5e-5 * 768
_PRETRAINING_RATE_FACTOR = 6


class Encoder(NamedTuple):
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    pieces: Pieces  # the tokeniser as serving will load it
    rate: float


def load_encoder(
    base: str | None, auto_class: Any, texts: Sequence[str], **settings: object
) -> Encoder:
    """`texts` decide which of a multilingual base's pieces are kept."""
    base = base or DEFAULT_BASE
    model, tokenizer = load_checkpoint(base, auto_class, ignore_mismatched_sizes=True, **settings)
    if not writes_japanese(tokenizer):
        raise QaBotError(
            f"--base {base} cannot read Japanese. Give a Japanese or multilingual one."
        )
    tokenizer = trimmed(model, tokenizer, [normalise(text) for text in texts])
    with tempfile.TemporaryDirectory() as folder:
        save_tokenizer(tokenizer, Path(folder))
        pieces = Pieces(Path(folder))
    return Encoder(model, tokenizer, pieces, _RATE_TIMES_WIDTH / max(model.config.hidden_size, 384))


def pretrained_encoder(
    base: str | None, texts: Sequence[str], reading: Sequence[str], passes: int, out: Path
) -> str:
    """The folder of a copy of `base` that has read the minutes."""
    folder = out / "checkpoints" / f"encoder-{fingerprint(base, passes, texts, reading)}"
    if not (folder / "tokenizer_config.json").exists():
        model, tokenizer, _, rate = load_encoder(base, AutoModelForMaskedLM, texts)
        schedule = Schedule(passes, _PRETRAINING_RATE_FACTOR * rate, BATCH_SIZE)
        pretrain(model, tokenizer, reading, schedule, out / "checkpoints" / "encoder-reading.pt")
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
    return str(folder)
