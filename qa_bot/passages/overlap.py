"""How much wording two texts share. Pairs of characters serve as words: they need no dictionary."""

import math
import re
from collections import Counter
from collections.abc import Iterable

# A kanji that stands alone, as in 架け替え, counts as a pair.
_PAIR = re.compile(r"(?=([一-鿿々ァ-ヶーA-Za-zＡ-Ｚａ-ｚ]{2}|(?<![一-鿿])[一-鿿]))")

Grams = frozenset[str]


def grams(text: str) -> Grams:
    return frozenset(_PAIR.findall(text))


class Rarity(dict[str, float]):
    """Near 1 for a pair that only one of the texts has, and near 0 for one that all have."""

    def __init__(self, texts: Iterable[Grams]) -> None:
        self._holders: Counter[str] = Counter()
        self._count = 0
        for text in texts:
            self._holders.update(text)
            self._count += 1

    def __missing__(self, gram: str) -> float:
        share = (self._count + 1) / max(self._holders[gram], 1)
        self[gram] = math.log(1 + share) / math.log(2 + self._count)
        return self[gram]


def cohesion(first: Grams, second: Grams) -> float:
    """The cosine of two sets of pairs."""
    return len(first & second) / math.sqrt(len(first) * len(second) or 1)
