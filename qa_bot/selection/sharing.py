"""Several questions of one exchange, which seldom have the same answer."""

from collections.abc import Hashable, Mapping, Sequence

from qa_bot.records import Hit, Passage

# Below this share of its best score, a question shares a passage: two answers may be cut as one.
_LEAST_SHARE = 2 / 3


def one_each[Key: Hashable](ranked: Mapping[Key, Sequence[Hit]]) -> dict[Key, Passage]:
    """The question that would lose most by giving way chooses first."""
    chosen: dict[Key, Passage] = {}
    taken: set[str] = set()

    def open_to(key: Key) -> list[Hit]:
        least = _LEAST_SHARE * ranked[key][0].score
        return [hit for hit in ranked[key] if hit.passage.id not in taken and hit.score >= least]

    def regret(key: Key) -> float:
        first, second, *_ = [hit.score for hit in open_to(key)] + [0.0, 0.0]
        return first - second

    waiting = list(ranked)
    while waiting:
        waiting.remove(key := max(waiting, key=regret))
        chosen[key] = (open_to(key) or ranked[key])[0].passage
        taken.add(chosen[key].id)
    return chosen
