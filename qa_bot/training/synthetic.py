"""Made-up training pairs, because real ones number a few hundred.

Two sorts teach two things. A real summary buried in real clauses teaches what a newsletter keeps.
A real sentence shortened by rule teaches copying words that no summary has.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from qa_bot.japanese.sentences import split_sentences
from qa_bot.japanese.terms import terms
from qa_bot.passages.cues import without_opening
from qa_bot.records import Kind, Passage, Query, Sentence
from qa_bot.summaries.guard import supports
from qa_bot.summaries.parts import parts_of
from qa_bot.summaries.t5 import PLAIN, SUMMARISED_KINDS
from qa_bot.training.endings import to_plain, to_polite
from qa_bot.training.pairs import Pair

_PASSAGES_FOR_NOISE = 20_000
_PLAIN_SHARE = 0.1
_FEWEST_SHORTENED = 50
_USUAL_SUMMARY, _LONGEST_SUMMARY, _LONGEST_NOISE = 36, 64, 100
_CLAUSE = re.compile(r".+?(?:[しりきめえけみい]|して|とともに|ほか|ことで)、")
_LEADS = {
    Kind.PLAN: [
        "今後、",
        "今後とも、",
        "引き続き、",
        "また、",
        "さらに、",
        "このため、",
        "",
        "",
        "",
    ],
    Kind.PROGRESS: ["これまで、", "現在、", "また、", "そのため、", "", "", ""],
}
_OPENINGS = [
    "次に、{}についてでございますが、",
    "{}についてですが、",
    "まず、{}についてでありますが、",
]
_EMPHASIS = ["しっかりと", "積極的に", "着実に", "一層", "適切に"]
_QUESTIONS = [
    "{}の{}は。",
    "{}について、{}を進めるべき。見解は。",
    "{}に向けた{}の取組は。",
    "{}はどうなっていますか",
    "{}の{}はいつですか?",
    "{}ってどうなるの?",
]


Written = tuple[Query, list[Sentence]]


class _Pool:
    """Spoken sentences, by kind and by the words in them."""

    def __init__(self, sentences: Iterable[str]) -> None:
        self._by_word: dict[tuple[Kind, str], list[str]] = defaultdict(list)
        for sentence in map(without_opening, sentences):
            if len(sentence) <= _LONGEST_NOISE and (plain := to_plain(sentence)):
                for term in ("", *dict.fromkeys(terms(sentence))):
                    self._by_word[plain[0], term].append(sentence)

    def like(self, kind: Kind, about: list[str], chance: random.Random) -> str:
        """One on a like subject, so that the subject does not give the answer away."""
        related = (self._by_word.get((kind, term), []) for term in about)
        rarest = sorted((found for found in related if len(found) > 5), key=len)[:3]
        pool = chance.choice(rarest) if rarest else self._by_word.get((kind, ""))
        return chance.choice(pool) if pool else ""


class Synthesiser:
    def __init__(self, passages: Sequence[Passage], summaries: Sequence[Written]) -> None:
        self._passages = passages
        self._chance = chance = random.Random(0)
        sample = chance.sample(passages, min(len(passages), _PASSAGES_FOR_NOISE))
        # Other summaries are noise too, or the newsletter's own style would mark the answer.
        self._pools = [
            _Pool(sentence for passage in sample for sentence in split_sentences(passage.text)),
            _Pool(
                to_polite(sentence.text, sentence.kind, chance)
                for _, sentences in summaries
                for sentence in sentences
                if sentence.kind in SUMMARISED_KINDS
            ),
        ]

    def draw(self, summaries: Sequence[Written], seed: int) -> list[Pair]:
        """Pairs for each summary and nearly as many from the minutes; new ones for each seed."""
        self._chance.seed(seed)
        buried = [pair for summary in summaries for pair in self._buried(*summary)]
        passages = self._chance.sample(self._passages, len(self._passages))
        shortened = (pair for passage in passages for pair in self._shortened(passage))
        return buried + list(islice(shortened, max(len(summaries), _FEWEST_SHORTENED)))

    def _buried(self, query: Query, summary: list[Sentence]) -> Iterator[Pair]:
        about = terms(f"{query.topic} {query.question}")
        if self._chance.random() < 0.15:
            query = Query(query.question)
        pairs = []
        for kind in SUMMARISED_KINDS:
            if targets := [sentence.text for sentence in summary if sentence.kind is kind]:
                source = [self._spoken(target, kind, about) for target in targets]
                for _ in range(self._chance.choice([0, 0, 1, 1, 2])):
                    place = self._chance.randint(0, len(source))
                    source.insert(place, self._noise_sentence(kind, about))
                if query.topic and self._chance.random() < 0.15:
                    source[0] = self._chance.choice(_OPENINGS).format(query.topic) + source[0]
                pairs.append(Pair(kind, query, source, "".join(targets)))
        if pairs and self._chance.random() < _PLAIN_SHARE:
            source = [self._noise_sentence(Kind.PROGRESS, about)]
            source += [sentence for pair in pairs for sentence in pair.source]
            pairs = [Pair(PLAIN, query, source, "".join(pair.target for pair in pairs))]
        yield from pairs

    def _spoken(self, target: str, kind: Kind, about: list[str]) -> str:
        """What an official might have said for a newsletter to write `target`."""
        chance = self._chance
        if chance.random() < 0.7:
            target = re.sub("(?<![平高均同対])等", "など", target).replace("取組", "取り組み")
        polite = to_polite(target, kind, chance)
        if chance.random() < 0.25:
            polite = re.sub("を(?=[^を]*$)", "を" + chance.choice(_EMPHASIS), polite)
        *clauses, ending = _clauses(polite)
        for _ in range(chance.choice([0, 1, 1, 2])):
            if noise := _clauses(self._noise_sentence(kind, about))[:-1]:
                clauses.insert(chance.randint(0, len(clauses)), chance.choice(noise))
        if kind is Kind.PLAN and ending.endswith("してまいります。") and chance.random() < 0.3:
            flourish = _clauses(self._noise_sentence(kind, about))[-1]
            ending = ending.removesuffix("てまいります。") + "、" + flourish
        return chance.choice(_LEADS[kind]) + "".join(clauses) + ending

    def _noise_sentence(self, kind: Kind, about: list[str]) -> str:
        return self._chance.choice(self._pools).like(kind, about, self._chance)

    def _shortened(self, passage: Passage) -> Iterator[Pair]:
        plain_forms = {s: plain for s in split_sentences(passage.text) if (plain := to_plain(s))}
        if not plain_forms:
            return
        sentence = self._chance.choice(list(plain_forms))
        kind, shortened = plain_forms[sentence]
        alike = [other for other, (its_kind, _) in plain_forms.items() if its_kind is kind]
        place = alike.index(sentence)
        source = alike[max(place - 1, 0) : place + 2]
        targets = [t for t in _tails(shortened, passage) if supports(sentence, t, passage.council)]
        if targets:
            target = min(targets, key=lambda text: abs(len(text) - _USUAL_SUMMARY))
            if query := self._query_about(target):
                yield Pair(kind, query, source, target)

    def _query_about(self, text: str) -> Query | None:
        nouns = re.findall(r"[一-鿿ァ-ヶー]{2,}", text)
        if len(nouns) < 2:
            return None
        first, second = self._chance.sample(nouns, 2)
        question = self._chance.choice(_QUESTIONS).format(first, second)
        return Query(question, self._chance.choice(["", first, second]))


def _clauses(sentence: str) -> list[str]:
    clauses = _CLAUSE.findall(sentence)
    return [*clauses, sentence[sum(map(len, clauses)) :]]


def _tails(sentence: str, passage: Passage) -> Iterator[str]:
    """The sentence from each comma on, less its light phrases."""
    parts = parts_of(sentence, passage.council)
    text = "".join(part.text + part.phrase.mark for part in parts if not part.is_light)
    for start in (0, *(comma.end() for comma in re.finditer("、", text))):
        if len(text) - start <= _LONGEST_SUMMARY:
            yield text[start:]
