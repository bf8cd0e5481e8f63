"""A fine-tuned BERT, run with onnxruntime."""

import os
from pathlib import Path
from typing import Any

from qa_bot.summaries.pieces import Pieces


class Bert:
    def __init__(self, folder: Path) -> None:
        # onnxruntime reports to Microsoft unless told not to before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        # Spinning threads would hold the cores that the next model needs.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )
        self.pieces = Pieces(folder)

    def logits(self, ids: list[int]) -> Any:
        # One input at a time: int8 scales are shared by a batch, so neighbours would sway it.
        return self._session.run(None, {"input_ids": [ids]})[0][0]
