"""The years that 来年度 and its like stand for."""

import datetime
import re
from collections.abc import Callable

_OFFSETS = {"一昨": -2, "昨": -1, "去": -1, "今": 0, "本": 0, "来": 1, "再来": 2}
# Not inside a longer word: 日本年金機構, 基本年額, 昨年来.
_RELATIVE = re.compile(
    r"(?:(?<![日基資見標根熊松])本|一昨|昨|去|今|再来|(?<![以従将本未年])来)年(度|(?![来金額齢]))"
)
_ERA_BEFORE_YEAR = re.compile(r"(?:令和|平成)(?=(?:元|\d+)年)")
_FIRST_REIWA_DAY = datetime.date(2019, 5, 1)


def with_fiscal_years(text: str, day: datetime.date, context: str) -> str:
    """来年度 as 来年度（令和2年度）. `context` is the meeting's title, agenda and speech."""

    def explained(match: re.Match[str], era: str, number: str) -> str:
        is_explained = re.match(r"[(（]|、?(?:令和|平成)", match.string[match.end() :])
        return f"{match[0]}（{era}{number}年度）" if match[1] and not is_explained else match[0]

    return _replaced(text, day, context, explained)


def with_newsletter_years(text: str, day: datetime.date, context: str) -> str:
    """来年度 and 令和2年度 as 2年度."""
    text = re.sub(r"(?:^|(?<=[、。はも]))ことし(?=[の、はもか\d])", "今年", text)
    text = _replaced(text, day, context, lambda match, _, number: f"{number}年{match[1]}")
    return _ERA_BEFORE_YEAR.sub("", text)


def with_spoken_years(summary: str, source: str, day: datetime.date) -> str:
    """The reverse: a newsletter's 2年度 as the 来年度 of its source."""
    for word in dict.fromkeys(match[0] for match in _RELATIVE.finditer(source)):
        written = with_newsletter_years(word, day, "")
        summary = re.sub(rf"(?:令和|平成)?(?<!\d){written}(?![度間])", word, summary)
    return summary


def _replaced(
    text: str, day: datetime.date, context: str, write: Callable[[re.Match[str], str, str], str]
) -> str:
    def replace(match: re.Match[str]) -> str:
        offset = _OFFSETS[match[0].split("年")[0]]
        if match[1] and _may_be_shifted(offset, day, context):
            return match[0]
        # A fiscal year starts in April.
        year = day.year + offset - (bool(match[1]) and day.month < 4)
        return write(match, *_in_era(year, day))

    return _RELATIVE.sub(replace, text)


def _may_be_shifted(offset: int, day: datetime.date, context: str) -> bool:
    """Explaining a budget or accounts, an official may count from the year that they cover."""
    if "決算" in context:
        return True
    # Whoever says 来年度 is counting from the present year.
    return offset <= 0 and day.month < 4 and "予算" in context and "来年度" not in context


def _in_era(year: int, day: datetime.date) -> tuple[str, str]:
    is_reiwa = year > 2019 or (year == 2019 and day >= _FIRST_REIWA_DAY)
    era, before = ("令和", 2018) if is_reiwa else ("平成", 1988) if year > 1988 else ("昭和", 1925)
    return era, "元" if year == before + 1 else str(year - before)
