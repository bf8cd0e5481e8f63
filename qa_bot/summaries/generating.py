"""The methods in which a model writes the summary: the paper's T5s, or a user's LLM."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from qa_bot.japanese.sentences import split_sentences
from qa_bot.records import Claim, Kind, Passage, Query
from qa_bot.summaries.claims import (
    claim_kind,
    guarded,
    quote_of,
    refusal_among,
    source_of,
    telling_sentences,
)
from qa_bot.summaries.guard import supports
from qa_bot.summaries.models import Models
from qa_bot.summaries.relevance import by_relevance
from qa_bot.summaries.t5 import NOTHING, PLAIN, SUMMARISED_KINDS

_MOST_CLAIMS = 3


class _Drafted(NamedTuple):
    kind: Kind
    sources: list[str]
    drafts: list[str]
    is_background: bool  # the model's first choice was to say nothing


def guarded_t5(passage: Passage, query: Query, models: Models) -> list[Claim]:
    """The two T5 models, showing only what a quote supports."""
    sentences = telling_sentences(passage.text)
    claims = [
        replace(claim, is_background=drafted.is_background)
        for drafted in _drafts_by_kind(sentences, query, models, None)
        for claim in _supported(drafted.drafts, drafted.sources, passage, models)
    ]
    return _with_refusal(claims, sentences, passage, query, models)


def guarded_llm(passage: Passage, query: Query, models: Models) -> list[Claim]:
    """Whatever the LLM writes, only the passage's own words are shown."""
    sentences = telling_sentences(passage.text)
    lines = split_sentences(models.llm.summary(sentences, query)) if sentences else []
    claims = {
        claim.quote: claim
        for line in reversed(lines[:_MOST_CLAIMS])
        for claim in _supported([line], sentences, passage, models)
    }
    return _with_refusal(list(claims.values())[::-1], sentences, passage, query, models)


def paper(passage: Passage, query: Query, models: Models, model: str | None = None) -> list[Claim]:
    """Unguarded: each kind's likeliest summary, from its own model or from one named `model`."""
    sentences = telling_sentences(passage.text)
    claims = [
        Claim(kind, drafts[0], quote_of(source_of(drafts[0], sources), passage), passage, aside)
        for kind, sources, drafts, aside in _drafts_by_kind(sentences, query, models, model)
    ]
    return claims or _nearest(sentences, passage, query, models)


def paper_plain(passage: Passage, query: Query, models: Models) -> list[Claim]:
    sentences = split_sentences(passage.text)
    summary = models.summariser(PLAIN).drafts(PLAIN, query, sentences)[0]
    source = source_of(summary, sentences)
    kind = claim_kind(models.classifier.kind_of(source))
    return [Claim(kind, summary, quote_of(source, passage), passage)]


def _drafts_by_kind(
    sentences: Sequence[str], query: Query, models: Models, model: str | None
) -> list[_Drafted]:
    """Each kind's sentences and its summaries of them. A kind that the passage lacks is absent."""
    kind_of = models.classifier.kind_of
    sources = {kind: [s for s in sentences if kind_of(s) is kind] for kind in SUMMARISED_KINDS}
    with ThreadPoolExecutor() as pool:
        drafting = {
            kind: pool.submit(models.summariser(model or kind).drafts, kind, query, of_kind)
            for kind, of_kind in sources.items()
            if of_kind
        }
    return [
        _Drafted(kind, sources[kind], written, drafts.result()[0] == NOTHING)
        for kind, drafts in drafting.items()
        if (written := [text for text in drafts.result() if text and not text.startswith(NOTHING)])
    ]


def _supported(
    drafts: Sequence[str], sources: Sequence[str], passage: Passage, models: Models
) -> list[Claim]:
    """The likeliest draft that the guard passes, or else the sentence the likeliest came from."""
    for draft in drafts:
        texts = {
            source: text
            for text in split_sentences(draft)
            for source in sources
            if supports(source, text, passage.council)
        }
        if texts:
            one_source = {text: source for source, text in texts.items()}
            return [guarded([t], s, passage, models.classifier) for t, s in one_source.items()]
    return [guarded([], source_of(drafts[0], sources), passage, models.classifier)]


def _with_refusal(
    claims: list[Claim], sentences: Sequence[str], passage: Passage, query: Query, models: Models
) -> list[Claim]:
    """Without its "no", a list of other measures would read as a yes."""
    if refusal := refusal_among(sentences, query):
        lead = replace(guarded([], refusal, passage, models.classifier), kind=Kind.VIEW)
        return [lead, *(claim for claim in claims if refusal not in claim.quote)]
    return claims or _nearest(sentences, passage, query, models)


def _nearest(
    sentences: Sequence[str], passage: Passage, query: Query, models: Models
) -> list[Claim]:
    """For an answer that is all view or fact."""
    telling = [s for s in sentences if models.classifier.kind_of(s) is not Kind.OTHER] or sentences
    return [guarded([], s, passage, models.classifier) for s in by_relevance(telling, query)[:1]]
