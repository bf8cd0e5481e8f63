"""Speeches to passages, cut at cue phrases."""

from qa_bot.passages.cutting import cut_meeting

__all__ = ["cut_meeting"]
