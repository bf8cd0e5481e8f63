"""Is a summary a true answer to a question, given its source?

It is when it conflicts with nothing in the source and a small logistic head accepts it.
The head is not shown a summary's length or politeness, nor whether a finished sentence has its
full stop. In NTCIR's data those tell who wrote an answer; elsewhere they say nothing of its truth.
"""

import datetime
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.sentences import split_sentences
from qa_bot.japanese.terms import terms
from qa_bot.japanese.words import analyse
from qa_bot.japanese.years import with_spoken_years
from qa_bot.records import Query
from qa_bot.summaries.conflicts import conflicts
from qa_bot.summaries.guard import supports
from qa_bot.summaries.linear import Features, Linear

LONGEST_SOURCE = 20_000
LONGEST_SUMMARY = 2_000

_NEAR = 3  # words, within which two count as standing together
_RELATED = 0.3  # a source with this share of the question's words is taken to be on its subject
_OPENING = 12  # characters by which the start of a summary is looked up in its source
_FULL_STOP = re.compile(r"(?<![0-9A-Za-z])\.|\.$")
_TAIL_OF_A_VERB = re.compile("[ぁ-ん存]{1,5}。")  # ります。 いと存じます。
_CANNOT_START = ("助詞", "助動詞", "接尾辞", "補助記号-読点", "補助記号-句点", "補助記号-括弧閉")
_CANNOT_END = ("助詞", "接頭辞", "連体詞", "接続詞", "補助記号-読点", "補助記号-括弧開")


@dataclass(frozen=True)
class Case:
    """A summary, with what it is judged against."""

    source: str
    summary: str
    query: Query
    council: str
    day: datetime.date | None = None

    def __post_init__(self) -> None:
        limits = ("source", self.source, LONGEST_SOURCE), ("summary", self.summary, LONGEST_SUMMARY)
        for name, text, longest in limits:
            if len(text) > longest:
                raise QaBotError(f"the {name} is over {longest:,} characters. Shorten it.")


def is_true_answer(case: Case, head: Linear) -> bool:
    return is_admissible(case) and head.probability(features(case)) >= 0.5


def is_admissible(case: Case) -> bool:
    """Whether the rules leave the case to the head."""
    summary = _punctuated(case.summary)
    if set(_all_words(summary)).isdisjoint(_all_words(case.source)):
        return False
    return not conflicts(case.source, summary, case.council, case.day)


def passes_guard(case: Case) -> bool:
    """Whether the strict guard finds a quote for every sentence."""
    claims = split_sentences(_as_spoken(case))
    return bool(claims) and all(
        any(supports(quote, claim, case.council) for quote in likest_sentences(case.source, claim))
        for claim in claims
    )


def likest_sentences(source: str, claim: str) -> list[str]:
    """Those of the source that hold most of a claim's words."""
    words = set(_words(claim))
    shared = {text: len(words.intersection(_words(text))) for text in split_sentences(source)}
    most = max(shared.values(), default=0)
    return [text for text, count in shared.items() if count == most]


def origins(case: Case) -> list[str]:
    """The sentence of the source that each sentence of the summary most likely shortens."""
    claims = split_sentences(_as_spoken(case))
    likest = (text for claim in claims for text in likest_sentences(case.source, claim)[-1:])
    return list(dict.fromkeys(likest))


def features(case: Case) -> Features:
    """Of an admissible case."""
    source, summary = "".join(map(_written, split_sentences(case.source))), _as_spoken(case)
    said, words = _all_words(case.source), _all_words(summary)
    asked = set(_words(f"{case.query.question} {case.query.topic}"))
    in_origins = {word for sentence in origins(case) for word in _words(sentence)}
    pairs = [pair for claim in split_sentences(summary) for pair in pairwise(_words(claim))]
    near = {(word, later) for n, word in enumerate(said) for later in said[n + 1 : n + 1 + _NEAR]}
    is_quoted = passes_guard(case)
    return {
        "passes the guard": is_quoted,
        "new nouns": math.log1p(len(_new_nouns(source, summary, {*said, *asked}))),
        "words from its origins": _share([word in in_origins for word in words]),
        "pairs that stand together": _share([pair in near for pair in pairs]),
        "pairs in reverse order": math.log1p(_reversed_pairs(pairs, said)),
        "starts midway": _starts_midway(source, summary),
        "ends midway": _ends_midway(summary),
        "has no end": not is_quoted and _has_no_end(case.summary),
        "question in its origins": _share([word in in_origins for word in asked]),
        "source off the subject": max(0, 1 - _share([word in said for word in asked]) / _RELATED),
    }


def _punctuated(summary: str) -> str:
    return _with_full_stops(summary).removesuffix("。") + "。"


def _with_full_stops(summary: str) -> str:
    """Some write ． for 。."""
    return _FULL_STOP.sub("。", normalise(summary).strip())


def _as_spoken(case: Case) -> str:
    summary = _written(_punctuated(case.summary))
    return with_spoken_years(summary, case.source, case.day) if case.day else summary


@lru_cache(maxsize=1024)
def _written(sentence: str) -> str:
    return with_digits(sentence)


@lru_cache(maxsize=1024)
def _words(sentence: str) -> tuple[str, ...]:
    return tuple(terms(_written(sentence)))


def _all_words(text: str) -> list[str]:
    return [word for sentence in split_sentences(text) for word in _words(sentence)]


def _share(truths: list[bool]) -> float:
    return sum(truths) / max(len(truths), 1)


def _new_nouns(source: str, summary: str, known: set[str]) -> list[str]:
    """A paraphrase brings new verbs and synonyms; an invention brings new things."""
    unknown = {word for word in _all_words(summary) if word not in known and word not in source}
    nouns = [
        word
        for word in analyse(summary)
        if word.lemma in unknown and word.tag.startswith("名詞") and "数詞" not in word.tag
    ]
    meanings = {group for word in analyse(source) for group in word.synonyms} if nouns else set()
    return [noun.lemma for noun in nouns if meanings.isdisjoint(noun.synonyms)]


def _reversed_pairs(pairs: list[tuple[str, str]], said: list[str]) -> int:
    last = {word: place for place, word in enumerate(said)}
    return sum(a in last and b in last and said.index(a) > last[b] for a, b in pairs)


def _starts_midway(source: str, summary: str) -> bool:
    if analyse(summary)[0].tag.startswith(_CANNOT_START) or _TAIL_OF_A_VERB.match(summary):
        return True
    opening = summary[: summary.index("。") + 1][:_OPENING]
    if opening not in source:
        return False
    words = analyse(source)
    starts = accumulate((len(word.surface) for word in words), initial=0)
    return not any(
        source.startswith(opening, start)
        for word, start in zip(words, starts, strict=False)
        if not word.tag.startswith((*_CANNOT_START, "動詞-非自立"))
    )


def _ends_midway(summary: str) -> bool:
    return any(
        last.tag.startswith(_CANNOT_END) or last.form.startswith(("連用形", "未然形"))
        for last in analyse(summary.rstrip("。"))[-1:]
    )


def _has_no_end(summary: str) -> bool:
    """After a noun, only a full stop tells a newsletter's 設置。 from text that was cut off."""
    last = analyse(_with_full_stops(summary))[-1]
    return last.surface != "。" and not last.form.startswith(("終止形", "連体形"))
