"""A sentence's phrases, and what each is to it."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, cached_property, lru_cache

from qa_bot.files import packaged_toml
from qa_bot.japanese.endings import Ending, Mood, ending_of
from qa_bot.japanese.normalise import council_key
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.phrases import Phrase, split_phrases
from qa_bot.japanese.style import in_written_style
from qa_bot.japanese.terms import terms_among
from qa_bot.passages.cues import without_opening

WORDS = {
    name: re.compile("(?:" + "|".join(patterns) + ")")
    for name, patterns in packaged_toml(__package__, "guard_words.toml").items()
}
_ENDS_WITH = {
    name: re.compile(WORDS[name].pattern + "$")
    for name in ("adjuncts", "conjunctions", "dispensable")
}
_TOPIC = re.compile("(?<!あるい)(?<!もしく)(?<!また)(?<!さらに)(?<!又)は$")
# 市においても says that someone else does it too, so the reader must be told who is meant.
_ALSO = re.compile("(?:おいて|で)も$")


class Break(IntEnum):
    """What the comma after a phrase closes."""

    NONE = 0
    ADJUNCT = 1  # …のため、
    CLAUSE = 2  # …を設置し、
    STATEMENT = 3  # …しており、


@dataclass(frozen=True)
class Part:
    """A phrase, and what it is to its sentence."""

    phrase: Phrase
    text: str
    ending: Ending | None
    closes: Break
    is_connective: bool
    is_own: bool
    is_light: bool
    is_time: bool
    is_actor: bool
    is_topic: bool
    is_protected: bool
    is_unscripted: bool  # true of a whole sentence or of none of it

    @cached_property
    def ends_dispensable(self) -> bool:
        return bool(_ENDS_WITH["dispensable"].search(self.text))

    @cached_property
    def terms(self) -> list[str]:
        return terms_among(self.phrase.head)


@lru_cache(maxsize=1024)
def parts_of(sentence: str, council: str) -> tuple[Part, ...]:
    """`council` tells the speaker's own government (区は) from another (都は)."""
    phrases = split_phrases(in_written_style(with_digits(without_opening(sentence))))
    parts: list[Part] = []
    depth, is_unscripted = 0, bool(WORDS["unscripted"].search(sentence))
    for phrase in phrases:
        part = _part(phrase, _own_government(council), is_unscripted)
        depth += sum(map(part.text.count, "「『(")) - sum(map(part.text.count, "」』)"))
        if depth > 0:
            part = replace(part, closes=Break.NONE, is_light=False)
        elif part.is_own and (_ALSO.search(part.text) or (parts and _needs_speaker(parts[-1]))):
            part = replace(part, is_light=False)
        elif part.is_connective and parts and not _is_set_off(part, parts[-1]):
            part = replace(part, is_light=False, is_connective=False)
        elif part.closes is Break.CLAUSE and _may_be_a_noun(part, parts[-1] if parts else None):
            part = replace(part, closes=Break.NONE)
        parts.append(part)
    return tuple(parts)


def _is_set_off(part: Part, before: Part) -> bool:
    """Unlike those of 状況もあわせて and なお必要な, which are no connectives."""
    return bool(part.phrase.mark and (before.phrase.mark or before.is_light))


def _may_be_a_noun(part: Part, before: Part | None) -> bool:
    """見守り、 and 買上げ、 are surely verbs only after their arguments."""
    if not part.phrase.last.is_verb or (part.ending and part.ending.is_verbal_noun):
        return False
    return not before or bool(before.phrase.mark) or _is_attributive(before)


def _is_attributive(part: Part) -> bool:
    last = part.phrase.last
    return last.surface == "の" or last.form.startswith("連体形")


def _needs_speaker(before: Part) -> bool:
    """As in 選定された区としても, and in 全体で90万円、市は2万円."""
    if before.phrase.mark:
        return bool(re.search(r"\d", before.text)) and not (before.closes or before.is_time)
    return before.text in ("私ども", "我々") or _is_attributive(before)


@cache
def _own_government(council: str) -> re.Pattern[str]:
    council = council_key(council)
    national = "政府|[一-鿿]+[省庁](?=と)"
    government = national if council.endswith("院") else f"[本当]?{re.escape(council[-1:])}"
    return re.compile(WORDS["own"].pattern.replace("{self}", f"{government}|{re.escape(council)}"))


def _part(phrase: Phrase, own: re.Pattern[str], is_unscripted: bool) -> Part:
    text, ending = phrase.text, ending_of(phrase)
    is_connective, is_own = bool(WORDS["connectives"].fullmatch(text)), bool(own.fullmatch(text))
    is_light = is_connective or is_own or bool(WORDS["light"].fullmatch(text))
    is_time = bool(WORDS["time"].search(text))
    closes = _closed(phrase, ending) if phrase.mark and not is_light else Break.NONE
    return Part(
        phrase,
        text,
        ending,
        closes,
        is_connective,
        is_own,
        is_light,
        is_time,
        is_actor=not is_own and bool(WORDS["actors"].search(text)),
        is_topic=bool(_TOPIC.search(text)) and not (is_light or is_time or closes),
        is_protected=bool(WORDS["protected"].search(text)),
        is_unscripted=is_unscripted,
    )


def _closed(phrase: Phrase, ending: Ending | None) -> Break:
    text = phrase.text
    if _ENDS_WITH["conjunctions"].search(text):
        return Break.STATEMENT
    if ending and ending.mood is not Mood.LINKED and re.search("(?:り|まして|ほか)$", text):
        return Break.STATEMENT if ending.verb or "であり" in text else Break.NONE
    if _ENDS_WITH["adjuncts"].search(text):
        return Break.ADJUNCT
    if not (ending and ending.verb and ending.mood is Mood.LINKED):
        return Break.NONE
    # …に対し、 and …について、 look like verbs, and are particles.
    if ending.stem and ending.stem[-1].tag.startswith("助詞"):
        return Break.NONE
    return Break.ADJUNCT if WORDS["relating"].fullmatch(ending.predicate) else Break.CLAUSE
