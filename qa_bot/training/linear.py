"""Fitting and saving a logistic model."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from qa_bot.files import write_json
from qa_bot.summaries.linear import BIAS, Features, Linear

_SMALLEST_WEIGHT = 0.005


def fit_linear(
    rows: Sequence[Features],
    labels: Sequence[bool],
    row_weights: Sequence[float] | None = None,
    penalty: float = 1.0,
) -> Linear:
    columns = DictVectorizer()
    model = LogisticRegression(alpha=penalty, max_iter=500)
    model.fit(columns.fit_transform(rows), labels, row_weights)
    weights = zip(columns.feature_names_, model.coef_[0].round(3).tolist(), strict=True)
    kept = {name: weight for name, weight in weights if abs(weight) >= _SMALLEST_WEIGHT}
    return Linear({BIAS: round(float(model.intercept_[0]), 3)} | kept)


def save_linear(model: Linear, folder: Path) -> None:
    write_json(folder / "model.json", model.weights)
