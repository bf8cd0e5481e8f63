"""Meetings to passages, each linked to its question, and to the outcomes of their votes."""

from qa_bot.passages.meetings import cut_meeting
from qa_bot.passages.outcomes import outcomes_of

__all__ = ["cut_meeting", "outcomes_of"]
