"""The numbers of bills and petitions, each in one spelling: 議案第9号 for 第九号議案."""

import re
from collections.abc import Iterator

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import kanji_number

_MOST_IN_RANGE = 300
_DIGITS = r"[\d〇一二三四五六七八九十百]{1,6}"
_KIND = (
    r"(?:(?:議員|委員会)提出)?(?:議案|意見書案?|決議案?|発議案?|発委)|請願|陳情|諮問|認定|承認|同意|報告|"
    r"(?<![一-鿿])[議報認]"
)
_BILL = re.compile(
    rf"(?:(?:令和|平成)(?:{_DIGITS}|元)年(?=請願|陳情))?(?P<before>{_KIND})?(?:第\s*|(?(before)\s*|(?!)))"
    rf"(?P<number>{_DIGITS})(?P<branch>-\d\d?)?\s*号(?P<after>議案|請願|陳情)?"
)
_LISTING = re.compile(r"\s*(?:、|・|及び|および|並びに|と|から|ないし|~|〜)\s*同?")
_RANGE = re.compile(r"(?:「[^「」]*」|[^。、\n]{0,100}について)?\s*(?:から|ないし|[~〜])\s*同?")
_TITLE = re.compile(
    r"[\s、・「]*([^。「」]{2,150}?"
    r"(?:について|(?:条例案?+|予算(?:\([^()]*\))?+|請願|陳情|意見書案?+|決議案?+|の件|契約)"
    r"(?![の等]|に関|を廃止|を求める|締結|\s*及び(?!.{0,3}第))))"
)


def bills_in(text: str) -> tuple[str, ...]:
    return tuple(titled_bills(text)) if "号" in text else ()


def titled_bills(text: str) -> dict[str, str | None]:
    """Each bill that the text names, ranges spelt out, with its title if that follows."""
    text = normalise(text)
    mentions = list(_mentions(text))
    bills: dict[str, str | None] = {}
    ends = [match.start() for _, _, match in mentions[1:]] + [len(text)]
    previous: tuple[str, int, int] | None = None
    for (kind, number, match), end in zip(mentions, ends, strict=False):
        if previous and previous[0] == kind and _is_range(text[previous[2] : match.start()]):
            for between in range(previous[1] + 1, min(number, previous[1] + _MOST_IN_RANGE)):
                bills.setdefault(f"{kind}第{between}号")
        title = _TITLE.match(text, match.end(), end)
        name = f"{kind}第{number}{match['branch'] or ''}号"
        is_title = title and not re.match("[はにのをがと]|から|まで|及び|および", title[1])
        bills[name] = bills.get(name) or (
            title[1].strip().replace("\n", "") if title and is_title else None
        )
        previous = kind, number, match.end()
    return bills


def _is_range(between: str) -> bool:
    """…から日程第3議案第170号まで counts agenda items, whose bills need not be consecutive."""
    return bool(_RANGE.fullmatch(between))


def _mentions(text: str) -> Iterator[tuple[str, int, re.Match[str]]]:
    kind, end = None, 0
    for match in _BILL.finditer(text):
        year = text[match.start() : match.start("before")] if match["before"] else ""
        named = match["before"] or match["after"]
        # A bare 第2号 is a bill only in a list of them; elsewhere it numbers a budget or a clause.
        is_listed = kind and _LISTING.fullmatch(text, end, match.start())
        kind = year + named if named else kind if is_listed else None
        number, end = kanji_number(match["number"]), match.end()
        if kind and number is not None:
            yield kind, number, match
