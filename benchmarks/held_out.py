"""Summaries of the training days that no shipped model saw: the set on which to make choices.

Usage: python -m benchmarks.held_out DATA [MODELS]
"""

import datetime
import sys
import time
from pathlib import Path
from statistics import fmean, median

from qa_bot import Passage
from qa_bot.evaluation.rouge import rouge_1
from qa_bot.evaluation.runs import newsletter_text
from qa_bot.evaluation.sheets import read_sheet
from qa_bot.japanese.numerals import with_digits
from qa_bot.summaries.methods import METHODS
from qa_bot.summaries.models import Models
from qa_bot.training.pairs import Summary

DAYS = ("2012-09-26", "2012-11-30", "2019-06-11", "2019-06-12", "2019-12-10", "2019-12-11")


def source_of(item: Summary) -> Passage:
    day = datetime.date.fromisoformat(item.Date)
    return Passage("", 0, 0, item.AnswerOriginal or "", "東京都", day, "", None, None, None, None)


def main(data: Path, models: Models) -> None:
    sheet = read_sheet(data / "ntcir/train_pairs.json", Summary)
    items = [item for _, item in sheet if item.Date in DAYS]
    print(f"{len(items)} items\nmethod | f | characters | claims that are a source sentence | ms")
    for method in ("last1", "paper", "t5", "compress"):
        answers, seconds = [], []
        for item in items:
            # The sentences' kinds would otherwise be left over from the last method.
            models.classifier.kind_of.cache_clear()
            start = time.perf_counter()
            answers.append(METHODS[method](source_of(item), item.query, models))
            seconds.append(time.perf_counter() - start)
        texts = [newsletter_text(claims, method) for claims in answers]
        f = fmean(rouge_1(t, item.AnswerSummary).f for t, item in zip(texts, items, strict=True))
        claims = [claim for claims in answers for claim in claims]
        verbatim = fmean(with_digits(claim.text) in with_digits(claim.quote) for claim in claims)
        length, took = fmean(map(len, texts)), 1000 * median(seconds)
        print(f"{method} | {f:.3f} | {length:.0f} | {verbatim:.2f} | {took:.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Models(*sys.argv[2:]))
