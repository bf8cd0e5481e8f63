"""Where a sentence can be cut with its grammar and meaning whole.

Japanese phrases depend on later ones, and a comma after a clause or an adjunct closes a subtree.
So a cut takes whole subtrees, and is refused wherever a kept phrase might depend on a dropped one.
"""

import re
from itertools import takewhile, zip_longest

from qa_bot.japanese.endings import Mood
from qa_bot.japanese.words import Word
from qa_bot.summaries.parts import WORDS, Break, Part

_ARGUMENT = re.compile(r"(?:[をはがも]|につ(?:い|きまし)て)$")
_TAKES_NI = re.compile("取り組|努め|着手|つなげ|寄与|対応")
_RECIPIENT = re.compile(
    r"(?:に対し(?:まし)?て?|向けに|へ|についても?|には|にお(?:い|きまし)て|[^とこ]に|[^とん]で)$"
)
_SETS_SCENE = re.compile(r"(?:につ(?:い|きまし)て|で|にお(?:い|きまし)て)は$")
_LOOSE_JOINS = ("とともに", "と共に", "ほか", "など", "等")
_REASONS = ("ので", "から")
_MEANS = re.compile("(?:によ(?:り|って)|ことで)$")
_ABLE = re.compile("可能|でき[るまた]")
_CONDITION = re.compile("場合|とき|際|れば|たら")
_COUNT = re.compile(r"\d(?![\d年月日])")
_EMBEDS = re.compile("[るたうくすむい](?:こと|よう|ため)")
_NEW_SCENE = re.compile("(?:て|で)[はも]$")
_ACTS = (Mood.WILL, Mood.WANTS, Mood.ONGOING)
_STATES = re.compile("(?:考える|思う|成る|有る|認識|承知|期待|出来る|れる)$")


def may_skip(said: tuple[Part, ...], end: int, place: int) -> bool:
    """Whether phrase `place` may follow phrase `end`, which is -1 at the start of a claim."""
    kept, skipped = said[: end + 1], said[end + 1 : place]
    if not skipped:
        return True
    gap = [part for part in skipped if not part.is_light]
    if gap and not _is_dispensable(gap):
        return False
    # 着実に cannot leave 計画的かつ hanging.
    if kept and kept[-1].text.endswith(("かつ", "で")) and skipped[0].text.endswith("に"):
        return False
    if WORDS["leaning"].match(said[place].text):
        return False
    # In 支援する、そのため、 nothing else joins the two halves.
    if skipped[0].is_connective and kept and kept[-1].ending and not kept[-1].closes:
        return False
    # 今後 and 都は may go, unless they are what parts the rest from another time or actor.
    if any(p.is_time for p in kept) and any(p.is_time for p in skipped):
        return False
    if any(p.is_actor or p.is_topic for p in kept) and any(p.is_own for p in skipped):
        return False
    if any(p.closes is Break.STATEMENT for p in kept) and any(p.is_time for p in skipped):
        return False
    return (
        not gap
        or (
            _may_precede(kept, tuple(gap), said[place:])
            and _stands_alone(said[place:])
            # 検討を行う。 alone would say nothing.
            and sum(not part.is_light for part in kept + said[place:]) > 2
            and not _loses_meaning(skipped, said[place:])
        )
    )


def final_mood(said: tuple[Part, ...], end: int) -> Mood | None:
    """The mood of a claim that stops at phrase `end`, or None if it cannot stop there."""
    ending, rest = said[end].ending, said[end + 1 :]
    if not ending:
        return None
    if not rest:
        # …したいと。 may be quoting someone else.
        return None if said[end].text.endswith("と") else ending.mood
    if ending.mood in (Mood.WILL, Mood.WANTS) and _only_closes(rest):
        return ending.mood
    if not said[end].closes or any(part.is_protected for part in rest):
        return None
    if ending.mood is Mood.LINKED:
        return _borrowed_mood(said, end)
    # A reason or a premise is no answer without what follows from it.
    is_reason = said[end].text.endswith(_REASONS) or ending.mood is Mood.IS
    return ending.mood if said[end].closes is Break.STATEMENT and not is_reason else None


def _is_dispensable(gap: list[Part]) -> bool:
    loose = list(takewhile(lambda part: part.closes is not Break.STATEMENT, reversed(gap)))
    if loose and (not gap[-1].closes or gap[-1].is_unscripted):
        return False
    return all(part.ends_dispensable for part in loose if part.closes)


def _may_precede(kept: tuple[Part, ...], gap: tuple[Part, ...], rest: tuple[Part, ...]) -> bool:
    """Whether what is kept before a gap surely depends on something after it."""
    widest = max(part.closes for part in gap)
    before = next((part for part in reversed(kept) if not part.is_light), None)
    # The gap may hold the verb of a list that began before it.
    if widest is not Break.STATEMENT and any(p.text[-1] == "や" and p.phrase.mark for p in kept):
        return False
    # 現在 belongs to the clause that it stood in.
    is_stranded = kept and kept[-1].is_light and kept[-1].is_time
    if is_stranded and (widest is Break.STATEMENT or not kept[-1].phrase.mark):
        return False
    if not before:
        return True
    if before.closes is Break.STATEMENT:
        # A reason or a contrast leads to the next statement, and to no later one.
        if before.text.endswith(_REASONS):
            return widest is Break.ADJUNCT
        if widest is not Break.STATEMENT:
            return True
        # With the reason gone, the statement before it would pass for the reason.
        return before.text.endswith(("り", "ほか")) and not gap[-1].text.endswith(_REASONS)
    if widest is Break.STATEMENT or before is not kept[-1] or not before.phrase.mark:
        return False
    if before.is_time and not before.closes:
        return widest is Break.ADJUNCT or not WORDS["past"].search(before.text)
    if before.is_topic and any(_NEW_SCENE.search(part.text) for part in _first_clause(rest)):
        return False
    if before.closes and _may_be_embedded(before, gap):
        return False
    if widest is Break.ADJUNCT:
        return bool(before.closes or before.is_topic)
    is_scene = _SETS_SCENE.search(before.text) or (before.is_actor and before.is_topic)
    return before.closes is Break.CLAUSE or bool(is_scene)


