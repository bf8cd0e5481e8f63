"""Answers in words, from the templates in `prompts/answer.toml`."""

import datetime
from collections.abc import Sequence

from qa_bot.files import packaged_toml
from qa_bot.japanese.sentences import split_sentences
from qa_bot.japanese.years import with_fiscal_years
from qa_bot.passages.cues import named_topic
from qa_bot.records import Claim, Coverage, Kind, Passage

_WORDING = packaged_toml("qa_bot.prompts", "answer.toml")
_COUNCILS_NAMED = 8


def answer_text(claims: Sequence[Claim]) -> str:
    lines = [_WORDING["claim"].format(heading=heading(c.kind), text=claim_text(c)) for c in claims]
    source = source_text(claims[0].passage)
    return "\n".join([*topic_texts(claims), *lines, *correction_texts(claims), source])


def topic_texts(claims: Sequence[Claim]) -> list[str]:
    """What the official said that they were speaking of, if they did: it limits every claim."""
    text = claims[0].passage.text
    end = max(text.index(claim.quote) + len(claim.quote) for claim in claims)
    topics = dict.fromkeys(filter(None, map(named_topic, split_sentences(text[:end]))))
    return [_WORDING["topic"].format(topic="／".join(topics))] if topics else []


def claim_text(claim: Claim) -> str:
    return with_fiscal_years(claim.text, claim.passage.date, claim.passage.occasion)


def correction_texts(claims: Sequence[Claim]) -> list[str]:
    """The later words that correct a quoted sentence."""
    texts = (c.text for claim in claims for c in claim.passage.corrections if c.note in claim.quote)
    return [_WORDING["correction"].format(text=text) for text in dict.fromkeys(texts) if text]


def not_found_text(coverage: Sequence[Coverage]) -> str:
    return _WORDING["not_found"].format(coverage=coverage_text(coverage))


def heading(kind: Kind) -> str:
    return _WORDING["headings"][kind]


def source_text(passage: Passage) -> str:
    speaker = " ".join(filter(None, (passage.role, passage.speaker)))
    if passage.reported:
        speaker = _WORDING["reported"].format(speaker=speaker)
    return _WORDING["source"].format(
        council=passage.council, date=_date(passage.date), speaker=speaker
    )


def coverage_text(coverage: Sequence[Coverage]) -> str:
    parts = [
        _WORDING["coverage"].format(
            council=held.council,
            first=_date(held.first),
            last=_date(held.last),
            meetings=held.meetings,
        )
        for held in coverage[:_COUNCILS_NAMED]
    ]
    if more := len(coverage[_COUNCILS_NAMED:]):
        parts.append(_WORDING["more_councils"].format(count=more))
    return "、".join(parts)


def _date(date: datetime.date) -> str:
    return _WORDING["date"].format(date)
