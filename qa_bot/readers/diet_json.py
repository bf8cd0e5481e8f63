"""Meetings of the National Diet, as its minutes API gives them in JSON."""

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


class _Meeting(BaseModel):
    date: str | None = None
    session: int | None = None
    nameOfHouse: str | None = None
    nameOfMeeting: str | None = None
    issue: str | None = None
    meetingURL: str | None = None
    speechRecord: list[_Speech]


def read(records: object, details: Details) -> list[Meeting]:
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
    label = _LABEL.match(speech.speech)
    text = speech.speech[label.end() :] if label else speech.speech
    if speech.speakerRole:
        return Turn(speech.speaker, speech.speakerRole, Side.WITNESS, text)
    labelled_role = split_label(label[1])[1] if label else None
    role = speech.speakerPosition or labelled_role
    return Turn(speech.speaker, role, side_of(labelled_role or role), text)
