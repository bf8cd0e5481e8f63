"""The user's minutes and summaries, read for training."""

import datetime
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qa_bot.evaluation.sheets import read_sheet
from qa_bot.files import blaming
from qa_bot.index import Index, add_meetings
from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.normalise import normalise
from qa_bot.passages import cut_meeting
from qa_bot.readers import minutes_files, read_minutes
from qa_bot.records import Meeting, Passage
from qa_bot.training.pairs import Summary, find_source


@dataclass(frozen=True)
class Corpus:
    passages: list[Passage]
    summaries: list[Summary]  # with AnswerOriginal wherever it was given or could be found

    @cached_property
    def reading(self) -> list[str]:
        """Each question and answer once, as spoken, for pre-training."""
        said = (part for p in self.passages for part in (p.question, p) if part)
        return list(dict.fromkeys(normalise(part.text) for part in said))


def read_corpus(
    minutes: Sequence[Path], sheets: Sequence[Path], held_out: Collection[datetime.date] = ()
) -> Corpus:
    summaries = _read_summaries(sheets, held_out)
    meetings = [
        meeting
        for path in minutes_files(minutes)
        for meeting in read_minutes(path)
        if meeting.date not in held_out
    ]
    _add_sources(summaries, meetings)
    return Corpus([passage for meeting in meetings for passage in cut_meeting(meeting)], summaries)


def _read_summaries(sheets: Sequence[Path], held_out: Collection[datetime.date]) -> list[Summary]:
    """One of each: a summary that stands in two sheets keeps the copy that has its source."""
    unique: dict[tuple[datetime.date, str], Summary] = {}
    for sheet in sheets:
        for number, (_, summary) in enumerate(read_sheet(sheet, Summary), 1):
            with blaming(f"{sheet}, item {number}"):
                day = parse_date(summary.Date)
            key = day, summary.AnswerSummary.strip()
            is_usable = summary.AnswerSummary.strip() and summary.QuestionSummary.strip()
            if is_usable and day not in held_out and (summary.AnswerOriginal or key not in unique):
                unique[key] = summary
    return list(unique.values())


def _add_sources(summaries: list[Summary], meetings: list[Meeting]) -> None:
    sourceless = [summary for summary in summaries if not summary.AnswerOriginal]
    days = {parse_date(summary.Date) for summary in sourceless}
    if of_those_days := [meeting for meeting in meetings if meeting.date in days]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            add_meetings(folder, of_those_days)
            index = Index(folder)
            for summary in sourceless:
                summary.AnswerOriginal = find_source(summary, index)
