"""HTML and XML. Nothing that a file names, entity or link, is ever opened."""

import re
from collections.abc import Iterator

from lxml import etree

from qa_bot.errors import QaBotError

type Element = etree._Element

_IS_HTML = re.compile(
    r"(?=<).*?<(?:html|head|body|div|p|pre|br|a\s+name)\b|[^{\[]*?<html\b",
    re.IGNORECASE | re.DOTALL,
)
_UNSEEN = {
    "head",
    "script",
    "style",
    "noscript",
    "template",
    "nav",
    "footer",
    "button",
    "select",
    "rt",
    "rp",
}
_BLOCKS = {"br", "p", "div", "li", "tr", "pre", "dt", "dd", "hr", "section", "h1", "h2", "h3", "h4"}
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+)")
_STATED_URL = '//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content'


def is_html(text: str) -> bool:
    return bool(_IS_HTML.match(text.lstrip()[:5000]))


def parse_html(text: str) -> Element:
    # The text is already decoded, and pages often declare an encoding that they do not have.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(text.encode(), parser)
    if root is None or parser.error_log.filter_from_fatals():
        raise QaBotError("the page is empty or nested over 2,048 deep. Save it again as text.")
    return root


def parse_xml(text: str) -> Element:
    if re.search(r"<!(?:DOCTYPE|ENTITY)", text):
        raise QaBotError("it declares a DTD or entities, which minutes never do. Fetch it again.")
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True)
    try:
        return etree.fromstring(text.strip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise QaBotError(
            f"not valid XML ({error.msg}). Check that it was not cut short."
        ) from error


def with_class(root: Element, *names: str) -> list[Element]:
    """The outermost only: after an unclosed tag, one holds all those that follow it."""
    walk, found = etree.iterwalk(root, ("start",)), []
    for _, element in walk:
        if not set(names).isdisjoint(element.get("class", "").split()):
            found.append(element)
            walk.skip_subtree()
    return found


def page_title(root: Element) -> str:
    return "\n".join(_flowed(text) for e in root.iter("title", "h1") for text in e.itertext())


def page_url(text: str, root: Element) -> str | None:
    saved = _SAVED_FROM.search(text, 0, 2000)
    urls = [saved[1]] if saved else root.xpath(_STATED_URL)
    return next((str(url) for url in urls if url.startswith("http")), None)


def shown_text(root: Element) -> str:
    """The text as a browser lays it out."""
    return "".join(_pieces(root))


def _pieces(root: Element) -> Iterator[str]:
    walk, preformatted = etree.iterwalk(root, ("start", "end")), 0
    for event, element in walk:
        starts = event == "start"
        preformatted += (element.tag == "pre") * (1 if starts else -1)
        if element.tag in _BLOCKS and (starts or element.tag != "br"):
            yield "\n"
        elif element.tag in ("td", "th") and not starts:
            yield "\u3000"
        if starts and element.tag in _UNSEEN:
            walk.skip_subtree()
        elif text := element.text if starts else element is not root and element.tail:
            yield text if preformatted else _flowed(text)


def _flowed(text: str) -> str:
    return "".join(line.strip(" \t") for line in text.split("\n")) if "\n" in text else text
