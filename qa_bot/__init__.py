"""Answers from Japanese council minutes: what has been done, what is promised, in whose words."""

from qa_bot.bot import Bot
from qa_bot.errors import QaBotError
from qa_bot.index import add_meetings, remove_meetings
from qa_bot.readers import SAMPLE, Details, Reading, minutes_files, read_each, read_minutes
from qa_bot.records import (
    Answer,
    Claim,
    Correction,
    Hit,
    Kind,
    Meeting,
    Passage,
    Question,
    Side,
    Turn,
)

__all__ = [
    "SAMPLE",
    "Answer",
    "Bot",
    "Claim",
    "Correction",
    "Details",
    "Hit",
    "Kind",
    "Meeting",
    "Passage",
    "QaBotError",
    "Question",
    "Reading",
    "Side",
    "Turn",
    "add_meetings",
    "minutes_files",
    "read_each",
    "read_minutes",
    "remove_meetings",
]
