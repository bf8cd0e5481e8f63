import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot import QaBotError
from qa_bot.japanese.dates import parse_date


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2020/2/19", "2020-02-19"),
        ("２０２０年２月１９日（水）", "2020-02-19"),
        ("20200219", "2020-02-19"),
        ("2020-02-19T00:00:00", "2020-02-19"),
        ("令和元年５月１日", "2019-05-01"),
        ("令和 6年 2月22日", "2024-02-22"),
        ("Ｒ２．３．４", "2020-03-04"),
        ("平成三十一年二月二十日", "2019-02-20"),
    ],
)
def test_spellings(text, date):
    assert str(parse_date(text)) == date


@pytest.mark.parametrize("text", ["24-2-28", "01/02/2024", "2020-02-30", "令和2年", "きのう", ""])
def test_what_is_ambiguous_or_no_date_is_refused(text):
    with pytest.raises(QaBotError, match="cannot read the date"):
        parse_date(text)


@given(st.text("0129二十千元令和R年月日/-. ", max_size=14))
def test_any_text_is_a_date_or_a_clear_error(text):
    try:
        assert parse_date(text).year > 1800
    except QaBotError as error:
        assert "Write it like" in str(error)
