"""The default method: the phrases that the tagger expects a newsletter to keep, cut to fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from qa_bot.japanese.endings import Mood
from qa_bot.records import Claim, Kind, Passage, Query
from qa_bot.summaries.claims import guarded, refusal_among, telling_sentences
from qa_bot.summaries.cuts import final_mood
from qa_bot.summaries.models import Models
from qa_bot.summaries.parts import WORDS, Part, parts_of
from qa_bot.summaries.relevance import by_relevance, words_shared
from qa_bot.summaries.shortening import best_cut, wordings
from qa_bot.summaries.t5 import SUMMARISED_KINDS

# A summary of n phrases scores its chances' sum / (n + this): its expected ROUGE f, were the
# reference this long. Real references are longer; a lower value buys a shorter answer.
_REFERENCE_PHRASES = 0.8
_MOST_SENTENCES = 2
_ROUNDS = 4
# A sentence that starts with one of these limits the one before it.
_RESERVATIONS = ("ただし", "但し", "しかし", "ただ、", "ですが")
_LEAST_SCORE_OF_BACKGROUND = 0.35  # as a share of the summary's
_RULED_OUT: dict[Mood | None, Kind] = {
    Mood.WILL: Kind.PROGRESS,
    Mood.WANTS: Kind.PROGRESS,
    Mood.SO_FAR: Kind.PLAN,
    Mood.DONE: Kind.PLAN,
}


class Cut(NamedTuple):
    sentence: int
    kept: tuple[int, ...]
    chance: float  # summed over the kept phrases


def compressed(passage: Passage, query: Query, models: Models) -> list[Claim]:
    sentences = [s for s in telling_sentences(passage.text) if parts_of(s, passage.council)]
    if not sentences:
        return []
    said = [parts_of(sentence, passage.council) for sentence in sentences]
    chances = models.tagger.chances(said, query)

    def claim_of(cut: Cut) -> Claim:
        drafts = wordings(said[cut.sentence], cut.kept)
        return guarded(drafts, sentences[cut.sentence], passage, models.classifier)

    def cut_of(number: int) -> Cut:
        return best_cuts(said, chances, [number])[0]

    cuts = best_cuts(said, chances, range(len(said)))
    claims = {cut.sentence: claim_of(cut) for cut in cuts}
    # Without its "no", a list of other measures would read as a yes.
    lead = []
    if refusal := refusal_among(sentences, query):
        number = sentences.index(refusal)
        claims[number] = replace(claim_of(cut_of(number)), kind=Kind.VIEW)
        lead = [claims[number]]
    # The tagger favours a passage's end, which may be far from what was asked.
    nearest = sentences.index(by_relevance(sentences, query)[0])
    # A passage's first sentence names the subject of all the rest.
    is_on_subject = any(words_shared(sentences[number], query) for number in (0, *claims))
    if not is_on_subject and words_shared(sentences[nearest], query):
        claims[nearest] = replace(claim_of(cut_of(nearest)), is_background=True)
    for number in sorted(claims):
        # その力 would otherwise point at whichever claim is shown before it.
        if number and number - 1 not in claims and WORDS["pointing"].match(claims[number].text):
            claims[number - 1] = replace(claim_of(cut_of(number - 1)), is_background=True)
        following = sentences[number + 1 : number + 2]
        if following and following[0].startswith(_RESERVATIONS) and number + 1 not in claims:
            reservation = claim_of(cut_of(number + 1))
            claims[number + 1] = replace(reservation, is_background=claims[number].is_background)
    # A reader wants what is done and what is planned, where a newsletter has room for one.
    others = sorted(map(cut_of, set(range(len(said))) - set(claims)), key=lambda c: -_score([c]))
    for cut in others[:4]:
        missing = set(SUMMARISED_KINDS) - {claim.kind for claim in claims.values()}
        # Where the ending rules a kind out, the classifier need not be run.
        missing.discard(_RULED_OUT.get(final_mood(said[cut.sentence], cut.kept[-1])))
        if missing and _score([cut]) >= _LEAST_SCORE_OF_BACKGROUND * _score(cuts):
            claim = claim_of(cut)
            if claim.kind in missing:
                claims[cut.sentence] = replace(claim, is_background=True)
    return lead + [claim for _, claim in sorted(claims.items()) if claim not in lead]


def best_cuts(
    said: Sequence[tuple[Part, ...]], chances: Sequence[Sequence[float]], among: Sequence[int]
) -> list[Cut]:
    """Dinkelbach's method: a phrase is worth keeping if its chance beats the best score so far."""
    cuts: list[Cut] = []
    for _ in range(_ROUNDS):
        price = _score(cuts) or 0.1
        gains = {}
        for number in among:
            gain, kept = best_cut(said[number], [chance - price for chance in chances[number]])
            gains[Cut(number, kept, sum(chances[number][place] for place in kept))] = gain
        best, *others = sorted(gains, key=gains.__getitem__, reverse=True)[:_MOST_SENTENCES]
        cuts, earlier = [best, *(cut for cut in others if gains[cut] > 0)], cuts
        if cuts == earlier:
            break
    return cuts


def _score(cuts: Sequence[Cut]) -> float:
    return sum(cut.chance for cut in cuts) / (_REFERENCE_PHRASES + sum(len(c.kept) for c in cuts))
