"""Cutting and linking on labels/alignment.jsonl, the set on which their weights are chosen.

Usage: python -m benchmarks.alignment DATA
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel

from qa_bot import Meeting, read_minutes
from qa_bot.files import read_json_lines
from qa_bot.passages import cut_meeting
from qa_bot.training.labels import Pointer, resolve

LABELS = Path(__file__).parent.parent / "labels" / "alignment.jsonl"


class Label(BaseModel):
    style: str
    start: Pointer
    core: Pointer
    question: Pointer


class Answer(NamedTuple):
    style: str
    start: str
    core: str
    question: str


def labelled_meetings(data: Path) -> list[tuple[Meeting, list[Answer]]]:
    labels = read_json_lines(LABELS, Label)
    texts = iter(resolve([p for row in labels for p in (row.start, row.core, row.question)], data))
    answers = defaultdict(list)
    for row in labels:
        answer = Answer(row.style, next(texts), next(texts), next(texts))
        answers[row.start.file, int(row.start.record[0])].append(answer)
    read = cache(read_minutes)
    return [(read(data / file)[number], its) for (file, number), its in answers.items()]


def judged(meeting: Meeting, answers: list[Answer]) -> Iterator[tuple[bool, bool, int]]:
    """Is each answer a passage of its own, is its question linked, and how long is that?"""
    passages = list(cut_meeting(meeting))
    for answer in answers:
        holders = [passage for passage in passages if answer.core in passage.text]
        others = [other.core for other in answers if other.core != answer.core]
        asked = [passage.question.text for passage in holders if passage.question]
        yield (
            any(answer.start in p.text and not any(o in p.text for o in others) for p in holders),
            any(answer.question in text for text in asked),
            max(map(len, asked), default=0),
        )


def main(data: Path) -> None:
    results = defaultdict(list)
    for meeting, answers in labelled_meetings(data):
        for answer, result in zip(answers, judged(meeting, answers), strict=True):
            results[f"{meeting.council} {answer.style}"].append(result)
            results["all"].append(result)
    print("style | answers | cut | linked | question characters")
    for style, rows in sorted(results.items()):
        cut, linked, length = map(fmean, zip(*rows, strict=True))
        print(f"{style} | {len(rows)} | {cut:.2f} | {linked:.2f} | {length:.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
