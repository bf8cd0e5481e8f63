import pytest

from qa_bot.japanese.dates import parse_date
from qa_bot.japanese.years import with_fiscal_years, with_newsletter_years, with_spoken_years


@pytest.mark.parametrize(
    ("day", "context", "text", "shown"),
    [
        (
            "2021-02-24",
            "",
            "来年度は昨年度より増やす。",
            "来年度（令和3年度）は昨年度（令和元年度）より増やす。",
        ),
        ("2021-04-01", "", "今年度と再来年度", "今年度（令和3年度）と再来年度（令和5年度）"),
        ("2019-02-27", "", "来年度", "来年度（平成31年度）"),
        ("2005-03-01", "予算の説明", "今年度は新設する。", "今年度は新設する。"),
        ("2005-03-01", "来年度の予算", "今年度", "今年度（平成16年度）"),
        ("2022-10-03", "決算特別委員会", "本年度と前年度", "本年度と前年度"),
        ("2022-10-03", "", "来年度、令和5年度から", "来年度、令和5年度から"),
        ("2022-10-03", "", "来年の春", "来年の春"),
    ],
    ids=range(8),
)
def test_a_fiscal_year_is_added_only_when_certain(day, context, text, shown):
    assert with_fiscal_years(text, parse_date(day), context) == shown


def test_newsletter_years_and_back():
    day, spoken = parse_date("2020-02-26"), "来年度と昨年、日本年金機構は昨年来、令和4年度に"
    assert with_newsletter_years(spoken, day, "") == "2年度と元年、日本年金機構は昨年来、4年度に"
    assert with_spoken_years("2年度から12年度まで2年間", spoken, day) == "来年度から12年度まで2年間"
