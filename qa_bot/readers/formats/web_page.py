"""Any saved page with speaker labels."""

from dataclasses import replace

from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.markup import is_html, page_title, page_url, parse_html, shown_text
from qa_bot.readers.pages import from_text
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "web page", Rank.GENERAL


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not is_html(source.text):
        return None
    root = parse_html(source.text)
    if root.find(".//frameset") is not None:
        return []  # its frames are files of their own
    main = root.find(".//main")
    document = from_text(shown_text(root if main is None else main))
    document = replace(document, about=page_title(root), url=page_url(source.text, root))
    return read_transcript(document, details)
