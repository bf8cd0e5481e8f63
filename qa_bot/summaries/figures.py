"""Figures with their units, compared across the ways of writing them."""

import datetime
import re
from decimal import Decimal
from functools import lru_cache

from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.years import with_spoken_years

_Figure = tuple[Decimal | str, str]  # a number or a word such as 来年, and its unit

_FIGURE = re.compile(r"\d+(?:\.\d+)?(?:[千万億兆]\d*(?:\.\d+)?)*")
_RELATIVE_YEAR = re.compile("(?:一昨|昨|今|再来|来)年")
_MONTH_OFFSETS = {"先月": -1, "今月": 0, "本月": 0, "来月": 1}
_YEARS_BEFORE_ERAS = (1988, 2018)
_UNIT = re.compile("か[月国]|[%一-鿿ァ-ヶA-Za-z]")
_MAGNITUDES = {"": 1, "千": 10**3, "万": 10**4, "億": 10**8, "兆": 10**12}
_SAME_WRITING = [
    (re.compile(variant), usual)
    for variant, usual in [
        (r"(?<=\d),(?=\d{3})", ""),
        (r"(?<=\d)[かカヵヶケ箇](?=[所年])", ""),
        (r"(?<=\d)[カヵヶケ箇](?=[月国])", "か"),
        (r"(?<=\d)・(?=\d)", "."),
        (r"(?<=[\d万])名", "人"),
        ("パーセント", "%"),
        ("平方メートル", "m2"),
        ("キロメートル|km", "キロ"),
        ("メートル", "m"),
        ("ヘクタール", "ha"),
        ("キロワット", "kW"),
        ("(?<![日基資])本(?=年)", "今"),
        ("(?<![一-鿿\\d])(?=年度?内)", "今"),
        ("ことし(?=[のはもか、一-鿿\\d])", "今年"),
        ("去年", "昨年"),
    ]
]


def has_new_figure(source: str, summary: str, day: datetime.date | None) -> bool:
    summary = _in_usual_writing(with_digits(summary))
    if not figures_in(summary):
        return False
    source = _in_usual_writing(with_digits(source))
    known = figures_in(source)
    if day:
        known |= figures_in(with_spoken_years(source, summary, day))
        months = (day.month + offset for word, offset in _MONTH_OFFSETS.items() if word in source)
        known |= {(Decimal((month - 1) % 12 + 1), "月") for month in months}
        summary = with_spoken_years(summary, source, day)
    return not all(any(_agree(figure, other) for other in known) for figure in figures_in(summary))


def _agree(figure: _Figure, other: _Figure) -> bool:
    """A figure without a unit, as in 3、4年, agrees with any unit."""
    (value, unit), (other_value, other_unit) = figure, other
    if unit == other_unit == "年" and other_value in _other_calendars(value):
        return True
    return value == other_value and (unit == other_unit or not (unit and other_unit))


def _in_usual_writing(text: str) -> str:
    for variant, usual in _SAME_WRITING:
        text = variant.sub(usual, text)
    return text


@lru_cache(maxsize=4096)
def figures_in(text: str) -> frozenset[_Figure]:
    """Each as its value and the first letter of its unit, so that 3年間 matches 3年."""
    text = _in_usual_writing(text).replace("元年", "1年")
    figures: set[_Figure] = {(year, "") for year in _RELATIVE_YEAR.findall(text)}
    for match in _FIGURE.finditer(text):
        unit = _UNIT.match(text, match.end())
        figures.add((_value(match[0]), unit[0] if unit else ""))
    return frozenset(figures)


def _other_calendars(year: Decimal | str) -> list[Decimal]:
    """2019年 as 平成31年 and 令和元年, and the reverse."""
    if isinstance(year, str):
        return []
    return [year + sign * before for before in _YEARS_BEFORE_ERAS for sign in (1, -1)]


def _value(figure: str) -> Decimal:
    total = group = Decimal()
    for digits, magnitude in re.findall(r"(\d+(?:\.\d+)?)?([千万億兆]?)", figure):
        if magnitude == "千":
            group += Decimal(digits or 1) * _MAGNITUDES[magnitude]
        else:
            total += (group + Decimal(digits or 0)) * _MAGNITUDES[magnitude]
            group = Decimal()
    return total
