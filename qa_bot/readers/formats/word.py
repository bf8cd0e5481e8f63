"""Word documents."""

from collections.abc import Iterator

from qa_bot.errors import QaBotError
from qa_bot.files import decoded
from qa_bot.readers.archives import office_part, office_parts
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.markup import Element, parse_xml
from qa_bot.readers.pages import from_text
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "Word", Rank.BINARY
_BEFORE_2007 = b"\xd0\xcf\x11\xe0"
_BODY = "word/document.xml"
_UNSEEN = {"del", "moveFrom", "rt", "pPr", "Fallback"}
_ENDS_WITH = {"p": "\n", "br": "\n", "cr": "\n", "tab": "\u3000"}


def read(source: Source, details: Details) -> list[Meeting] | None:
    if source.data.startswith(_BEFORE_2007):
        raise QaBotError(
            "it is an old or password-locked Office file. Save it as .docx or .xlsx, unlocked."
        )
    if _BODY not in office_parts(source.data):
        return None
    root = parse_xml(decoded(office_part(source.data, _BODY)))
    return read_transcript(from_text("".join(_pieces(root))), details)


def _pieces(element: Element) -> Iterator[str]:
    """Tracked insertions count; deletions, ruby and a text box's second copy do not."""
    tag = str(element.tag).rpartition("}")[2]
    if tag in _UNSEEN:
        return
    if tag == "tr":
        cells = ["".join(_pieces(cell)).strip() for cell in element.iterfind("{*}tc")]
        yield ("：" if len(cells) == 2 else "\u3000").join(filter(None, cells)) + "\n"
        return
    if tag == "t":
        yield element.text or ""
    for child in element:
        yield from _pieces(child)
    yield _ENDS_WITH.get(tag, "")
