"""Which of a passage's sentences a question, or a summary, is about."""

from collections.abc import Sequence

from qa_bot.japanese.terms import terms
from qa_bot.passages.cues import without_opening
from qa_bot.records import Query


def by_relevance(sentences: Sequence[str], query: Query) -> list[str]:
    """Those that share most words with the query come first, and of equals the later one."""
    return sorted(sentences, key=lambda text: words_shared(without_opening(text), query))[::-1]


def words_shared(sentence: str, query: Query) -> int:
    return len(set(terms(f"{query.question} {query.topic}")) & set(terms(sentence)))


def share_in(source: str, summary: str) -> float:
    """The share of a summary's words that stand in a source."""
    words, known = terms(summary), set(terms(source))
    return sum(word in known for word in words) / max(len(words), 1)
