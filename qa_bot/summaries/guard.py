"""Does a quote support a claim?

It does when the claim is the quote with whole phrases left out, none of which changes the meaning,
and with an ending of the same tense and polarity. Any new word or figure therefore fails.
So does a true paraphrase, which costs only a longer answer.
"""

from qa_bot.japanese.asides import CORRECTION_NOTE
from qa_bot.japanese.endings import Mood
from qa_bot.summaries.cuts import final_mood, may_skip
from qa_bot.summaries.parts import Part, parts_of

FEWEST_PHRASES = 2
_PLAIN_LEMMA = {
    "致す": "為る",
    "おる": "居る",
    "御座る": "有る",
    "です": "だ",
    "等": "など",
    "ず": "ない",
}
_MERE_STYLE = {"ます", "て"}
_SAME_MOOD = {Mood.WANTS: Mood.WILL, Mood.SO_FAR: Mood.ONGOING}


def supports(quote: str, claim: str, council: str) -> bool:
    """`council` tells the speaker's own government (区は) from another (都は)."""
    return last_phrase_kept(quote, claim, council) is not None


def last_phrase_kept(quote: str, claim: str, council: str) -> int | None:
    """Where in the quote a supported claim stops."""
    said, kept = parts_of(quote, council), parts_of(claim, council)
    if len(kept) < FEWEST_PHRASES or "。" not in kept[-1].phrase.mark:
        return None
    if CORRECTION_NOTE.search(quote):
        return None
    # The places in the quote where the claim so far can end.
    ends = {-1}
    for part in kept:
        ends = {
            place
            for place, original in enumerate(said)
            if (_same_end(said, place, part) if part is kept[-1] else _same_phrase(original, part))
            and any(end < place and may_skip(said, end, place) for end in ends)
        }
    return max(ends, default=None)


def _same_phrase(original: Part, part: Part) -> bool:
    if original.phrase.lemma != part.phrase.lemma:
        return False
    endings = [
        p.ending for p in (original, part) if p.ending and not p.text.endswith(("など", "等"))
    ]
    if [ending.mood for ending in endings] == [Mood.LINKED] * 2:
        return endings[0].predicate == endings[1].predicate
    return _function_words(original) == _function_words(part)


def _function_words(part: Part) -> list[str]:
    """With enough of the last word's inflection to tell 行い from 行う."""
    lemmas = (_PLAIN_LEMMA.get(word.lemma, word.lemma) for word in part.phrase.tail)
    form = part.phrase.last.form.strip("*")[:3].replace("終止形", "連体形")
    return [*(lemma for lemma in lemmas if lemma not in _MERE_STYLE), form]


def _same_end(said: tuple[Part, ...], place: int, part: Part) -> bool:
    original, claimed = said[place].ending, part.ending
    if place == len(said) - 1 and said[place].text == part.text:
        return True
    if not original or not claimed or original.predicate != claimed.predicate:
        return False
    mood = final_mood(said, place)
    # A bare noun, as in 設置。, has no tense: the claim's kind gives it one.
    if original.is_verbal_noun and not claimed.verb:
        return mood not in (None, Mood.NOT, Mood.IS_NOT)
    return mood is not None and (
        _SAME_MOOD.get(mood, mood) is _SAME_MOOD.get(claimed.mood, claimed.mood)
    )
