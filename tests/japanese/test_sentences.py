import pytest
from hypothesis import given
from hypothesis import strategies as st

from qa_bot.japanese.sentences import LONGEST_SENTENCE, sentence_spans, split_sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("進めます。　以上です。\r\n次です", ["進めます。", "以上です。", "次です"]),
        ("「やる。必ず。」と述べた。次へ。", ["「やる。必ず。」と述べた。", "次へ。"]),
        ("３．５％です（速報値。暫定）。", ["３．５％です（速報値。暫定）。"]),
        ("「閉じない。次の文。", ["「閉じない。", "次の文。"]),
        ("進めます。（拍手）\n〔町長架空太郎君登壇〕", ["進めます。"]),
        ("３億円です。〔後刻発言訂正あり〕次へ。", ["３億円です。〔後刻発言訂正あり〕", "次へ。"]),
    ],
)
def test_sentences(text, sentences):
    assert split_sentences(text) == sentences


def test_an_endless_sentence_is_kept_whole_in_pieces():
    text = "あ「" * 10_000
    pieces = split_sentences(text)
    assert "".join(pieces) == text
    assert max(map(len, pieces)) == LONGEST_SENTENCE


@given(st.text("あ漢。「」（）〔〕！\n 　"))
def test_spans_are_in_order_and_lose_no_word(text):
    spans = sentence_spans(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert sum(text[start:end].count("漢") for start, end in spans) == text.count("漢")
