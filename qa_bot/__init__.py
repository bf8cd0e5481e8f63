"""Answers from Japanese council minutes: what has been done, what is promised, in whose words."""

from qa_bot.bot import Bot
from qa_bot.errors import QaBotError
from qa_bot.index import add_meetings
from qa_bot.readers import SAMPLE, Details, minutes_files, read_minutes
from qa_bot.records import Answer, Claim, Hit, Kind, Meeting, Passage, Side, Turn

__all__ = [
    "SAMPLE",
    "Answer",
    "Bot",
    "Claim",
    "Details",
    "Hit",
    "Kind",
    "Meeting",
    "Passage",
    "QaBotError",
    "Side",
    "Turn",
    "add_meetings",
    "minutes_files",
    "read_minutes",
]
