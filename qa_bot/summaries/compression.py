"""The default method: the phrases that the tagger expects a newsletter to keep, cut to fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from qa_bot.japanese.endings import Mood
from qa_bot.records import Claim, Kind, Passage, Query
from qa_bot.summaries.claims import guarded, leans_on_earlier, refusal_among, telling_sentences
from qa_bot.summaries.cuts import final_mood
from qa_bot.summaries.models import Models
from qa_bot.summaries.parts import Part, parts_of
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
_LEAST_SHARE, _LEAST_SHARE_OF_RUNNER_UP = 0.35, 0.5  # of the best score, to be added as background
_LONGEST_COURTESY = 60  # the classifier also takes the reading of a bill for procedure
_MOST_TRIED, _MOST_CONTEXT = 4, 2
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
    summary = _Summary(sentences, passage, query, models)
    refusal = summary.add_refusal()
    if summary.claims:
        summary.add_subject()
        summary.add_measures()
        summary.add_context()
    return [summary.claims[n] for n in sorted(summary.claims, key=lambda n: (n != refusal, n))]


class _Summary:
    """Claims by sentence number: a newsletter's choice, to which a reader's needs are added."""

    def __init__(
        self, sentences: list[str], passage: Passage, query: Query, models: Models
    ) -> None:
        self._sentences, self._passage, self._query = sentences, passage, query
        self._classifier = models.classifier
        self._said = [parts_of(sentence, passage.council) for sentence in sentences]
        self._chances = models.tagger.chances(self._said, query)
        cuts = self._best_of_substance()
        self._best_score = _score(cuts)
        self.claims = {cut.sentence: self._claim(cut, is_background=False) for cut in cuts}

    def _best_of_substance(self) -> list[Cut]:
        """Only chosen sentences are checked for being mere courtesy: the classifier is slow."""
        among = list(range(len(self._said)))
        for _ in range(_MOST_TRIED):
            cuts = best_cuts(self._said, self._chances, among)
            empty = {cut.sentence for cut in cuts if self._is_courtesy(cut.sentence)}
            among = [number for number in among if number not in empty]
            if not empty or not among:
                break
        return [cut for cut in cuts if cut.sentence not in empty]

    def _is_courtesy(self, number: int) -> bool:
        sentence = self._sentences[number]
        is_short = len(sentence) <= _LONGEST_COURTESY
        return is_short and self._classifier.kind_of(sentence) is Kind.OTHER

    def add_refusal(self) -> int | None:
        """Without its "no", a list of other measures would read as a yes."""
        if not (refusal := refusal_among(self._sentences, self._query)):
            return None
        number = self._sentences.index(refusal)
        claim = self._claim(self._cut(number), is_background=False)
        self.claims[number] = replace(claim, kind=Kind.VIEW)
        return number

    def add_subject(self) -> None:
        """The tagger favours a passage's end, which may be far from what was asked."""
        # A passage's first sentence names the subject of all the rest.
        if not any(words_shared(self._sentences[n], self._query) for n in (0, *self.claims)):
            nearest = by_relevance(self._sentences, self._query)[0]
            number = self._sentences.index(nearest)
            if words_shared(nearest, self._query) and not self._is_courtesy(number):
                self._add(number)

    def add_measures(self) -> None:
        """Both what is done and what is planned, and more than a closing pledge."""
        others = map(self._cut, set(range(len(self._said))) - set(self.claims))
        for cut in sorted(others, key=lambda cut: -_score([cut]))[:_MOST_TRIED]:
            share = _score([cut]) / (self._best_score or 1)
            wanted = set(SUMMARISED_KINDS)
            if len(self.claims) > 1 or share < _LEAST_SHARE_OF_RUNNER_UP:
                wanted -= {claim.kind for claim in self.claims.values()}
            # Where the ending rules a kind out, the classifier need not be run.
            wanted -= {_RULED_OUT.get(final_mood(self._said[cut.sentence], cut.kept[-1]))}
            if wanted and share >= _LEAST_SHARE and (claim := self._claim(cut)).kind in wanted:
                self.claims[cut.sentence] = claim

    def add_context(self) -> None:
        for number, claim in sorted(self.claims.items()):
            # その力 would otherwise point at whichever claim is shown before it.
            for later in range(number, max(number - _MOST_CONTEXT, 0), -1):
                if not leans_on_earlier(self.claims[later].text, self._passage.council):
                    break
                self._add(later - 1)
            if "".join(self._sentences[number + 1 : number + 2]).startswith(_RESERVATIONS):
                self._add(number + 1, claim.is_background)

    def _add(self, number: int, is_background: bool = True) -> None:
        claim = self.claims.get(number) or self._claim(self._cut(number))
        self.claims[number] = replace(claim, is_background=claim.is_background and is_background)

    def _cut(self, number: int) -> Cut:
        return best_cuts(self._said, self._chances, [number])[0]

    def _claim(self, cut: Cut, is_background: bool = True) -> Claim:
        drafts = wordings(self._said[cut.sentence], cut.kept)
        claim = guarded(drafts, self._sentences[cut.sentence], self._passage, self._classifier)
        return replace(claim, is_background=is_background)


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
