import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.japanese.numerals import kanji_number, with_digits


@pytest.mark.parametrize(
    ("text", "converted"),
    [
        ("二〇二〇年度に千二百万円", "2020年度に1200万円"),
        ("三・五％と３．５％と三・〇五％", "3.5%と3.5%と3.05%"),
        ("小学一・二年生", "小学1・2年生"),
        ("一層十分に、八丈島で一人一人が", "一層十分に、八丈島で一人一人が"),
        ("八ッ場ダムと九段下で同一日に三ケ月", "八ッ場ダムと九段下で同一日に3ケ月"),
        ("日本一の橋を一件一件、二重に", "日本一の橋を一件一件、二重に"),
        ("出生率二・〇七で一石二鳥", "出生率2.07で一石二鳥"),
        ("二、三百件と四、五人", "二、三百件と4、5人"),
        ("第二中学校で一番古い第三回", "第二中学校で一番古い第3回"),
        ("数十万人と十数件と３千人", "数十万人と十数件と3千人"),
        ("１，２００円，そして", "1,200円、そして"),
    ],
)
def test_with_digits(text, converted):
    assert with_digits(text) == converted


@given(st.integers(1, 9999))
def test_both_spellings_of_a_number(number):
    digits = ["〇一二三四五六七八九"[int(digit)] for digit in f"{number:04}"]
    with_powers = "".join(
        (digit if digit != "一" or not power else "") + power
        for digit, power in zip(digits, ["千", "百", "十", ""], strict=True)
        if digit != "〇"
    )
    assert kanji_number("".join(digits)) == kanji_number(with_powers) == number


def test_a_range_is_no_number():
    assert kanji_number("二三十") is None


def test_words_and_names_keep_their_kanji():
    text = "第三者と第一人者が横十間川を十分に調べ、一日も早く直す。"
    assert with_digits(text + "十分間で三件。") == text + "10分間で3件。"
