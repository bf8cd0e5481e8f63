"""Does a quote support a claim?

It does when the claim is the quote with whole phrases left out, none of which changes the meaning,
and with a plain ending of the same tense and polarity. Any new word or figure therefore fails.
So does a true paraphrase, which costs only a longer answer.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from qa_bot.files import packaged_toml
from qa_bot.japanese.asides import CORRECTION_NOTE
from qa_bot.japanese.normalise import council_key
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.phrases import Phrase, split_phrases
from qa_bot.passages.cues import without_opening

_WORDS = {
    name: "|".join(patterns)
    for name, patterns in packaged_toml(__package__, "guard_words.toml").items()
}
_CLOSING, _PROTECTED, _HEDGE, _ACTOR, _TIME, _PAST = (
    re.compile(_WORDS[name])
    for name in ("closing", "protected", "hedges", "actors", "time", "past")
)
_PLAIN_LEMMA = {
    "致す": "為る",
    "おる": "居る",
    "御座る": "有る",
    "です": "だ",
    "等": "など",
    "ず": "ない",
}
_MERE_STYLE = {"ます", "て"}
_MERE_ENDING = {
    "為る",
    "居る",
    "有る",
    "行く",
    "来る",
    "参る",
    "た",
    "たい",
    "だ",
    "ところ",
    "と",
    "物",
}
_JOINS_CLAUSES = re.compile(r"(?:とともに|と共に|ほか|ながら|つつ)$")
_GIVES_REASON = re.compile(
    r"(?:(?:ため|よう)に?|には|こと(?:で|により|から)|に向け(?:て|まして)?|など|る等)$"
)
_FEWEST_PHRASES = 2


def supports(quote: str, claim: str, council: str) -> bool:
    """`council` tells the speaker's own government (区は) from another (都は)."""
    said, kept = _phrases(quote), _phrases(claim)
    if len(kept) < _FEWEST_PHRASES or CORRECTION_NOTE.search(quote):
        return False
    light = _light_phrases(council)
    # The places in the quote where the claim so far can end.
    ends = {-1}
    for phrase in kept:
        same = _same_ending if phrase is kept[-1] else _same_phrase
        ends = {
            place
            for place, original in enumerate(said)
            if same(original, phrase)
            and any(end < place and _may_skip(said, end, place, light) for end in ends)
        }
    return any(_may_stop(said, end) for end in ends)


@lru_cache(maxsize=256)
def _phrases(sentence: str) -> list[Phrase]:
    return split_phrases(with_digits(without_opening(sentence)))


@lru_cache(maxsize=256)
def _light_phrases(council: str) -> re.Pattern[str]:
    council = council_key(council)
    government = "政府" if council.endswith("院") else f"[本当]?{re.escape(council[-1:])}"
    return re.compile(_WORDS["light"].replace("{self}", f"{government}|{re.escape(council)}"))


def is_light(phrase: Phrase, council: str) -> bool:
    return bool(_light_phrases(council).fullmatch(phrase.text))


def _head(phrase: Phrase) -> str:
    return "".join(word.lemma for word in phrase.head if "括弧" not in word.tag)


def _tail(phrase: Phrase) -> list[str]:
    lemmas = (_PLAIN_LEMMA.get(word.lemma, word.lemma) for word in phrase.tail)
    return [lemma for lemma in lemmas if lemma not in _MERE_STYLE]


def _same_phrase(original: Phrase, phrase: Phrase) -> bool:
    if _head(original) != _head(phrase) or _ends_clause(original) != _ends_clause(phrase):
        return False
    both_plain = _is_plain_clause(original) and _is_plain_clause(phrase)
    return both_plain or (_tail(original), _form(original)) == (_tail(phrase), _form(phrase))


def _form(phrase: Phrase) -> str:
    """Enough of the last word's inflection to tell 行い from 行う."""
    return phrase.last.form.strip("*")[:3].replace("終止形", "連体形")


