"""PDFs with a text layer: a council's own, or a vendor's page printed from a browser."""

import logging
import re
from contextlib import closing

from qa_bot.characters import repaired
from qa_bot.errors import QaBotError
from qa_bot.readers.details import Details
from qa_bot.readers.formats import Rank
from qa_bot.readers.pages import from_pages
from qa_bot.readers.sources import Source
from qa_bot.readers.transcript import read_transcript
from qa_bot.records import Meeting

NAME, RANK = "PDF", Rank.BINARY
MOST_PAGES = 10_000
_JAPANESE = re.compile("[ぁ-んァ-ヶ一-鿿]")

log = logging.getLogger(__name__)


def read(source: Source, details: Details) -> list[Meeting] | None:
    if b"%PDF-" not in source.data[:1024]:
        return None
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(source.data)) as pdf:
            if len(pdf) > MOST_PAGES:
                raise QaBotError(f"it has over {MOST_PAGES:,} pages. Split it.")
            texts, scanned = [], []
            for number, page in enumerate(pdf, 1):
                with closing(page):
                    text = page.get_textpage().get_text_range()
                    texts.append(repaired(re.sub("[\r\ufffe]", "", text)))
                    images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
                    if not _JAPANESE.search(text) and any(images):
                        scanned.append(number)
            about = "\n".join(pdf.get_metadata_value(key) for key in ("Title", "Author"))
    except pypdfium2.PdfiumError as error:
        raise QaBotError(
            "the PDF is damaged, cut short or locked with a password. Save it again."
        ) from error
    if not any(map(_JAPANESE.search, texts)):
        raise QaBotError("it is a scanned PDF, or one with no Japanese text. Run OCR on it first.")
    if scanned:
        log.warning("%s: pages %s are scanned and have no text to read.", source.path, scanned)
    return read_transcript(from_pages(texts, about), details)
