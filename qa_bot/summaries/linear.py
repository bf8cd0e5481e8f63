"""A logistic model over named features, stored as JSON."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from qa_bot.files import read_json, shaped

Features = Mapping[str, float]
BIAS = ""


@dataclass(frozen=True)
class Linear:
    weights: dict[str, float]

    @classmethod
    def load(cls, folder: Path) -> Linear:
        return cls(shaped(read_json(folder / "model.json"), dict[str, float]))

    def probability(self, features: Features) -> float:
        weighted = (self.weights.get(name, 0.0) * value for name, value in features.items())
        return (1 + math.tanh((self.weights[BIAS] + sum(weighted)) / 2)) / 2
