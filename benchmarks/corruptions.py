"""Small edits that make a true summary false. Each gives None where it does not apply."""

import re
from collections.abc import Callable
from random import Random

from qa_bot.japanese.endings import Ending, Mood, ending_of
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.phrases import split_phrases
from qa_bot.japanese.sentences import split_sentences
from qa_bot.summaries.verification import Case, likest_sentences

_ACTORS = ("国", "都", "区市町村", "事業者")
_ACTOR = re.compile(
    "(?<![一-鿿ァ-ヶー])(?<!我が)(?:国|区市町村|事業者|[都区市])(?=[はがにとのへや]|で[はも]|から)"
)
_PROMISE = re.compile("(?:まいります|ていきます|いたします|たいと(?:考えており|思い|存じ)ます)。$")
_OPPOSITE = {
    Mood.WILL: Mood.NOT,
    Mood.WANTS: Mood.NOT,
    Mood.ONGOING: Mood.IS_NOT,
    Mood.SO_FAR: Mood.IS_NOT,
    Mood.DONE: Mood.IS_NOT,
    Mood.NOT: Mood.WILL,
    Mood.IS_NOT: Mood.ONGOING,
}


def changed_figure(case: Case, chance: Random) -> str | None:
    def change(digits: str) -> str:
        value = int(digits)
        return str(chance.choice([n for n in range(max(value - 5, 1), value + 6) if n != value]))

    return _with_one_replaced(case, re.compile(r"(?<![A-Za-z\d])\d+(?![A-Za-z\d])"), change, chance)


def swapped_actor(case: Case, chance: Random) -> str | None:
    def swap(actor: str) -> str:
        # 区市町村 would still cover a 区 or a 市.
        return chance.choice([other for other in _ACTORS if actor not in other])

    return _with_one_replaced(case, _ACTOR, swap, chance)


def flipped_negation(case: Case, chance: Random) -> str | None:
    def flip(_: str, ending: Ending) -> str | None:
        if _is_bare_action(ending):
            return ending.written(Mood.IS) + "しない"
        is_flippable = ending.verb and ending.mood in _OPPOSITE
        return ending.written(_OPPOSITE[ending.mood]) if is_flippable else None

    return _with_one_ending(case, flip, chance)


def plan_as_progress(case: Case, chance: Random) -> str | None:
    def realise(claim: str, ending: Ending) -> str | None:
        # A summary's 進める may stand for 進めております, so the source must be a promise.
        if not all(_PROMISE.search(said) for said in likest_sentences(case.source, claim)):
            return None
        if _is_bare_action(ending):
            return ending.written(Mood.IS) + chance.choice(["した", "している"])
        is_plan = ending.verb and ending.mood in (Mood.WILL, Mood.WANTS)
        return ending.written(chance.choice([Mood.DONE, Mood.ONGOING])) if is_plan else None

    return _with_one_ending(case, realise, chance)


CORRUPTIONS: dict[str, Callable[[Case, Random], str | None]] = {
    "changed figure": changed_figure,
    "flipped negation": flipped_negation,
    "swapped actor": swapped_actor,
    "plan as progress": plan_as_progress,
}


def _is_bare_action(ending: Ending) -> bool:
    return not ending.verb and "サ変" in ending.stem[-1].tag


def _with_one_replaced(
    case: Case, pattern: re.Pattern[str], edit: Callable[[str], str], chance: Random
) -> str | None:
    summary = normalise(case.summary)
    if not (matches := list(pattern.finditer(summary))):
        return None
    match = chance.choice(matches)
    return summary[: match.start()] + edit(match[0]) + summary[match.end() :]


def _with_one_ending(
    case: Case, edit: Callable[[str, Ending], str | None], chance: Random
) -> str | None:
    claims = split_sentences(normalise(case.summary))
    for place in chance.sample(range(len(claims)), len(claims)):
        last = split_phrases(claims[place])[-1]
        start, found, _ = claims[place].rpartition(last.text)
        if found and (ending := ending_of(last)) and (end := edit(claims[place], ending)):
            return "".join([*claims[:place], f"{start}{end}。", *claims[place + 1 :]])
    return None
