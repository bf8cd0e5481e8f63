"""Linking an editor's note, such as 〔後刻訂正あり〕, to the words that correct it."""

import re
from collections.abc import Iterator

from qa_bot.japanese.asides import CORRECTION_NOTE
from qa_bot.japanese.normalise import name_key, squeezed
from qa_bot.japanese.sentences import split_sentences
from qa_bot.passages.overlap import cohesion, grams
from qa_bot.records import Correction, Meeting, Side

_CORRECTS = re.compile(
    r"訂正|取り?消|撤回|(?:の|は|が)(?:誤り|間違い)(?:で|が)|正しくは|間違え|誤って"
)
_ON_ANOTHER_DAY = re.compile(r"後日|翌日|\d+日に")
_TURNS_SEARCHED, _CHARACTERS_SEARCHED, _NOTES_LINKED = 400, 20_000, 10


def corrections_in(meeting: Meeting, number: int, start: int, end: int) -> Iterator[Correction]:
    notes = CORRECTION_NOTE.finditer(meeting.turns[number].text, start, end)
    for count, note in enumerate(notes):
        link = _correcting(meeting, number, note) if count < _NOTES_LINKED else (None, None)
        yield Correction(note[0], *link)


def _correcting(
    meeting: Meeting, number: int, note: re.Match[str]
) -> tuple[int | None, str | None]:
    """The words that give the note's value, or else are most like the sentence and nearest it."""
    if _ON_ANOTHER_DAY.search(re.sub("「.*」", "", note[0])):
        return None, None
    said = grams(note.string[max(note.start() - 300, 0) : note.start()])

    def fit(candidate: tuple[int, str]) -> tuple[bool, float]:
        turn, words = candidate
        return _gives_value(words, note), cohesion(said, grams(words)) - 0.002 * (turn - number)

    return max(_candidates(meeting, number, note), key=fit, default=(None, None))


def _gives_value(words: str, note: re.Match[str]) -> bool:
    value = re.search("「(.+)」", squeezed(note[0]))
    return bool(value and value[1] in squeezed(words))


def _candidates(meeting: Meeting, number: int, note: re.Match[str]) -> Iterator[tuple[int, str]]:
    """Later words that correct something: the speaker's own, or an official's giving the value."""
    speaker = meeting.turns[number]
    for later, turn in enumerate(meeting.turns[number : number + _TURNS_SEARCHED], number):
        start = note.end() if later == number else 0
        text = CORRECTION_NOTE.sub("", turn.text[start : start + _CHARACTERS_SEARCHED])
        is_own = (name_key(turn.speaker), turn.role) == (name_key(speaker.speaker), speaker.role)
        if (is_own or turn.side is Side.EXECUTIVE) and _CORRECTS.search(text):
            sentences = split_sentences(text)
            places = [n for n, sentence in enumerate(sentences) if _CORRECTS.search(sentence)]
            # 訂正いたします。 alone is followed by what is right.
            if places:
                last = places[0] + (len(sentences[places[0]]) < 60)
                last = max([last, *(n for n in places if n <= places[0] + 3)])
                words = "".join(sentences[places[0] : last + 1])
                if is_own or _gives_value(words, note):
                    yield later, words
