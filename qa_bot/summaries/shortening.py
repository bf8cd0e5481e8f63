"""The best way to shorten one sentence, given what each of its phrases is worth."""

from collections.abc import Sequence

from qa_bot.japanese.endings import Mood
from qa_bot.summaries.cuts import final_mood, may_skip
from qa_bot.summaries.guard import FEWEST_PHRASES
from qa_bot.summaries.parts import Part


def best_cut(said: tuple[Part, ...], gains: Sequence[float]) -> tuple[float, tuple[int, ...]]:
    """The phrases to keep, among the cuts that the guard allows, and their summed gain."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {-1: (0.0, ())}
    for place, part in enumerate(said):
        is_last = place == len(said) - 1
        # A connective joins a claim to a sentence that the reader does not see.
        starts = [end for end in best if end >= 0 or is_last or not part.is_connective]
        if place and not (said[place - 1].closes or said[place - 1].is_light):
            starts = [end for end in starts if end == place - 1]
        for end in sorted(starts, key=best.__getitem__, reverse=True):
            if may_skip(said, end, place):
                best[place] = best[end][0] + gains[place], (*best[end][1], place)
                break
    # …したい needs no と考えております.
    last = next((n for n in range(len(said)) if _ends_promise(said, n)), len(said) - 1)
    whole = sum(gains), tuple(range(len(said)))
    return max(
        (
            (gain, kept)
            for end, (gain, kept) in best.items()
            if sum(not said[place].is_light for place in kept) >= FEWEST_PHRASES
            and (end == last or (end < last and final_mood(said, end)))
        ),
        default=whole,
    )


def _ends_promise(said: tuple[Part, ...], place: int) -> bool:
    return not said[place].closes and final_mood(said, place) in (Mood.WILL, Mood.WANTS)


def wordings(said: tuple[Part, ...], kept: Sequence[int]) -> list[str]:
    """The kept phrases as a sentence: with a plain ending, and with the spoken one."""
    *body, last = (said[place] for place in kept)
    mood = final_mood(said, kept[-1])
    end = last.text
    if last.ending and mood and mood is not Mood.LINKED:
        # 設置し、支援しております does not say whether the 設置 is over.
        is_vague = last.ending.mood is Mood.LINKED and last.ending.is_verbal_noun
        end = last.ending.written(Mood.LINKED if is_vague and mood is Mood.ONGOING else mood)
    start = "".join(part.text + part.phrase.mark for part in body)
    return [f"{start}{end}。", f"{start}{last.text}。"]
