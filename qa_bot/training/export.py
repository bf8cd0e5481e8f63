"""Saving trained models as int8 files that run without torch."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
from ctranslate2.converters import TransformersConverter
from transformers import PreTrainedModel, PreTrainedTokenizerBase, PreTrainedTokenizerFast


def export_bert(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import quantize_dynamic

    program = torch.onnx.export(
        _Logits(model).eval(),
        (torch.ones(1, 8, dtype=torch.long),),
        input_names=["input_ids"],
        dynamic_shapes=({1: torch.export.Dim.DYNAMIC},),
        verbose=False,
    )
    assert program is not None
    graph = program.model_proto
    _strip_notes(graph)
    # Seven-bit weights, because eight overflow on CPUs without VNNI.
    quantize_dynamic(graph, folder / "model.onnx", per_channel=True, reduce_range=True)
    save_tokenizer(tokenizer, folder)


def export_summariser(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path
) -> None:
    with replacing(folder) as draft, tempfile.TemporaryDirectory() as checkpoint:
        model.save_pretrained(checkpoint)
        tokenizer.save_pretrained(checkpoint)
        TransformersConverter(checkpoint).convert(str(draft), quantization="int8", force=True)
        save_tokenizer(tokenizer, draft)


def save_tokenizer(tokenizer: PreTrainedTokenizerBase, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if isinstance(tokenizer, PreTrainedTokenizerFast):
        tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    else:
        tokenizer.save_pretrained(folder)


class _Logits(torch.nn.Module):
    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=input_ids).logits


def _strip_notes(model: onnx.ModelProto) -> None:
    """The exporter's notes hold local paths, and shapes that the quantiser disputes."""
    graph = model.graph
    graph.ClearField("value_info")
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer]
    for part in parts:
        part.ClearField("metadata_props")
        part.ClearField("doc_string")


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """A folder to fill; the earlier model stays until the new one is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        yield draft
        if folder.exists():
            folder.rename(Path(scratch, "earlier"))
        shutil.move(draft, folder)
