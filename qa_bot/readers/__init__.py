"""Files to meetings. `formats/` has a module per format; the rest is what they share."""

from qa_bot.readers.details import Details
from qa_bot.readers.minutes import SAMPLE, SAMPLE_COUNCIL, Reading, read_each, read_minutes
from qa_bot.readers.sources import minutes_files

__all__ = [
    "SAMPLE",
    "SAMPLE_COUNCIL",
    "Details",
    "Reading",
    "minutes_files",
    "read_each",
    "read_minutes",
]
