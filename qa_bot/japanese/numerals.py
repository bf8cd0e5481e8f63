"""Kanji numerals as digits: Tokyo's minutes write 千二百万円 where summaries write 1200万円."""

import re

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import analyse

_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_POWERS = {"十": 10, "百": 100, "千": 1000}
_KANJI = "〇一二三四五六七八九十百千"
# 数十 and 十数 are no exact number, and the 千 of 3千 belongs to its digit.
_NUMERAL = re.compile(rf"(?<![{_KANJI}\d数何幾])[{_KANJI}]++(?!数)")
_WELL_FORMED = re.compile(r"\d+|(\d?千)?(\d?百)?(\d?十)?\d?")
# ・ also lists things (1・2年生), so it is a decimal point only before a zero or a measure.
_DECIMAL_POINT = re.compile(r"(?<=\d)・(?=0\d|\d+(?:[%倍兆億万度]|[ァ-ヶー]{2}|平方|立方))")
_KANJI_DECIMAL = re.compile(f"[{_KANJI}]・〇[{_KANJI}]+")

# Sudachi often finds a number in these words and names.
_IDIOM = re.compile(
    f"第[一二三四五六七八九](?![{_KANJI}回号条項次期波弾章款表位子段週日]|学年|四半)"
    "|[二三]月に一|一(?:たび|歩|助|翼|番(?![目地号]))|の一つ"
    "|[二三]重|一石[二三]鳥|一国二制度|[同統均唯単逐]一|[軌機期]を一に|万が?一"
    f"|(?:日本|世界|全国|東洋)一(?![{_KANJI}])|一(?P<each>[個件軒校歩])一(?P=each)"
    "|(?:一、二|二、三|三、四|四、五|五、六|六、七|七、八|八、九)[十百千万]"
    "|一[人つ](?:一[人つ]|ひと[りつ])|一[人つ日刻]でも|一[日刻]も"
    "|十二?分(?![間程以前後]|ほど|ごと|おき|[くぐ]らい)"
    f"|[{_KANJI}]{{1,2}}[間本軒条里](?:川|橋|堀|坂|茶屋)|[{_KANJI}][ッツ](?=[一-鿿])|九段(?!階)"
)


def kanji_number(numeral: str) -> int | None:
    """The value of 二〇二四 or 千二百; None for a range such as 二三十."""
    digits = numeral.translate(_DIGITS)
    if not digits or not _WELL_FORMED.fullmatch(digits):
        return None
    parts = re.findall(r"(\d*)([十百千]?)", digits)
    return sum(int(count or bool(power)) * _POWERS.get(power, 1) for count, power in parts)


def with_digits(text: str) -> str:
    """Normalised text with its numbers in digits. Words such as 一層 and 八丈島 are kept."""
    text = normalise(text)
    is_number = [word.tag.startswith("名詞-数詞") for word in analyse(text) for _ in word.surface]
    for decimal in _KANJI_DECIMAL.finditer(text):
        is_number[decimal.start() : decimal.end()] = [True] * len(decimal[0])
    for idiom in _IDIOM.finditer(text):
        if not re.match(rf"[{_KANJI}\d]", text[idiom.start() - 1 : idiom.start()]):
            is_number[idiom.start() : idiom.end()] = [False] * len(idiom[0])

    def convert(match: re.Match[str]) -> str:
        value = kanji_number(match[0])
        if value is None or not all(is_number[match.start() : match.end()]):
            return match[0]
        # Digit by digit where possible, to keep the zero of 三・〇五.
        digits = match[0].translate(_DIGITS)
        return digits if digits.isdecimal() else str(value)

    return _DECIMAL_POINT.sub(".", _NUMERAL.sub(convert, text))
