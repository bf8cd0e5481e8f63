"""Loading the Hugging Face checkpoint that training starts from."""

from typing import Any

import torch
from transformers import AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from qa_bot.errors import QaBotError
from qa_bot.training.loop import SEED


def load_checkpoint(
    name: str, auto_class: Any, **settings: object
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    torch.manual_seed(SEED)  # a new head starts from the same weights every time
    try:
        model = auto_class.from_pretrained(name, dtype=torch.float32, **settings)
        return model, AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError, TypeError, ImportError) as error:
        raise QaBotError(
            f"--base {name}: cannot load it ({str(error).splitlines()[0]}). Give a Hugging Face "
            "name or folder: a BERT for the classifier, a T5 for a summariser."
        ) from error
