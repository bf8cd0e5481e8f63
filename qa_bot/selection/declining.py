"""Whether the best passage is about the question at all. BM25 always has a best."""

from qa_bot.index.search import Search
from qa_bot.records import Passage, Query
from qa_bot.selection.questions import subject_words

# Chosen on labels/questions.jsonl; benchmarks/questions.py shows the trade.
LEAST_COVERAGE = 0.55


def coverage(passage: Passage, query: Query, search: Search) -> float:
    """The share of the query's subject words in the passage, rare words counting for more."""
    asked = set(search.tokenize(" ".join(subject_words(f"{query.question} {query.topic}"))))
    weights = {term: search.rarity(term) for term in sorted(asked)}
    held = set(search.tokenize(passage.text))
    return sum(w for term, w in weights.items() if term in held) / (sum(weights.values()) or 1)


def is_about(passage: Passage, query: Query, search: Search) -> bool:
    return coverage(passage, query, search) >= LEAST_COVERAGE
