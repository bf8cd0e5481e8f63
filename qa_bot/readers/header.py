"""Council, date and title, from what stands before the first speech."""

import re

from qa_bot.japanese.dates import WRITTEN_DATE, parse_date
from qa_bot.japanese.normalise import normalise

_LONGEST_HEADER = 100_000
_NUMBER = r"[\d〇一二三四五六七八九十百元]{1,6}"
_SESSION = re.compile(
    rf"(?:令和|平成|昭和)?{_NUMBER}年度?|第?{_NUMBER}回|{_NUMBER}月(?:{_NUMBER}日)?"
)
_LEAD = re.compile(r"(?:ただいま|ただ今|只今|これ)(?:から|より)|もちまして|もって|されました")
_COUNCIL = re.compile(
    r"(?<![\w])([^\W\d]{1,10}?(?:[都道府県市区町村](?=議会(?!議[長員]|事務))|市(?=会(?:定例|臨時|会議録|\s|$))))"
)
_WESTERN_YEAR = re.compile(r"(?<=[\d年元])\(\d{4}年?\)")
_HOUSE = re.compile(r"国会\s*([衆参]議院)")
_BODY = r"(?:委員会|協議会|審査会|分科会|定例会議?|臨時会議?|本会議)"
_NAMES_MEETING = re.compile(rf"[^\n]{{0,60}}?{_BODY}")
_TITLE_FIELD = re.compile(r"(?:会議名|会議の名称|件名)\s*[:：]\s*(.+)")
_NOT_THE_DAY = re.compile(
    r"(?:印刷|出力|作成|更新|掲載|公開|発行|告示|取得|保存)(?:年月)?日?時?[ :]{0,3}\Z"
)
_STAMP = re.compile(
    r",?\s*\d\d?:\d\d(?![^\n]{0,12}開[会議])|[^\n]{0,3}(?:印刷|出力|作成|更新|発行|告示)"
)
_DAY_FIELD = re.compile(r"(?:開\s*催|会\s*議|開\s*議)\s*(?:年\s*月\s*)?日\s*時?\W{0,4}$")
_WEAKER_DAY_FIELD = re.compile(r"(?:期\s*日|日\s*時|日\s*付)\W{0,4}$")
_AS_A_SITTING = re.compile(r"\s*(?:\(?[月火水木金土日](?:曜|\))|\(第|午[前後]|開議)")


def council_in(text: str) -> str | None:
    text = normalise(text[:_LONGEST_HEADER])
    match = _HOUSE.search(text) or _COUNCIL.search(_LEAD.sub(" ", _SESSION.sub(" ", _closed(text))))
    return match[1] if match else None


def date_in(header: str) -> str | None:
    """The day of the sitting, or None if no date, or more than one, could be it."""
    text = _closed(_WESTERN_YEAR.sub("", normalise(header[:_LONGEST_HEADER]))).strip()
    dates = []
    for match in WRITTEN_DATE.finditer(text):
        before = text[max(match.start() - 80, 0) : match.start()]
        is_field = _DAY_FIELD.search(before)
        if is_field or not (_NOT_THE_DAY.search(before) or _STAMP.match(text, match.end())):
            in_title = match.start() == len(before) and "\n" not in before
            signs = (
                is_field,
                in_title and re.search(_BODY, before),
                _AS_A_SITTING.match(text, match.end()),
                _WEAKER_DAY_FIELD.search(before),
            )
            dates.append((next((n for n, sign in enumerate(signs) if sign), len(signs)), match[0]))
    if not dates:
        return None
    rank, first = min(dates, key=lambda ranked: ranked[0])
    is_sure = rank < len(signs) or len({parse_date(date) for _, date in dates}) == 1
    return first if is_sure else None


def title_in(header: str) -> str:
    text = _closed(normalise(header[:_LONGEST_HEADER]))
    if field := _TITLE_FIELD.search(text):
        return field[1][:100]
    lines = (WRITTEN_DATE.sub("", line[:200]).strip() for line in text.split("\n")[:40])
    for line in lines:
        if (match := _NAMES_MEETING.match(line)) and "。" not in line[: match.end() + 20]:
            return line if len(line) <= 60 else match[0]
    return ""


def _closed(text: str) -> str:
    """Headings are often spaced out: 架 空 町 議 会."""
    return re.sub(r"(?<!\S)(?:\S +){2,}\S(?!\S)", lambda run: run[0].replace(" ", ""), text)
