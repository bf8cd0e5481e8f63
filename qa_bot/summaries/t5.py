"""The T5 summarisers: what they read, and running them with CTranslate2."""

import re
from collections.abc import Sequence
from pathlib import Path

from qa_bot.files import packaged_toml
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import with_digits
from qa_bot.records import Kind, Query
from qa_bot.summaries.pieces import Pieces
from qa_bot.summaries.relevance import by_relevance

SUMMARISED_KINDS = (Kind.PROGRESS, Kind.PLAN)
PLAIN = "plain"
_PROMPT = packaged_toml("qa_bot.prompts", "t5.toml")
NOTHING: str = _PROMPT["nothing"]
_BEAMS = 4
LONGEST_SUMMARY = 64  # pieces
_CONTENT = re.compile(r"[一-鿿々ァ-ヶーA-Za-z0-9]+")
_NEWSLETTER_WORDS = "等 取組 子供"


def t5_input(tag: str, query: Query, sentences: Sequence[str]) -> str:
    """`tag` is progress, plan or plain."""
    limits = _PROMPT["limits"]
    room = limits["plain_text" if tag == PLAIN else "text"]
    return _PROMPT["input"].format(
        tag=_PROMPT["tags"][tag],
        topic=normalise(query.topic)[: limits["topic"]],
        question=normalise(query.question)[: limits["question"]],
        text=with_digits("".join(_fitting(sentences, query, room))[-room:]),
    )


def _fitting(sentences: Sequence[str], query: Query, room: int) -> list[str]:
    if sum(map(len, sentences)) <= room:
        return list(sentences)
    best, *others = by_relevance(sentences, query)
    kept, room = {best}, room - len(best)
    for sentence in others:
        if len(sentence) <= room:
            kept.add(sentence)
            room -= len(sentence)
    return [sentence for sentence in sentences if sentence in kept]


class Summariser:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        # One thread each: the progress and plan models run side by side.
        self._model = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=1)
        self._pieces = Pieces(folder)
        self._content = {
            piece: runs
            for piece in self._pieces.vocabulary()
            if not piece.startswith("<") and (runs := _CONTENT.findall(piece))
        }

    def drafts(self, tag: str, query: Query, sentences: Sequence[str]) -> list[str]:
        """The beam's summaries, likeliest first. Only their kana can be new to the sentences."""
        allowed = with_digits("".join(sentences)) + _NEWSLETTER_WORDS
        absent = [p for p, runs in self._content.items() if any(r not in allowed for r in runs)]
        (result,) = self._model.translate_batch(
            [self._pieces.tokens(t5_input(tag, query, sentences))],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            max_decoding_length=LONGEST_SUMMARY,
            no_repeat_ngram_size=4,
            suppress_sequences=[[piece] for piece in absent],
        )
        return [self._pieces.text(tokens).strip() for tokens in result.hypotheses]
