"""Tracing a summary's phrase to the likest uses of its word in the source."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from qa_bot.japanese.sentences import split_sentences
from qa_bot.japanese.terms import terms
from qa_bot.summaries.parts import Break, Part, parts_of

_CONTEXT = 6  # phrases on each side that tell one use of a word from another
_NEARLY_AS_LIKE = 0.8


@dataclass(frozen=True, eq=False)
class Place:
    """A phrase in its sentence."""

    sentence: tuple[Part, ...]
    number: int
    words: tuple[str, ...]
    main_word: str
    context: dict[str, float]

    @property
    def part(self) -> Part:
        return self.sentence[self.number]

    @property
    def rest(self) -> tuple[Part, ...]:
        return self.sentence[self.number + 1 :]

    @property
    def ends_clause(self) -> bool:
        return not self.rest or self.part.closes >= Break.CLAUSE

    @property
    def clause(self) -> tuple[Part, ...]:
        """From this phrase to the end of its clause."""
        parts = self.sentence[self.number :]
        ends = (n for n, part in enumerate(parts, 1) if part.closes >= Break.CLAUSE)
        return parts[: next(ends, None)]

    def without(self, *words: str) -> Place:
        """A word in doubt must not decide where its phrase is traced to."""
        return replace(self, context={w: n for w, n in self.context.items() if w not in words})

    def likeness(self, other: Place) -> float:
        return sum(min(near, other.context.get(word, 0)) for word, near in self.context.items())


@lru_cache(maxsize=64)
def places_of(text: str, council: str) -> tuple[Place, ...]:
    places = []
    for sentence in split_sentences(text):
        parts = parts_of(sentence, council)
        words = [tuple(terms(part.text)) for part in parts]
        for number in range(len(parts)):
            around = range(max(number - _CONTEXT, 0), min(number + _CONTEXT + 1, len(parts)))
            farthest_first = sorted(around, key=lambda n: -abs(n - number))
            context = {w: (1 + abs(n - number)) ** -0.5 for n in farthest_first for w in words[n]}
            main_word = _main_word(parts[number], words[number])
            places.append(Place(parts, number, words[number], main_word, context))
    return tuple(places)


def origins_of(claim: Place, said: Sequence[Place]) -> list[Place]:
    """The source's phrases that use this one's main word in the likest company."""
    uses = likest(claim, [place for place in said if place.main_word == claim.main_word])
    return [place for place in uses if place.ends_clause and claim.ends_clause] or uses


def likest(claim: Place, places: Sequence[Place]) -> list[Place]:
    likeness = [claim.likeness(place) for place in places]
    least = max(likeness, default=0) * _NEARLY_AS_LIKE
    return [place for place, like in zip(places, likeness, strict=True) if like and like >= least]


def _main_word(part: Part, words: Sequence[str]) -> str:
    head = [word.lemma for word in part.phrase.head if word.lemma not in ("済み", "済", "中")]
    return next((word for word in reversed(head) if word in words), "".join(head[-1:]))