def _ends_clause(phrase: Phrase) -> bool:
    if _JOINS_CLAUSES.search(phrase.text):
        return any(word.tag.startswith("動詞") for word in phrase.head + phrase.tail)
    is_verb = phrase.head[-1].tag.startswith("動詞") or _tail(phrase)[:1] == ["為る"]
    return is_verb and (
        (phrase.last.tag.startswith("助詞-接続助詞") and phrase.last.lemma in ("て", "で"))
        or _form(phrase) == "連用形"
    )


def _is_plain_clause(phrase: Phrase) -> bool:
    """設置し or 設置するとともに: it takes its tense and polarity from the sentence's end."""
    return _ends_clause(phrase) and set(_tail(phrase)) <= {"為る", "と", "とも", "共", "に"}


def _is_break(phrase: Phrase, light: re.Pattern[str]) -> bool:
    """Whether a sentence can be cut after this phrase and leave both sides whole."""
    is_free = _ends_clause(phrase) or _GIVES_REASON.search(phrase.text)
    return bool(light.fullmatch(phrase.text) or (phrase.mark and is_free))


def _may_skip(said: Sequence[Phrase], end: int, place: int, light: re.Pattern[str]) -> bool:
    gap = [phrase for phrase in said[end + 1 : place] if not light.fullmatch(phrase.text)]
    # 今後 may go, unless it is what parts the future from a past that is kept.
    kept_time = any(_TIME.search(phrase.text) for phrase in said[: end + 1])
    if kept_time and any(_TIME.search(phrase.text) for phrase in said[end + 1 : place]):
        return False
    if not gap:
        return True
    if any(map(_changes_meaning, gap)) or not _is_break(gap[-1], light):
        return False
    if end < 0:
        return True
    before = said[end]
    sets_scene = before.text.endswith("は") or (before.mark and _TIME.search(before.text))
    return bool(sets_scene or _is_break(before, light))


def _changes_meaning(phrase: Phrase) -> bool:
    text = phrase.text
    # A dropped topic leaves its statement to be read of something else.
    is_topic = text.endswith("は") and not (_GIVES_REASON.search(text) or _TIME.search(text))
    return bool(is_topic or _PROTECTED.search(text) or _ACTOR.search(text))


def _same_ending(original: Phrase, ending: Phrase) -> bool:
    said, claimed = _tail(original), _tail(ending)
    if _head(original) != _head(ending) or not _ends_sentence(ending):
        return False
    if _is_plain_clause(original):
        return set(claimed) <= {"為る"}
    is_predicate = original.head[-1].tag.startswith(("動詞", "形容詞")) or said[:1] in (
        ["為る"],
        ["だ"],
    )
    same_sense = [w for w in said if w not in _MERE_ENDING] == [
        w for w in claimed if w not in _MERE_ENDING
    ]
    # A bare noun, as in 設置。, has no tense: the claim's kind gives it one.
    same_tense = _is_bare_noun(ending) or _tense(said) == _tense(claimed)
    return is_predicate and same_sense and same_tense


def _ends_sentence(phrase: Phrase) -> bool:
    return "。" in phrase.mark and (_form(phrase) == "連体形" or _is_bare_noun(phrase))


def _is_bare_noun(phrase: Phrase) -> bool:
    return not phrase.tail and not _form(phrase)


def _tense(tail: list[str]) -> str:
    return "past" if "た" in tail else "ongoing" if "居る" in tail else "future"


def _may_stop(said: Sequence[Phrase], end: int) -> bool:
    rest = [phrase.text for phrase in said[end + 1 :]]
    if all(map(_CLOSING.fullmatch, rest)):
        return True
    if not (said[end].mark and _is_plain_clause(said[end])):
        return False
    # The clause borrows its tense from the dropped end, so no time word may say otherwise.
    unsafe = any(_HEDGE.search(t) or _PROTECTED.search(t) or _TIME.search(t) for t in rest)
    return not unsafe and not any(_PAST.search(phrase.text) for phrase in said[:end])
