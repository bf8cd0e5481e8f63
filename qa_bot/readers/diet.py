"""Meetings of the National Diet, as its minutes API gives them in JSON or XML."""

import re

from pydantic import BaseModel

from qa_bot.files import shaped
from qa_bot.readers.details import Details
from qa_bot.readers.speakers import side_of, split_label
from qa_bot.records import Meeting, Side, Turn

_ROSTER = "会議録情報"
_LABEL = re.compile(r"[○◯](\S{1,60})\s")


class _Speech(BaseModel):
    speaker: str | None
    speakerPosition: str | None = None
    speakerRole: str | None = None
    speech: str
    speechURL: str | None = None
    startPage: int | None = None


class _Meeting(BaseModel):
    date: str | None = None
    session: int | None = None
    nameOfHouse: str | None = None
    nameOfMeeting: str | None = None
    issue: str | None = None
    meetingURL: str | None = None
    speechRecord: list[_Speech]


def diet_meetings(records: object, details: Details) -> list[Meeting]:
    return [
        details.meeting(
            meeting.nameOfHouse,
            meeting.date,
            _title(meeting),
            meeting.meetingURL,
            (_turn(speech) for speech in meeting.speechRecord if speech.speaker != _ROSTER),
        )
        for meeting in shaped(records, list[_Meeting])
    ]


def _title(meeting: _Meeting) -> str:
    session = f"第{meeting.session}回国会" if meeting.session else None
    return " ".join(filter(None, (session, meeting.nameOfMeeting, meeting.issue)))


def _turn(speech: _Speech) -> Turn:
    text = speech.speech.replace("\r\n", "\n")
    label = _LABEL.match(text)
    labelled_role = split_label(label[1])[1] if label else None
    role = speech.speakerRole or speech.speakerPosition or labelled_role
    # Members have no position, so a label such as 甲野政府委員 never makes an official one.
    side = side_of(labelled_role)
    if speech.speakerRole:
        side = Side.WITNESS
    elif side is Side.MEMBER:
        side = side_of(role)
    pages = ((0, speech.startPage),) if speech.startPage else ()
    text = text[label.end() :] if label else text
    return Turn(speech.speaker, role, side, text, speech.speechURL, pages=pages)
