"""The paper's comparisons: each method, and each selector over α.

Usage: python -m benchmarks.paper_table GOLD_SHEET INDEX MODELS
MODELS holds the tagged and plain summarisers.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from qa_bot import Bot
from qa_bot.evaluation.runs import run_sheet
from qa_bot.evaluation.scores import score_run
from qa_bot.files import write_json

METHODS = ("last1", "paper-plain", "paper-tagged", "paper", "t5", "compress")
ALPHAS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


def main(gold: Path, index: str, models: str, scratch: Path) -> None:
    def scored(bot: Bot, method: str, name: str) -> dict:
        write_json(scratch / name, run_sheet(bot, gold, method))
        return score_run(scratch / name, gold, against=scratch / METHODS[0])

    bot = Bot.open(index, models=models)
    print("method | recall | precision | f | standard error | characters | p against last1")
    for method in METHODS:
        report = scored(bot, method, method)
        keys = "recall", "precision", "f", "f_standard_error", "mean_characters"
        print(method, *(report[key] for key in keys), report["against"]["p"], sep=" | ")
    print("f of compress, by α", *ALPHAS, sep=" | ")
    for selector in ("bm25", "sentence-transformers"):
        bot = Bot.open(index, models=models, selector=selector)
        scores = (scored(replace(bot, alpha=alpha), "compress", "run")["f"] for alpha in ALPHAS)
        print(selector, *scores, sep=" | ")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2], sys.argv[3], Path(folder))