def _first_clause(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    length = next((n for n, part in enumerate(parts, 1) if part.closes >= Break.CLAUSE), None)
    return parts[:length]


def _stands_alone(rest: tuple[Part, ...]) -> bool:
    """Whether the clause after a gap has its own object, and points back at nothing."""
    clause = _first_clause(rest)
    if any(WORDS["pointing"].match(part.text) and not part.is_light for part in clause):
        return False
    has_argument = any(_ARGUMENT.search(p.text) and not p.is_light for p in clause[:-1])
    return has_argument or any(_TAKES_NI.search(part.text) for part in clause[1:])


def _loses_meaning(skipped: tuple[Part, ...], rest: tuple[Part, ...]) -> bool:
    if any(part.is_protected for part in skipped):
        return True
    # What stands before a condition may be part of it, and a total may count what stood before.
    is_open = not any(part.closes is Break.STATEMENT for part in skipped[-2:])
    if is_open and any(_CONDITION.search(part.text) for part in _first_clause(rest)):
        return True
    if any(p.text.endswith("ほか") for p in skipped) and any(_COUNT.search(p.text) for p in rest):
        return True
    # What can be done only by some means cannot simply be done.
    if any(_MEANS.search(p.text) for p in skipped) and any(_ABLE.search(p.text) for p in rest):
        return True
    is_request = any(WORDS["asking"].search(part.text) for part in _first_clause(rest))
    if is_request and any(part.closes and "よう" in part.text[-3:] for part in skipped):
        return True
    # A topic or an actor governs its sentence, up to a statement that is followed by a new start.
    statements = [n for n, part in enumerate(skipped, 1) if part.closes is Break.STATEMENT]
    restart = statements[-1] if statements else 0
    following = (*skipped[restart:], *rest)[:2]
    names_itself = any(part.is_own for part in following)
    if any(part.is_actor for part in skipped[restart if names_itself else 0 :]):
        return True
    if statements and not (names_itself or following[0].is_light):
        return True
    governing = skipped[restart:]
    if any(map(_sets_time, governing)) and not any(part.is_time for part in rest):
        return True
    return any(part.is_topic or _names_recipient(part) for part in governing)


def _sets_time(part: Part) -> bool:
    return part.is_time and not part.is_light and part.text.endswith(("は", "時点で"))


def _names_recipient(part: Part) -> bool:
    """Set off by a comma, 中小企業に対し、 or 都立高校で、 can limit every clause after it."""
    is_loose = part.phrase.mark and not (part.closes or part.is_light or part.is_time)
    return bool(is_loose and _RECIPIENT.search(part.text))


def _only_closes(rest: tuple[Part, ...]) -> bool:
    return all(WORDS["closing"].fullmatch(part.text) for part in rest)


def _borrowed_mood(said: tuple[Part, ...], end: int) -> Mood | None:
    """That of the next predicate with a mood, if phrase `end` is surely its equal."""
    part, ending = said[end], said[end].ending
    has_object = end > 0 and any(p.text.endswith("を") for p in said[max(end - 3, 0) : end])
    if not ending or not has_object or WORDS["relating"].fullmatch(ending.predicate):
        return None
    names_measure = ending.is_verbal_noun or WORDS["doing"].fullmatch(ending.predicate)
    if not (names_measure or part.text.endswith(_LOOSE_JOINS)):
        return None
    last = next(
        n
        for n in range(end + 1, len(said))
        if said[n].closes is Break.STATEMENT or _only_closes(said[n + 1 :])
    )
    between, final = said[end + 1 : last + 1], said[last].ending
    if not final or final.mood not in _ACTS or _STATES.search(final.predicate):
        return None
    if any(p.is_time or p.is_actor or WORDS["hedges"].search(p.text) for p in between):
        return None
    # What …するなど、 gives examples of may be another's act, as in …されるよう周知する.
    if part.text.endswith(("など", "等")) and any(_EMBEDS.search(p.text) for p in between):
        return None
    is_future = final.mood in (Mood.WILL, Mood.WANTS)
    if is_future and any(WORDS["past"].search(p.text) for p in said[:end]):
        return None
    return None if _may_be_embedded(part, _first_clause(between)) else final.mood


def _may_be_embedded(part: Part, clause: tuple[Part, ...]) -> bool:
    """In 店を改装し、営業を続ける事業者を支援, it is not the speaker who refits."""
    is_loosely_joined = part.text.endswith(_LOOSE_JOINS)
    for inner, following in zip_longest(clause, clause[1:]):
        if _EMBEDS.search(inner.text) and not inner.ending:
            is_in_doubt = not (is_loosely_joined and inner.closes)
        elif following and not inner.closes and any(map(_is_attributive_verb, inner.phrase.words)):
            is_in_doubt = not is_loosely_joined or bool(WORDS["described"].search(following.text))
        else:
            continue
        if is_in_doubt:
            return True
    return False


def _is_attributive_verb(word: Word) -> bool:
    is_verb = word.is_verb or word.base in ("た", "ない")
    return is_verb and word.form.startswith(("連体形", "終止形"))
