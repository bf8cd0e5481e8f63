"""The BERT that labels sentences progress, plan, view, fact or other."""

import os
from functools import lru_cache
from pathlib import Path

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.sentences import split_sentences
from qa_bot.records import Kind, Sentence
from qa_bot.summaries.pieces import Pieces

KINDS = tuple(Kind)
_LONGEST_INPUT = 96


def classifier_input(pieces: Pieces, sentence: str) -> list[int]:
    """A long sentence loses its start: Japanese puts tense and intent at the end."""
    first, *rest = pieces.ids(normalise(sentence[-10 * _LONGEST_INPUT :]).strip())
    return [first, *rest[1 - _LONGEST_INPUT :]]


class Classifier:
    def __init__(self, folder: Path) -> None:
        # onnxruntime reports to Microsoft unless told not to before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # Spinning threads would hold the cores that the summarisers need next.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )
        self._pieces = Pieces(folder)
        self.kind_of = lru_cache(maxsize=10_000)(self._predict)

    def label(self, text: str) -> list[Sentence]:
        return [Sentence(sentence, self.kind_of(sentence)) for sentence in split_sentences(text)]

    def _predict(self, sentence: str) -> Kind:
        # One at a time: int8 scales are shared by a batch, so neighbours would sway a label.
        inputs = {"input_ids": [classifier_input(self._pieces, sentence)]}
        return KINDS[self._session.run(None, inputs)[0].argmax()]
