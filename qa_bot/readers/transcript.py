"""Meetings from running text: a header, then labelled speeches, perhaps several times over."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from qa_bot.errors import QaBotError
from qa_bot.japanese.normalise import squeezed
from qa_bot.readers.details import Details
from qa_bot.readers.header import council_in, date_in, title_in
from qa_bot.readers.labels import all_labels
from qa_bot.readers.pages import Document
from qa_bot.readers.speakers import labelled_turn
from qa_bot.readers.speech import SPOKEN_END, end_of_speech, without
from qa_bot.readers.wrapping import is_wrapped, unwrapped
from qa_bot.records import Meeting, Side, Turn

_LONGEST_ROSTER = 20_000
_CLOSES = re.compile(r"(?:[散閉延]会|会議を閉じ)(?:を|と)?(?:いた|致)?し?ます[。｡]")
_CLOSING_TIME = re.compile(
    r"[時分]\s*[散閉延]\s?会[）)］\]〕]?|[散閉延]会\s*(?:午[前後])?\s*\d+時\s*\d+分[－-]?"
)
_STARTS_HEADER = re.compile(
    r"開催日\s*[:：]|出\s*席\s*[議委]\s*員|出席者は|[会員]\s*(?:会議録|速記録|記録)|回国会"
)
_OPENS = re.compile(r"[^。]{0,80}を?(?:開会|開き|再開)")


@dataclass
class Sitting:
    header: str
    turns: list[Turn] = field(default_factory=list)


def read_transcript(document: Document, details: Details) -> list[Meeting]:
    meetings: list[Meeting] = []
    council = None
    for sitting in sittings(document):
        # Later days of a booklet seldom name the council again.
        council = council_of(sitting, document.about) or council
        title = title_in(sitting.header) or title_in(document.about)
        date = date_in(sitting.header)
        meetings.append(details.meeting(council, date, title, document.url, sitting.turns))
    if not meetings:
        raise QaBotError(
            "it holds no speech under a speaker label, such as ○町長（甲野一君）. "
            "Check that these are the minutes themselves."
        )
    return meetings


def council_of(sitting: Sitting, about: str = "") -> str | None:
    """From the header, or else from the chair's words that open the meeting."""
    chairs = [turn.text for turn in sitting.turns[:3] if turn.side is Side.CHAIR]
    openings = (s for text in chairs for s in text[:1000].split("。") if _OPENS.match(s))
    return next(filter(None, map(council_in, (about, sitting.header, *openings))), None)


def sittings(document: Document) -> Iterator[Sitting]:
    text = document.text
    labels, wrapped = all_labels(text), is_wrapped(text)
    offsets = [offset for offset, _ in document.pages]
    header_start, sitting, roster = 0, None, ""
    for label, end in zip(
        labels, [*(label.start for label in labels[1:]), len(text)], strict=False
    ):
        body = text[label.end : end]
        if sitting is None:
            if not _is_speech(body):
                continue
            sitting = Sitting(text[header_start : label.start])
            roster = squeezed(sitting.header[:_LONGEST_ROSTER])
        marks = document.pages[
            max(bisect_right(offsets, label.start) - 1, 0) : bisect_left(offsets, end)
        ]
        pages = tuple((max(offset - label.end, 0), number) for offset, number in marks)
        turn = replace(labelled_turn(text[label.start : label.end], body, roster), pages=pages)
        speech_end, next_header = _ending(turn, is_last=end == len(text))
        sitting.turns.append(unwrapped(without(turn, [(speech_end, len(body))]), wrapped))
        if next_header is not None:
            yield sitting
            header_start, sitting = label.end + next_header, None
    if sitting:
        yield sitting


def _is_speech(body: str) -> bool:
    """Rosters have lines that look like labels, but no sentence follows those."""
    start = "".join(body[:600].split())
    is_list = _STARTS_HEADER.search(start.partition("。")[0]) and not SPOKEN_END.search(start[:200])
    return bool(re.search("[。｡？?！]|ます|です", start)) and not is_list


def _ending(turn: Turn, is_last: bool) -> tuple[int, int | None]:
    """Where a turn's own text ends, and where the next meeting's header starts, if one does."""
    text = turn.text
    closings = list(_CLOSES.finditer(text)) if turn.side is Side.CHAIR else []
    closing_time = _CLOSING_TIME.search(text, closings[0].end()) if closings else None
    end = end_of_speech(text[: closing_time.start()] if closing_time else text)
    rest = text[end:]
    if is_last:
        return end if closings else len(text), None
    if (_STARTS_HEADER.search(rest) and (closings or date_in(rest))) or (
        closings and date_in(rest)
    ):
        return end, closing_time.end() if closing_time else end
    return len(text), None
