"""The local councils of NTCIR PoliInfo-3's budget task."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.speakers import labelled_turn, side_of
from qa_bot.records import Meeting, Side, Turn

_LABEL_IN_ROSTER = re.compile(r"^[○◯](\S{1,20}議長)\s", re.MULTILINE)
_PRESIDING = re.compile(r"休憩前に引き続き|会議を(?:開き|再開)|休憩いたします|散会|発言を許|お諮り")
_CALLS_SPEAKER = re.compile(r"[^。]{2,30}(?:長|議員|管理者|君)。")


class _Speech(BaseModel):
    speakerPosition: str | None = None
    speaker: str | None
    utterance: str


class _Day(BaseModel):
    date: str | None = None
    localGovernmentName: str | None = None
    proceedingTitle: str | None = None
    url: str | None = None
    proceeding: list[_Speech]


def read(records: object, details: Details) -> list[Meeting]:
    return [
        details.meeting(
            day.localGovernmentName, day.date, day.proceedingTitle, day.url, _turns(day.proceeding)
        )
        for day in shaped(records, list[_Day])
    ]


def _turns(speeches: list[_Speech]) -> Iterator[Turn]:
    chairs = {speech.speaker for speech in speeches if _presides(speech.utterance)}
    for speech in speeches:
        name, role, text = speech.speaker, speech.speakerPosition, speech.utterance
        if not name:
            if label := _LABEL_IN_ROSTER.search(text):
                yield labelled_turn(label[1], text[label.end() :])
        elif not role:
            yield labelled_turn(name, text)
        elif role == "その他":
            # This position hides the title of officials and of a stand-in chair alike.
            yield Turn(name, None, Side.CHAIR if name in chairs else Side.EXECUTIVE, text)
        else:
            yield Turn(name, role, side_of(role), text)


def _presides(text: str) -> bool:
    return bool(_PRESIDING.search(text[:200]) or _CALLS_SPEAKER.fullmatch(text.strip()))
