"""Finding and declining on labels/questions.jsonl, the set on which their settings are chosen.

Usage: python -m benchmarks.questions DATA
"""

import sys
import tempfile
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from qa_bot import Bot, add_meetings, read_minutes
from qa_bot.files import read_json_lines
from qa_bot.records import Filters, Query
from qa_bot.selection.declining import coverage
from qa_bot.selection.questions import inherited_topic
from qa_bot.training.labels import Pointer, resolve

QUESTIONS = Path(__file__).parent.parent / "labels" / "questions.jsonl"


class Question(BaseModel):
    council: str
    question: str
    history: list[str]
    evidence: Pointer | None


def main(data: Path, index: str) -> None:
    questions = read_json_lines(QUESTIONS, Question)
    pointers = [question.evidence for question in questions if question.evidence]
    evidence = iter(resolve([*pointers], data))
    files = sorted({pointer.file for pointer in pointers})
    add_meetings(index, (meeting for file in files for meeting in read_minutes(data / file)))
    bot = Bot.open(index)
    answerable, unanswerable = [], []
    for asked in questions:
        query = Query(asked.question, inherited_topic(asked.question, asked.history))
        passages = [hit.passage for hit in bot.select(query, Filters(asked.council))]
        covered = coverage(passages[0], query, bot.index.search)
        if asked.evidence:
            quote = next(evidence)
            answerable.append(([quote in passage.text for passage in passages], covered))
        else:
            unanswerable.append(covered)
    print(f"top 1: {fmean(holds[0] for holds, _ in answerable):.3f}")
    print(f"top 5: {fmean(any(holds) for holds, _ in answerable):.3f}")
    print("least coverage | answered rightly | right when answered | unanswerable declined")
    for least in (0, 0.4, 0.5, 0.55, 0.6, 0.7, 0.8):
        given = [holds[0] for holds, covered in answerable if covered >= least]
        wrongly = sum(covered >= least for covered in unanswerable)
        right, precision = sum(given) / len(answerable), sum(given) / (len(given) + wrongly)
        print(f"{least} | {right:.2f} | {precision:.2f} | {1 - wrongly / len(unanswerable):.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), folder)
