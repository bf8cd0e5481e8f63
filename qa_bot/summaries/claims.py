"""Turning one passage into the claims of an answer, by a named method."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from qa_bot.errors import QaBotError
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.sentences import sentence_spans, split_sentences
from qa_bot.passages.cues import is_heading, without_opening
from qa_bot.passages.cutting import SHORTEST_QUOTE
from qa_bot.records import Claim, Kind, Passage, Query, Sentence
from qa_bot.summaries.guard import supports
from qa_bot.summaries.models import Models
from qa_bot.summaries.relevance import by_relevance, share_in, words_shared
from qa_bot.summaries.t5 import PLAIN, SUMMARISED_KINDS

Method = Callable[[Passage, Query, Models], list[Claim]]

_REFUSAL = re.compile(
    r"(?:考え|予定|計画|想定|検討)(?:し?て)?[はも]?(?:現在|現時点で[はも]?|今のところ)?、?"
    r"(?:持っ|し)?て?(?:おりません|いません|ございません|ありません|いない|ない)"
    r"|(?:困難|難しい)(?:もの|状況|という)?(?:で|と|か|に)[^、]{0,20}。$"
    r"|(?:見送|断念|できかね)"
)
_SHORT_REFUSAL = 50


def guarded_t5(passage: Passage, query: Query, models: Models) -> list[Claim]:
    """The two T5 models, showing only what a quote supports."""
    said = models.classifier.label(passage.text)
    claims = []
    for kind, (sources, drafts) in _drafts_by_kind(said, query, models, None).items():
        claims += _supported(kind, drafts, sources, passage)
    # Without its "no", a list of other measures would read as a yes.
    if refusals := [sentence.text for sentence in said if _refuses(sentence.text, query)]:
        refusal = by_relevance(refusals, query)[0]
        claims = [claim for claim in claims if refusal not in claim.quote]
        claims.insert(0, _verbatim(Sentence(refusal, Kind.VIEW), passage))
    return claims or [_nearest_sentence(said, query, passage)]


def paper(passage: Passage, query: Query, models: Models, model: str | None = None) -> list[Claim]:
    """Unguarded: each kind's likeliest summary, from its own model or from one named `model`."""
    said = models.classifier.label(passage.text)
    claims = [
        Claim(kind, drafts[0], _quote(_source_of(drafts[0], sources), passage), passage)
        for kind, (sources, drafts) in _drafts_by_kind(said, query, models, model).items()
    ]
    return claims or [_nearest_sentence(said, query, passage)]


def paper_plain(passage: Passage, query: Query, models: Models) -> list[Claim]:
    sentences = split_sentences(passage.text)
    summary = models.summariser(PLAIN).drafts(PLAIN, query, sentences)[0]
    source = _source_of(summary, sentences)
    kind = _claim_kind(models.classifier.kind_of(source))
    return [Claim(kind, summary, _quote(source, passage), passage)]


def last_sentence(passage: Passage, query: Query, models: Models) -> list[Claim]:
    last = split_sentences(passage.text)[-1]
    kind = _claim_kind(models.classifier.kind_of(last))
    return [Claim(kind, last, _quote(last, passage), passage)]


DEFAULT_METHOD = "t5"
METHODS: dict[str, Method] = {
    "t5": guarded_t5,
    "paper": paper,
    "paper-tagged": partial(paper, model="tagged"),
    "paper-plain": paper_plain,
    "last1": last_sentence,
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise QaBotError(f"There is no method {name!r}. Choose from {', '.join(METHODS)}.")
    return METHODS[name]


def _drafts_by_kind(
    said: Sequence[Sentence], query: Query, models: Models, model: str | None
) -> dict[Kind, tuple[list[str], list[str]]]:
    """Each kind's sentences and its summaries of them. A kind that the passage lacks is absent."""
    sources = {kind: [s.text for s in said if s.kind is kind] for kind in SUMMARISED_KINDS}
    with ThreadPoolExecutor() as pool:
        drafting = {
            kind: pool.submit(models.summariser(model or kind).drafts, kind, query, sentences)
            for kind, sentences in sources.items()
            if sentences
        }
    return {kind: (sources[kind], drafts.result()) for kind, drafts in drafting.items()}


def _refuses(sentence: str, query: Query) -> bool:
    """A short "no" takes its subject from the passage; a long one must touch the question."""
    is_related = len(sentence) <= _SHORT_REFUSAL or words_shared(sentence, query)
    return bool(_REFUSAL.search(sentence) and is_related)


def _supported(kind: Kind, drafts: list[str], sources: list[str], passage: Passage) -> list[Claim]:
    """The likeliest draft that the guard passes, or else the sentence the likeliest came from."""
    for draft in drafts:
        claims = {
            source: Claim(kind, text, _quote(source, passage), passage)
            for text in split_sentences(draft)
            for source in sources
            if supports(source, text, passage.council)
        }
        if claims:
            return list({claim.text: claim for claim in claims.values()}.values())
    return [_verbatim(Sentence(_source_of(drafts[0], sources), kind), passage)]


def _source_of(summary: str, sentences: Sequence[str]) -> str:
    return max(reversed(sentences), key=lambda sentence: share_in(with_digits(sentence), summary))


def _nearest_sentence(said: Sequence[Sentence], query: Query, passage: Passage) -> Claim:
    """For an answer that is all view or fact."""
    telling = [s for s in said if s.kind is not Kind.OTHER and not is_heading(s.text)] or said
    kinds = {sentence.text: sentence.kind for sentence in telling}
    nearest = by_relevance(list(kinds), query)[0]
    return _verbatim(Sentence(nearest, kinds[nearest]), passage)


def _verbatim(sentence: Sentence, passage: Passage) -> Claim:
    quote = _quote(sentence.text, passage)
    return Claim(_claim_kind(sentence.kind), without_opening(sentence.text), quote, passage)


def _claim_kind(kind: Kind) -> Kind:
    return Kind.VIEW if kind is Kind.OTHER else kind


def _quote(sentence: str, passage: Passage) -> str:
    """The sentence, with its neighbours if it is too short to mean anything alone."""
    text = passage.text
    start = text.index(sentence)
    end = start + len(sentence)
    spans = sentence_spans(text)
    before = [span for span in spans if span.start < start]
    after = [span for span in spans if span.end > end]
    for span in (*reversed(before), *after):
        if end - start >= SHORTEST_QUOTE:
            break
        start, end = min(start, span.start), max(end, span.end)
    return text[start:end]
