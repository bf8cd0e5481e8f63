"""How well `verify` and the strict guard tell true summaries from false ones.

Usage: python -m benchmarks.verification DATA [SEED]
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.corruptions import CORRUPTIONS
from qa_bot.evaluation.sheets import read_sheet
from qa_bot.evaluation.verdicts import Answered
from qa_bot.japanese.terms import terms
from qa_bot.summaries.parts import parts_of
from qa_bot.summaries.shortening import best_cut, wordings
from qa_bot.summaries.verification import Case, is_true_answer, passes_guard
from qa_bot.training.labels import read_labelled_summaries
from qa_bot.training.verifier import examples_from, fit_head, read_judged

LABELS = Path(__file__).parent.parent / "labels/summaries.jsonl"
LABELLED_SAMPLE = 600

Judge = Callable[[Case], bool]


def cross_validated(judged: Sequence[tuple[Case, bool]]) -> Judge:
    """`verify`, with a head that never saw the day of the case before it."""
    examples = examples_from(judged)
    days = {case.day for case, _ in judged}
    heads = {day: fit_head([e for e in examples if e.day != day]) for day in days}
    whole = fit_head(examples)
    return lambda case: is_true_answer(case, heads.get(case.day, whole))


def labelled_claims(data: Path, chance: Random) -> list[tuple[Case, str]]:
    """Each with the sentence that it shortens."""
    return [
        (Case(summary.source, claim.text, summary.query, summary.council), claim.sentence)
        for summary in chance.sample(read_labelled_summaries(LABELS, data), LABELLED_SAMPLE)
        for claim in summary.claims
    ]


def as_cut(case: Case, sentence: str) -> Case:
    """The nearest claim that the guard allows. Too few free summaries pass it to measure it by."""
    said, wanted = parts_of(sentence, case.council), set(terms(case.summary))
    gains = [1.0 if wanted.intersection(terms(part.text)) else -1.0 for part in said]
    return replace(case, summary=wordings(said, best_cut(said, gains)[1])[0])


def report(name: str, cases: Sequence[Case], judges: dict[str, Judge], chance: Random) -> None:
    """Each judge is shown corruptions only of the summaries that it accepted."""
    outcomes: dict[str, dict[str, list[bool]]] = {
        row: defaultdict(list) for row in ("accepted", *CORRUPTIONS)
    }
    for case in cases:
        corrupted = {kind: corrupt(case, chance) for kind, corrupt in CORRUPTIONS.items()}
        for judge, accepts in judges.items():
            outcomes["accepted"][judge].append(is_accepted := accepts(case))
            for kind, summary in corrupted.items():
                if is_accepted and summary:
                    outcomes[kind][judge].append(not accepts(replace(case, summary=summary)))
    print(f"\n{name} | {' | '.join(judges)}")
    for row, by_judge in outcomes.items():
        label = f"{row}, rejected" if row in CORRUPTIONS else row
        print(label, *(share(by_judge[judge]) for judge in judges), sep=" | ")


def share(truths: Sequence[bool]) -> str:
    return f"{fmean(truths):.3f} ({sum(truths)}/{len(truths)})" if truths else "none"


def main(data: Path, seed: int = 1) -> None:
    judged = read_judged(data / "ntcir/train_verification.json")
    verify = cross_validated(judged)
    verdicts = [(verify(case), is_true) for case, is_true in judged]
    print("leaving one day out")
    print("accuracy |", share([verdict == is_true for verdict, is_true in verdicts]))
    print("true answers accepted |", share([verdict for verdict, is_true in verdicts if is_true]))
    judges, chance = {"strict guard": passes_guard, "verify": verify}, Random(seed)
    human = [item.case for _, item in read_sheet(data / "ntcir/train_pairs.json", Answered)]
    report("human summaries", human, judges, chance)
    claims = labelled_claims(data, chance)
    report("model-labelled claims", [case for case, _ in claims], judges, chance)
    report("the same claims as cuts", [as_cut(*claim) for claim in claims], judges, chance)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
