"""A member's speech as the things that it asks, each with its lead-in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from qa_bot.japanese.sentences import Span, sentence_spans
from qa_bot.passages import cues
from qa_bot.passages.overlap import Grams, grams

LONGEST_QUESTION = 1000
_USUAL_QUESTION = 600
_LONGEST_HEADING = 70
_LEAD = (
    r"(?:[^。、，]{0,12}(?:次に|まず|初めに|最初に|最後に|続いて|続きまして|それでは|[点つ番]目)"
    r"[^。、，]{0,4}[、，]){0,2}(?:まず|初めに|次に|最初の|先ほどの|ただいま[のは]|[ご御]指摘の)?"
)
_SUBJECT = re.compile(
    rf"{_LEAD}(?P<subject>[^。、，]{{2,40}}?)(?:について|に関して|につきまして|の件で)"
)
_ANNOUNCES = re.compile(
    r"(?:について|に関して)(?:は|、)?(?:[\d一二三四五何数]点|幾つか|順次)?、?"
    r"(?:お?伺|お尋ね|質問|お聞き|です|であり|でござい)"
)
_FORMAL, _FORMAL_ASKS = re.compile("(?:伺い|お尋ね)(?:いた)?し?ます"), 3
_RHETORICAL = re.compile("(?:ない(?:の)?でしょうか|ありませんか|いただきたい[^。、]{0,14})[。｡]")
_LEADS_A_HEADING = "conjunction", "number", "beginning"


@dataclass(frozen=True)
class Ask:
    """One thing asked. A stretch with no asking sentence is one too, since it may be answered."""

    turn: int
    span: Span  # as much of the lead-in as a reader needs, and the asking sentence
    is_explicit: bool
    subject: str | None  # of the section that it stands in
    opens_section: bool
    in_new_section: bool  # the member has said that they move on
    asking: Grams
    lead_in: Grams


def subject_of(sentence: str) -> str | None:
    """防災, from 次に、防災について伺います。"""
    match = _SUBJECT.match(sentence)
    is_named = (
        match
        and len(grams(match["subject"]))
        and not re.match("[こそ][のれ]|.{1,2}[点つ番]目", match["subject"])
    )
    return match["subject"].strip() if match and is_named else None


def asks_in(text: str, turn: int) -> list[Ask]:
    asks: list[Ask] = []
    subject, has_moved_on = None, False
    for sentences, is_explicit in _stretches(text):
        first, last = (text[start:end] for start, end in (sentences[0], sentences[-1]))
        opens = cues.opens_topic(first) or _is_heading(first)
        if opens or not asks:
            heads = (text[start:end] for start, end in sentences[: 1 if opens else 3])
            subject = next(filter(None, map(subject_of, heads)), None)
        has_moved_on = has_moved_on or "conjunction" in cues.signs(first)
        end = sentences[-1].end
        start = next(
            (s.start for s in sentences if end - s.start <= _USUAL_QUESTION), sentences[-1].start
        )
        asking = grams(last) if is_explicit else Grams()
        lead_in = grams(text[sentences[0].start : end]) - asking
        asks.append(
            Ask(turn, Span(start, end), is_explicit, subject, opens, has_moved_on, asking, lead_in)
        )
    return asks


def _stretches(text: str) -> Iterator[tuple[Sequence[Span], bool]]:
    stretch: list[Span] = []
    spans = sentence_spans(text)
    # A member who marks questions with 伺います uses …ではないでしょうか only to argue.
    is_formal = len(_FORMAL.findall(text)) >= _FORMAL_ASKS
    for span in spans:
        sentence = text[span.start : span.end]
        argues = is_formal and _RHETORICAL.search(sentence[-20:])
        starts_paragraph = text[max(span.start - 4, 0) : span.start].rstrip(" \u3000")[-1:] in "\n"
        is_heading = _is_heading(sentence, starts_paragraph)
        has_body = stretch and stretch[-1].end - stretch[0].start > _LONGEST_HEADING
        if has_body and (is_heading or cues.opens_topic(sentence)):
            yield stretch, False
            stretch = []
        stretch.append(span)
        if not is_heading and not argues and cues.asks(sentence):
            yield stretch, True
            stretch = []
    if stretch:
        yield stretch, any(cues.asks(text[start:end]) for start, end in stretch)


def _is_heading(sentence: str, starts_paragraph: bool = False) -> bool:
    """次に、防災について伺います。 only announces the questions to come."""
    if len(sentence) > _LONGEST_HEADING or not _ANNOUNCES.search(sentence):
        return cues.is_heading(sentence)
    return starts_paragraph or not cues.signs(sentence).isdisjoint(_LEADS_A_HEADING)
