"""One person, however spelt. Names are always shown as the minutes write them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from qa_bot.japanese.normalise import name_key
from qa_bot.japanese.words import analyse
from qa_bot.readers.speakers import HONORIFIC
from qa_bot.records import Passage, Side

_LONGEST_SURNAME = 5


class Speaker(NamedTuple):
    """Someone as one label gives them."""

    council: str
    name: str
    post: str  # an official's title; members and chairs share one, since they trade places

    @classmethod
    def of(cls, council: str, name: str | None, role: str | None, side: Side) -> Speaker:
        is_elected = side in (Side.MEMBER, Side.CHAIR)
        return cls(council, name_key(name), Side.MEMBER.value if is_elected else name_key(role))

    @property
    def key(self) -> str:
        return "|".join(self)


def speaker_of(passage: Passage) -> Speaker:
    side = Side.MEMBER if passage.reported else Side.EXECUTIVE
    return Speaker.of(passage.council, passage.speaker, passage.role, side)


class People:
    def __init__(self, speakers: Iterable[Speaker]) -> None:
        self._speakers = [speaker for speaker in speakers if speaker.name]
        self._longer: dict[Speaker, set[str]] = defaultdict(set)
        for speaker in self._speakers:
            for length in range(1, min(len(speaker.name), _LONGEST_SURNAME + 1)):
                self._longer[speaker._replace(name=speaker.name[:length])].add(speaker.name)

    def person(self, speaker: Speaker) -> str | None:
        """The full name, where the council has just one with that surname in that post."""
        surname, _, initial = speaker.name.rstrip(")").partition("(")
        names = [
            name
            for name in self._longer.get(speaker._replace(name=surname), ())
            if _has_surname(name, surname) and initial in name[len(surname) :] and "(" not in name
        ]
        return names[0] if len(names) == 1 else speaker.name or None

    def called(self, name: str) -> list[Speaker]:
        """The labels of the person with this full name, or of everyone with this surname."""
        key = name_key(name)
        key = HONORIFIC.sub("", key) or key
        return [
            speaker
            for speaker in self._speakers
            if speaker.name[0] == key[:1]
            and (key in (speaker.name, self.person(speaker)) or _has_surname(speaker.name, key))
        ]


def _has_surname(name: str, surname: str) -> bool:
    """森 is not the surname of 森田一, nor 甲野一 that of 甲野一郎."""
    if not name.startswith(surname) or name == surname:
        return False
    words = analyse(name)
    if words[0].tag.endswith("人名") and len(words) > 1:
        return words[0].surface == surname or (len(words[0].surface) == 1 and len(surname) == 2)
    if len(words) == 1:  # a well-known full name, or a longer surname
        return len(name) - len(surname) >= 2 or (len(name) == 3 and len(surname) == 2)
    return len(surname) == 2 or (len(surname) == 3 and len(name) >= 5)
