"""The named ways of turning one passage into the claims of an answer."""

from collections.abc import Callable
from functools import partial

from qa_bot.errors import QaBotError
from qa_bot.japanese.sentences import split_sentences
from qa_bot.records import Claim, Passage, Query
from qa_bot.summaries.claims import claim_kind, quote_of
from qa_bot.summaries.compression import compressed
from qa_bot.summaries.generating import guarded_llm, guarded_t5, paper, paper_plain
from qa_bot.summaries.models import Models

Method = Callable[[Passage, Query, Models], list[Claim]]


def last_sentence(passage: Passage, query: Query, models: Models) -> list[Claim]:
    last = split_sentences(passage.text)[-1]
    kind = claim_kind(models.classifier.kind_of(last))
    return [Claim(kind, last, quote_of(last, passage), passage)]


DEFAULT_METHOD, BASELINE = "compress", "last1"
# The paper's systems and its baseline.
PAPERS: dict[str, Method] = {
    "paper": paper,
    "paper-tagged": partial(paper, model="tagged"),
    "paper-plain": paper_plain,
    BASELINE: last_sentence,
}
METHODS = {DEFAULT_METHOD: compressed, "t5": guarded_t5, "llm": guarded_llm} | PAPERS


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise QaBotError(f"There is no method {name!r}. Choose from {', '.join(METHODS)}.")
    return METHODS[name]
