"""Cutting an official's speech into answers and matching each to what was asked, in one search.

Every sentence is given to one ask. The best path has the most shared wording, changes ask where
cues say that a new answer starts, and follows the member's order.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter
from statistics import fmean
from typing import Any, NamedTuple

from qa_bot.passages import cues
from qa_bot.passages.cutting import Said
from qa_bot.passages.overlap import Rarity, grams
from qa_bot.passages.questions import LONGEST_QUESTION, Ask

# Chosen on labels/alignment.jsonl; benchmarks/alignment.py measures them.
WEIGHTS = {
    # for starting a new answer at a sentence
    "cut": -4.6,
    "conjunction": 6.0,
    "number": 2.5,
    "opening": 6.0,
    "topic": 2.0,
    "echo": 1.5,
    "turning": 3.0,
    "addition": 0.7,
    "theme": 0.5,
    "beginning": 1.5,
    "continuation": -1.5,
    "paragraph": 3.0,
    "after_closing": 1.0,
    # for the ask that the new answer takes
    "same": -0.4,
    "next": 0.5,
    "ahead": 0.1,
    "back": -1.5,
    "implicit": -4.0,
    "taken": -0.5,
    # for shared wording
    "wording": 2.0,
    "lead_in": 0.6,
    "subject": 0.3,
    "naming": 1.0,
    "length": 0.25,
    "neighbour": 0.2,
}
MOST_ASKS = 300


class Reply(NamedTuple):
    sentences: Sequence[Said]
    first: Ask  # the neighbouring asks that it answers together
    last: Ask
    main: Ask


class Round:
    """What one member asked before the officials replied."""

    def __init__(self, asks: Sequence[Ask], rarity: Rarity) -> None:
        self._asks = asks = asks[-MOST_ASKS:]
        self._taken: set[int] = set()
        among_asks = Rarity(ask.asking | ask.lead_in for ask in asks)
        self._holders: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, ask in enumerate(asks):
            weights = dict.fromkeys(grams(ask.subject or ""), WEIGHTS["subject"])
            weights |= dict.fromkeys(ask.lead_in, WEIGHTS["lead_in"]) | dict.fromkeys(ask.asking, 1)
            scale = (max(sum(weights.values()), 10) / 25) ** -WEIGHTS["length"]
            for gram, weight in weights.items():
                self._holders[gram].append(
                    (number, scale * weight * rarity[gram] * among_asks[gram])
                )

    def replies(self, sentences: Sequence[Said]) -> list[Reply]:
        shared = [self._shared(sentence) for sentence in sentences]
        starts = self._best_path(sentences, shared)
        used = {ask for _, ask in starts}
        self._taken |= used
        replies = []
        for (start, ask), (stop, _) in zip(starts, [*starts[1:], (len(sentences), 0)], strict=True):
            totals = [sum(column) for column in zip(*shared[start:stop], strict=True)]
            first, last = self._with_neighbours(ask, totals, used)
            replies.append(Reply(sentences[start:stop], first, last, self._asks[ask]))
        return replies

    def _shared(self, sentence: Said) -> list[float]:
        """With each ask. The words that name a sentence's topic count for more."""
        scores = [0.0] * len(self._asks)
        naming = grams(sentence.text[: _naming_length(sentence)])
        for gram in sentence.grams & self._holders.keys():
            factor = 1 + WEIGHTS["naming"] * (gram in naming)
            for number, weight in self._holders[gram]:
                scores[number] += factor * weight
        return scores

    def _best_path(
        self, sentences: Sequence[Said], shared: Sequence[Sequence[float]]
    ) -> list[tuple[int, int]]:
        """Each answer's first sentence and its ask."""
        priors = [
            WEIGHTS["implicit"] * (not ask.is_explicit) + WEIGHTS["taken"] * (n in self._taken)
            for n, ask in enumerate(self._asks)
        ]
        # A path is its score, and its answers as a linked list from the last.
        paths: list[_Path] = [(prior, (0, n, None)) for n, prior in enumerate(priors)]
        # A new paragraph says little where most sentences have their own.
        paragraph = WEIGHTS["paragraph"] * (1 - fmean(s.starts_paragraph for s in sentences))
        for place, sentence in enumerate(sentences):
            if place and sentence.may_start:
                cut = _cut_score(sentences[place - 1], sentence)
                cut += paragraph * sentence.starts_paragraph
                entries = self._entries(paths)
                for n, (score, before) in enumerate(entries):
                    score += cut + priors[n]
                    if score > paths[n][0] or sentence.must_start:
                        paths[n] = score, (place, n, before)
            paths = [
                (score + WEIGHTS["wording"] * math.sqrt(gain + 1), answers)
                for (score, answers), gain in zip(paths, shared[place], strict=True)
            ]
        starts, link = [], max(paths, key=_score)[1]
        while link:
            starts.append(link[:2])
            link = link[2]
        return starts[::-1]

    def _entries(self, paths: Sequence[_Path]) -> list[_Path]:
        """For each ask, the best path from which a new answer could take it."""
        earlier = [_NO_PATH, *accumulate(paths, _better)]
        later = [*[*accumulate(reversed(paths), _better)][::-1], _NO_PATH]
        entries, previous = [], _NO_PATH
        for n, path in enumerate(paths):
            moves = (
                ("same", path),
                ("next", previous),
                ("ahead", earlier[n]),
                ("back", later[n + 1]),
            )
            entries.append(max(((p[0] + WEIGHTS[move], p[1]) for move, p in moves), key=_score))
            # Passing over a stretch that asks nothing is still keeping to the order.
            previous = path if self._asks[n].is_explicit else _better(previous, path)
        return entries

    def _with_neighbours(self, main: int, totals: list[float], used: set[int]) -> tuple[Ask, Ask]:
        first = last = main
        while True:
            wider = [
                n
                for n in (first - 1, last + 1)
                if 0 <= n < len(totals)
                and n not in used
                and self._fits(min(n, first), max(n, last))
                and (totals[n] >= WEIGHTS["neighbour"] * totals[main] or self._runs_on(n, first))
            ]
            if not wider:
                return self._asks[first], self._asks[last]
            best = max(wider, key=totals.__getitem__)
            first, last = min(best, first), max(best, last)

    def _fits(self, first: int, last: int) -> bool:
        start, end = self._asks[first], self._asks[last]
        return start.turn == end.turn and end.span.end - start.span.start <= LONGEST_QUESTION

    def _runs_on(self, neighbour: int, first: int) -> bool:
        """…ですか。お答えください。 is one question: its second part has no lead-in."""
        second = self._asks[first if neighbour < first else neighbour]
        return second.is_explicit and not second.lead_in and not second.opens_section


_Path = tuple[float, Any]
_NO_PATH: _Path = -math.inf, None
_score = itemgetter(0)
_NAMES_TOPIC = re.compile("について|につきまして|に関し|ですが|ますが|[はも][、，]")


def _better(first: _Path, second: _Path) -> _Path:
    return second if second[0] > first[0] else first


def _naming_length(sentence: Said) -> int:
    if sentence.signs.isdisjoint(("conjunction", "number", "opening", "topic", "echo")):
        return 0
    match = _NAMES_TOPIC.search(sentence.text)
    return cues.opening_length(sentence.text) or (match.start() if match else 0)


def _cut_score(before: Said, sentence: Said) -> float:
    after_closing = WEIGHTS["after_closing"] * cues.closes_topic(before.text)
    return WEIGHTS["cut"] + after_closing + sum(WEIGHTS[sign] for sign in sentence.signs)
