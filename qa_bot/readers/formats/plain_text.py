"""Any text with speaker labels: vendors' downloads, the Diet's text, text taken from a PDF."""

from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.pages import from_text
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "text", Rank.ANY_TEXT


def read(source: Source, details: Details) -> list[Meeting] | None:
    return None if source.json is not None else read_transcript(from_text(source.text), details)
