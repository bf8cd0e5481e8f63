"""Whether the best passage is about the question at all. BM25 always has a best."""

from collections.abc import Callable

from qa_bot.index.search import Search
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import Word, analyse
from qa_bot.records import Passage, Query
from qa_bot.selection.questions import subject_words

# Chosen on labels/questions.jsonl; benchmarks/questions.py shows the trade.
LEAST_COVERAGE = 0.6
# A word that only the member used counts for less: the answer may have passed it by.
ASKED_CREDIT = 0.5


def coverage(passage: Passage, query: Query, search: Search) -> float:
    """The share of the query's subject words that the passage has, rare ones counting for more."""
    is_said = _holder(f"{passage.heading} {passage.text}")
    is_asked = _holder(passage.question.text if passage.question else "")
    # Officials seldom name their own council or themselves, so those words prove nothing.
    heading = f"{passage.council} {passage.role} {passage.speaker}"
    found = total = 0.0
    for word in dict.fromkeys(subject_words(f"{query.question} {query.topic}")):
        credit = 1 if is_said(word) else ASKED_CREDIT * is_asked(word)
        if credit == 1 or word.surface not in heading:
            weight = max(map(search.rarity, search.tokenize(word.surface)), default=0) ** 2
            total += weight
            found += weight * credit
    return found / total if total else 0.0


def _holder(text: str) -> Callable[[Word], bool]:
    """Whether the text has a word or its synonym."""
    words = analyse(normalise(text))
    lemmas = {word.lemma for word in words}
    synonyms = {group for word in words for group in word.synonyms}
    return lambda w: w.lemma in lemmas or w.surface in text or not synonyms.isdisjoint(w.synonyms)


def is_about(passage: Passage, query: Query, search: Search) -> bool:
    return coverage(passage, query, search) >= LEAST_COVERAGE
