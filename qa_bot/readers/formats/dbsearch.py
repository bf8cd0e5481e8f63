"""DB-Search pages, in the frame and the document layout."""

from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.markup import is_html, page_title, page_url, parse_html, shown_text, with_class
from qa_bot.readers.pages import Document
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "DB-Search page", Rank.SPECIFIC
_SPEECHES = "page-text__voice", "voice__text"
_NUMBERS = "page-text__number", "visible-print-block"


def read(source: Source, details: Details) -> list[Meeting] | None:
    if not is_html(source.text) or not any(name in source.text for name in _SPEECHES):
        return None
    root = parse_html(source.text)
    for number in with_class(root, *_NUMBERS):
        number.clear(keep_tail=True)
    header = [f"会議名：{shown_text(e).strip()}" for e in with_class(root, "view__title")]
    header += [shown_text(e) for e in with_class(root, "view__date")]
    text = "\n".join([*header, *map(shown_text, with_class(root, *_SPEECHES))])
    document = Document(text, about=page_title(root), url=page_url(source.text, root))
    return read_transcript(document, details)
