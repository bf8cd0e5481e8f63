"""Files to meetings, a module per format."""

from qa_bot.readers.details import Details
from qa_bot.readers.minutes import SAMPLE, SAMPLE_COUNCIL, minutes_files, read_minutes

__all__ = ["SAMPLE", "SAMPLE_COUNCIL", "Details", "minutes_files", "read_minutes"]
