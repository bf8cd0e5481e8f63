"""Whether the best passage is about the question at all. BM25 always has a best."""

from qa_bot.index.search import Search
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import analyse
from qa_bot.records import Passage, Query
from qa_bot.selection.questions import subject_words

# Chosen on labels/questions.jsonl; benchmarks/questions.py shows the trade.
LEAST_COVERAGE = 0.6


def coverage(passage: Passage, query: Query, search: Search) -> float:
    """The share of the query's subject words that the passage has, rare ones counting for more."""
    said = analyse(normalise(passage.text))
    lemmas = {word.lemma for word in said}
    synonyms = {group for word in said for group in word.synonyms}
    # Officials seldom name their own council or themselves, so those words prove nothing.
    heading = f"{passage.council} {passage.role} {passage.speaker}"
    found = total = 0.0
    for word in dict.fromkeys(subject_words(f"{query.question} {query.topic}")):
        is_held = word.lemma in lemmas or not synonyms.isdisjoint(word.synonyms)
        if is_held or word.surface not in heading:
            weight = max(map(search.rarity, search.tokenize(word.surface)), default=0) ** 2
            total += weight
            found += weight * (is_held or word.surface in passage.text)
    return found / total if total else 0.0


def is_about(passage: Passage, query: Query, search: Search) -> bool:
    return coverage(passage, query, search) >= LEAST_COVERAGE
