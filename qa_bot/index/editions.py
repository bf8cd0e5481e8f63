"""Whether a meeting is a new edition of one that is stored, or another meeting of the same day.

Titles cannot tell: many files have none, two parts of a day can share one, and two copies of a
meeting can spell theirs differently. So the words decide, and doubt keeps both.
"""

import re
from dataclasses import replace
from enum import Enum, auto

from qa_bot.japanese.normalise import name_key, squeezed
from qa_bot.records import Meeting

_LONGEST_RUN = 10  # texts are compared by the runs of characters in them
_SURVIVES, _SURVIVES_RETITLED, _CONTAINED, _EXCERPT = 0.6, 0.9, 0.97, 0.6
_BODY = re.compile(r"[^\W\d]{0,2}(?:特別|常任)?(?:委員会|協議会|審査会|分科会)|定例|臨時|本会議")


class Relation(Enum):
    UNRELATED = auto()
    REPLACES = auto()
    EXCERPT = auto()  # all of it is stored already, with more


def with_parts(stored: Meeting, given: Meeting) -> Meeting:
    """Each given part in place of the stored one with its number."""
    new = {turn.part for turn in given.turns}
    turns = [*(turn for turn in stored.turns if turn.part not in new), *given.turns]
    return replace(stored, turns=tuple(sorted(turns, key=lambda turn: turn.part or 0)))


def may_be_one(first_title: str, second_title: str) -> bool:
    first, second = name_key(first_title), name_key(second_title)
    if first == second or not first or not second:
        return True
    return not set(_BODY.findall(first)).isdisjoint(_BODY.findall(second))


def relation(given: Meeting, stored: Meeting) -> Relation:
    new_words, old_words = _words(given), _words(stored)
    if new_words == old_words:
        return Relation.REPLACES
    # In a short text, one corrected figure would spoil too many long runs.
    length = min(_LONGEST_RUN, 3 + max(len(new_words), len(old_words)) // 50)
    new, old = _runs(new_words, length), _runs(old_words, length)
    shared = len(new & old)
    is_cut_short = old_words.startswith(new_words)
    if is_cut_short or (shared >= _CONTAINED * len(new) and len(new) < _EXCERPT * len(old)):
        return Relation.EXCERPT
    is_retitled = given.title and stored.title and name_key(given.title) != name_key(stored.title)
    least = _SURVIVES_RETITLED if is_retitled else _SURVIVES
    return Relation.REPLACES if shared >= least * len(old) else Relation.UNRELATED


def _words(meeting: Meeting) -> str:
    return squeezed("".join(turn.text for turn in meeting.turns))


def _runs(words: str, length: int) -> set[str]:
    return {words[start : start + length] for start in range(max(len(words) - length, 0) + 1)}
