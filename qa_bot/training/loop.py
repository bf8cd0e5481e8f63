"""One resumable training loop for every model."""

import hashlib
import logging
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel

SEED = 0
IGNORED_LABEL = -100
_WARM_UP_SHARE = 0.04
_SECONDS_BETWEEN_SAVES = 120

log = logging.getLogger(__name__)


class Example(NamedTuple):
    source: list[int]
    target: list[int]


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    batch_size: int = 32
    embedding_rate_factor: float = 1.0


def fit(
    model: PreTrainedModel,
    examples_of_epoch: Callable[[int], Sequence[Example]],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """Train in place. A checkpoint left by the same base, data and schedule is taken up."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.nn.Module.to(model, device).train()
    optimizer = _optimizer(model, schedule)
    rates = [group["lr"] for group in optimizer.param_groups]
    examples_of_epoch = lru_cache(maxsize=1)(examples_of_epoch)
    identity = fingerprint(model.name_or_path, schedule, examples_of_epoch(0))
    first_epoch, first_step = _resume(checkpoint, identity, model, optimizer)
    saved_at, losses = time.monotonic(), []
    for epoch in range(first_epoch, schedule.epochs):
        batches = _batches(examples_of_epoch(epoch), schedule.batch_size, epoch)
        for step in range(first_step if epoch == first_epoch else 0, len(batches)):
            done = (epoch + (step + 0.5) / len(batches)) / schedule.epochs
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / _WARM_UP_SHARE, (1 - done) / (1 - _WARM_UP_SHARE))
            torch.manual_seed(SEED + 1_000_000 * epoch + step)
            losses.append(_step(model, optimizer, batches[step], device))
            if step + 1 == len(batches) or time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                _save(checkpoint, identity, model, optimizer, (epoch, step + 1))
                loss = sum(losses) / len(losses)
                log.info("%s: %.0f%% trained, loss %.3f", checkpoint.stem, 100 * done, loss)
                saved_at, losses = time.monotonic(), []
    torch.nn.Module.to(model, "cpu").eval()


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _optimizer(model: PreTrainedModel, schedule: Schedule) -> torch.optim.Optimizer:
    embeddings = model.get_input_embeddings().weight
    rest = [parameter for parameter in model.parameters() if parameter is not embeddings]
    groups = [
        {"params": rest, "lr": schedule.rate},
        {"params": [embeddings], "lr": schedule.rate * schedule.embedding_rate_factor},
    ]
    return torch.optim.AdamW(groups, weight_decay=0.0, fused=True)


def _batches(examples: Sequence[Example], size: int, epoch: int) -> list[list[Example]]:
    """Examples of like length go together, so that little time is spent on padding."""
    chance = random.Random(SEED + epoch)
    ordered = sorted(examples, key=lambda example: len(example.source) + chance.uniform(0, 6))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    chance.shuffle(batches)
    return batches


def _step(
    model: PreTrainedModel,
    optimizer: torch.optim.Optimizer,
    batch: list[Example],
    device: torch.device,
) -> float:
    def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], True, filler).to(device)

    with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
        loss = model(
            input_ids=padded([example.source for example in batch], model.config.pad_token_id or 0),
            attention_mask=padded([[1] * len(example.source) for example in batch], 0),
            labels=padded([example.target for example in batch], IGNORED_LABEL),
        ).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()


def _has_bfloat16(device: torch.device) -> bool:
    """Where the hardware lacks it, bfloat16 is emulated and far slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _resume(
    checkpoint: Path, identity: str, model: PreTrainedModel, optimizer: torch.optim.Optimizer
) -> tuple[int, int]:
    state = torch.load(checkpoint, map_location="cpu") if checkpoint.exists() else {}
    if state.get("identity") != identity:
        return 0, 0
    model.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    log.info("%s: resuming", checkpoint.stem)
    return state["position"]


def _save(
    checkpoint: Path,
    identity: str,
    model: PreTrainedModel,
    optimizer: torch.optim.Optimizer,
    position: tuple[int, int],
) -> None:
    weights = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    draft = checkpoint.with_suffix(".draft")
    torch.save({"identity": identity, "position": position, **weights}, draft)
    draft.replace(checkpoint)
