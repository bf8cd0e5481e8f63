"""Any text with speaker labels: vendors' downloads, the Diet's text, text taken from a PDF."""

import re

from qa_bot.errors import QaBotError
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.pages import from_text
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "text", Rank.ANY_TEXT
_JSON_KEY = re.compile(r'"\w{1,40}"\s?:')


def read(source: Source, details: Details) -> list[Meeting] | None:
    if source.json is not None:
        return None
    if len(_JSON_KEY.findall(source.text, 0, 2000)) >= 3:
        raise QaBotError("it is JSON with other text before it. Delete that text.")
    return read_transcript(from_text(source.text), details)
