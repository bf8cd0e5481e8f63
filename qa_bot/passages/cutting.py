"""Cutting officials' speeches into one passage a topic."""

from collections.abc import Iterator

from qa_bot.japanese.sentences import LONGEST_SENTENCE, Span, sentence_spans
from qa_bot.passages import cues
from qa_bot.records import Meeting, Passage, Side

LONGEST_PASSAGE = LONGEST_SENTENCE
SHORTEST_QUOTE = 10


def cut_meeting(meeting: Meeting) -> Iterator[Passage]:
    """Only the executive's words become passages: a member's demand is not policy."""
    questioner = None
    for number, turn in enumerate(meeting.turns):
        if turn.side is Side.MEMBER:
            questioner = turn.speaker
        elif turn.side is Side.EXECUTIVE:
            for start, end in cut_speech(turn.text):
                yield Passage(
                    meeting_id=meeting.id,
                    turn=number,
                    start=start,
                    text=turn.text[start:end],
                    council=meeting.council,
                    date=meeting.date,
                    meeting=meeting.title,
                    url=meeting.url,
                    speaker=turn.speaker,
                    role=turn.role,
                    questioner=questioner,
                )


def cut_speech(text: str) -> list[Span]:
    spans = (span for topic in _topics(text) for span in _within_limit(text, topic))
    return [span for span in spans if span.end - span.start >= SHORTEST_QUOTE]


def _topics(text: str) -> Iterator[list[Span]]:
    topic: list[Span] = []
    # A heading with nothing under it yet belongs to the topic that follows.
    has_body = False
    for span in sentence_spans(text):
        sentence = text[span.start : span.end]
        is_formula = cues.is_formula(sentence)
        if has_body and (is_formula or cues.opens_topic(sentence)):
            yield topic
            topic, has_body = [], False
        if not is_formula:
            topic.append(span)
            has_body = has_body or not cues.is_heading(sentence)
    if has_body:
        yield topic


def _within_limit(text: str, sentences: list[Span]) -> Iterator[Span]:
    """Cut a long topic again, at the likeliest end that each stretch offers."""
    first = 0
    while first < len(sentences):
        start = sentences[first].start
        stop = first + 1
        while stop < len(sentences) and sentences[stop].end - start <= LONGEST_PASSAGE:
            stop += 1
        if stop < len(sentences):
            stop = max(
                range(first + 1, stop + 1),
                key=lambda n: _ending_strength(text, start, sentences[n - 1], sentences[n]),
            )
        yield Span(start, sentences[stop - 1].end)
        first = stop


def _ending_strength(text: str, start: int, last: Span, following: Span) -> tuple[bool, int, int]:
    length = last.end - start
    ends_paragraph = "\n" in text[last.end : following.start]
    signs = ends_paragraph + cues.closes_topic(text[last.start : last.end])
    return length >= LONGEST_PASSAGE // 5, signs, -abs(length - LONGEST_PASSAGE // 2)
