"""Results as JSON on standard output, and progress on standard error."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from qa_bot.records import Answer, Meeting, Passage, Turn

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, default=str))


def print_text(text: str) -> None:
    """Words from minutes must not be able to steer the terminal."""
    print(harmless(text))


def harmless(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("", text)


def progress[T](items: Sequence[T], description: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import Progress

    # Not redirected: rich would otherwise send the results to standard error with the bar.
    with Progress(console=Console(file=sys.stderr, soft_wrap=True), redirect_stdout=False) as bar:
        yield from bar.track(items, description=description)


def turn_json(meeting: Meeting, turn: Turn) -> dict[str, Any]:
    return {
        "council": meeting.council,
        "date": str(meeting.date),
        "meeting": meeting.title,
        "speaker": turn.speaker,
        "role": turn.role,
        "side": turn.side,
        "text": turn.text,
        "url": turn.url or meeting.url,
        "file": turn.file,
        "page": turn.page_at(0),
    }


def passage_json(passage: Passage) -> dict[str, Any]:
    return {
        "id": passage.id,
        "council": passage.council,
        "date": str(passage.date),
        "meeting": passage.meeting,
        "url": passage.url,
        "file": passage.file,
        "page": passage.page,
        "turn": passage.turn,
        "start": passage.start,
        "speaker": passage.speaker,
        "role": passage.role,
        "text": passage.text,
        "questioner": passage.questioner,
        "question": passage.question and asdict(passage.question),
        "agenda": passage.agenda,
        "bills": passage.bills,
        "subject": passage.subject,
        "reported": passage.reported,
        "corrections": list(map(asdict, passage.corrections)),
    }


def answer_json(answer: Answer, id_: object = None) -> dict[str, Any]:
    return {
        "id": id_,
        "found": answer.found,
        "answer": answer.text,
        "claims": [
            {"kind": c.kind, "text": c.text, "quote": c.quote, "passage": c.passage.id}
            for c in answer.claims
        ],
        "passages": [passage_json(hit.passage) | {"score": hit.score} for hit in answer.hits],
    }
