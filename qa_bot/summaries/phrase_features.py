"""What the tagger's linear half knows about each phrase of a passage."""

import re
from collections import Counter
from collections.abc import Sequence

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.terms import terms
from qa_bot.records import Query
from qa_bot.summaries.linear import Features
from qa_bot.summaries.parts import Break, Part

_WANTED = re.compile(
    r"(?P<figure>いくら|何[人件%割円か箇台名]|どの?[くぐ]らい|どれ[くぐ]らい|[額数率費]は)"
    r"|(?P<date>いつ|時期|スケジュール|予定)"
    r"|(?P<view>認識|どう(?:思|考)|評価|意義|理由|なぜ|どうして)"
    r"|(?P<state>状況|現状|実績|成果|これまで|進捗)"
    r"|(?P<demand>べき|[をに]。|今後)"
)


def phrase_features(sentences: Sequence[tuple[Part, ...]], query: Query) -> list[list[Features]]:
    question = set(terms(normalise(query.question)))
    asked = question | set(terms(normalise(query.topic)))
    wanted = [match.lastgroup for match in _WANTED.finditer(query.question)] or ["anything"]
    sentences_with = Counter(t for said in sentences for t in {t for p in said for t in p.terms})
    shares = [_share(asked, said, sentences_with) for said in sentences]
    rows: list[list[Features]] = []
    for number, said in enumerate(sentences):
        from_end = len(sentences) - 1 - number
        mood = said[-1].ending and said[-1].ending.mood.name
        place = f"{min(from_end, 4)} of {min(len(sentences), 5)}"
        words = {term for part in said for term in part.terms}
        of_sentence: dict[str, float] = {
            f"place {place}": 1,
            f"mood {mood} {min(from_end, 2)}": 1,
            f"first {said[0].text}": 1,
            f"first {said[0].text} {min(from_end, 1)}": 1,
            f"last {said[-1].phrase.lemma} {mood}": 1,
            f"length {min(len(said) // 4, 8)}": 1,
            f"passage {min(sum(map(len, sentences)) // 15, 8)}": 1,
            "opens": number == 0,
            "asked in sentence": shares[number],
            "nearest sentence": shares[number] == max(shares),
            "repeats in sentence": sum(sentences_with[w] > 1 for w in words) / (len(words) + 1),
        }
        has_figure = any(map(_has_figure, said))
        for kind in wanted:
            of_sentence[f"wants {kind} {mood}"] = 1
            of_sentence[f"wants {kind} figure {has_figure}"] = 1
        rows.append(
            [
                of_sentence | _of_phrase(said, place, asked, question, sentences_with)
                for place in range(len(said))
            ]
        )
    return rows


def _of_phrase(
    said: tuple[Part, ...], place: int, asked: set[str], question: set[str], counts: Counter[str]
) -> dict[str, float]:
    part = said[place]
    start = next((n + 1 for n in reversed(range(place)) if said[n].closes), 0)
    end = next((n for n in range(place, len(said)) if said[n].closes), len(said) - 1)
    stretch, closer = said[start : end + 1], said[end]
    later = min(sum(p.closes is not Break.NONE for p in said[end:]), 3)
    particle = "".join(word.surface for word in part.phrase.tail)[:5] + part.phrase.mark
    is_lead_in = any(p.closes is Break.STATEMENT for p in said[end:])
    features: dict[str, float] = {
        f"word {part.phrase.lemma}": 1,
        f"particle {particle}": 1,
        f"tag {part.phrase.head[-1].tag}": 1,
        f"terms {min(len(part.terms), 4)}": 1,
        f"stretch ends {closer.text[-3:]}": 1,
        f"stretch verb {closer.phrase.lemma} {min(later, 1)}": 1,
        f"stretch closes {closer.closes.name} {later} {start == 0}": 1,
        f"stretch length {min(len(stretch), 8)} {min(later, 1)}": 1,
        f"to stretch end {min(end - place, 6)} {particle[:1]}": 1,
        f"to sentence end {min(len(said) - place, 12)}": 1,
        f"next {said[place + 1].phrase.lemma if place + 1 < len(said) else ''}": 1,
        f"sentences with it {min(max((counts[t] for t in part.terms), default=0), 4)}": 1,
        "lead-in": is_lead_in,
        "light": part.is_light,
        "figure": _has_figure(part),
        "figure in stretch": any(map(_has_figure, stretch)),
        "asked": sum(t in asked for t in part.terms) / max(len(part.terms), 1),
        "in question": sum(t in question for t in part.terms) / max(len(part.terms), 1),
        "asked in stretch": _share(asked, stretch, counts),
    }
    features |= {f"term {term}": 1 / len(part.terms) for term in part.terms}
    before = said[max(start - 2, 0) : place]
    return features | {f"after {p.text}": 1 for p in before if p.is_light}


def _has_figure(part: Part) -> bool:
    return bool(re.search(r"\d", part.text))


def _share(asked: set[str], parts: Sequence[Part], counts: Counter[str]) -> float:
    """Of the query's words, each weighted by how few sentences have it."""
    found = asked & {term for part in parts for term in part.terms}
    total = sum(1 / counts[term] for term in asked if counts[term])
    return sum(1 / counts[term] for term in found) / (total + 1)
