"""Dates as minutes and people write them."""

import datetime
import re

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import name_key
from qa_bot.japanese.numerals import kanji_number

_YEAR_BEFORE_ERA = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925, "S": 1925}
_NUMBER = r"[\d〇一二三四五六七八九十千]{1,5}"
_DATE = re.compile(
    rf"({'|'.join(_YEAR_BEFORE_ERA)})?(元|{_NUMBER})[年/.-]({_NUMBER})[月/.-]({_NUMBER})日?"
    r"(?:\(.{1,3}\))?"
    r"|(\d{4})(\d\d)(\d\d)"
)
# A date amid other text. It never starts or ends inside a longer number.
WRITTEN_DATE = re.compile(
    rf"(?:(?:令和|平成|昭和|[RHS])\s*(?:元|{_NUMBER})|(?<!\d)\d{{4}}|[一二][〇一-九]{{3}})"
    rf"\s*[年/.-]\s*{_NUMBER}\s*(?:月\s*{_NUMBER}\s*日|[/.-]\s*\d\d?(?!\d))"
)
_TIME = re.compile(r"[T\s]\d\d?:\d\d\S*$")


def parse_date(text: str) -> datetime.date:
    """Read 2020-02-19, 2020/2/19, 令和二年二月十九日 or Ｒ２．２．１９. The year comes first."""
    if match := _DATE.fullmatch(name_key(_TIME.sub("", text.strip())).upper()):
        numerals = (part.replace("元", "1") for part in match.groups()[1:] if part)
        year, month, day = (kanji_number(numeral) or 0 for numeral in numerals)
        year += _YEAR_BEFORE_ERA.get(match[1], 0)
        # Without an era, a short year could be 平成, 令和 or a century.
        if year > 1800:
            try:
                return datetime.date(year, month, day)
            except ValueError:
                pass
    raise QaBotError(
        f"cannot read the date {text[:40]!r}. Write it like 2020-02-19 or 令和2年2月19日."
    )
