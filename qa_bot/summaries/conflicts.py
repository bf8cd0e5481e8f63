"""Ways in which a summary contradicts its source, whether it quotes or paraphrases.

Each phrase of the summary is traced to the source's likest uses of the same word, and conflicts
only if it disagrees with them all. Whether the source says the thing at all is left to the head.
"""

import datetime
import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from qa_bot.japanese.endings import Mood
from qa_bot.japanese.normalise import council_key
from qa_bot.japanese.terms import terms
from qa_bot.summaries.figures import figures_in, has_new_figure
from qa_bot.summaries.parts import Break, Part
from qa_bot.summaries.tracing import Place, likest, origins_of, places_of


class Conflict(StrEnum):
    FIGURE = "figure"  # 3か所 for 5か所
    POLARITY = "polarity"  # 設置しない for 設置する
    ACTOR = "actor"  # 国は for 都は
    TENSE = "tense"  # 設置した for 設置してまいります
    FIRMNESS = "firmness"  # 設置する for 設置を検討する


_NEGATIONS = {"ない", "無い", "ず"}
_EMPTY_VERBS = {"無い", "有る", "御座る", "為る", "致す"}
# Negative in form only.
_NOT_DENYING = re.compile(
    "なければ|なくては|ねば|ないと(?:いけ|な)|ざるを|のみならず|だけで|欠かせ|問わず|かかわらず"
)
# What follows a measure to refuse it: 設置する|予定は|ない.
_REFUSING = re.compile(
    "(?:(?:考え|予定|計画|つもり|必要)[はがも]?(?:現在|現時点で)?は?(?:ない|なく|ありません|ございません)"
    "|(?:考え|予定し|想定し|検討し|行っ)て[はも]?(?:いない|おりません|いません|おらず)"
    "|困難|難し|でき(?:ない|ません)|行(?:わない|いません)|見送)"
)
_TENTATIVE = re.compile("検討|研究|要望|要請|要求|働き[か掛]け|求め[るて、。ま]|提案")
_SOFTENED = re.compile(f"{_TENTATIVE.pattern}|求め|目指|向け|促|協議|調査")
_LEADS_TO_VERB = re.compile("(?:を|について[はも]?|よう|に向けて?|[もは]|べく)$")
_STILL_TO_COME = re.compile("予定|見込み|方針で|つもり|所存|こととし|たいと")
_REALISED_NOUN = re.compile("(?:済み?|(?<=[一-鿿]{2})中)(?:です|だ|である)?$")
_REALISED = (Mood.ONGOING, Mood.SO_FAR, Mood.DONE)
_HAS_OWN_TENSE = re.compile("[てで](?:いる|おり|きた)|(?:まし|[しっい])た(?![いめし])")
_STATE = re.compile("(?:有る|成る|考える|思う)$")
_THINKING = re.compile("考え|思[いっ]|存じ|認識")
_CARRYING_OUT = {"行う", "実施", "実行", "進める", "開始"}

_ACTOR = re.compile(
    "(?:各|本|当|民間|関係|地元)?(国|政府|東京都|区市町村|市区町村|市町村|[都道府県市区町村]|.*事業者|企業)"
    "等?((?:[はがにのとをへもやで]|から).*|)"
)
_SAME_ACTOR = {"政府": "国", "東京都": "都", "市区町村": "区市町村", "市町村": "区市町村"}
_AS_TOPIC = re.compile("(?:で|として|において)?は|としても")
_AS_SUBJECT = re.compile(f"{_AS_TOPIC.pattern}|が|において")
_AS_DOER = re.compile("[はがもで]|として|において|によ|$")
_FAR_LESS_LIKE = 0.6


def conflicts(
    source: str, summary: str, council: str, day: datetime.date | None = None
) -> set[Conflict]:
    """`day` is that of the meeting: without it, 2年度 cannot be matched with 来年度."""
    found = {Conflict.FIGURE} if has_new_figure(source, summary, day) else set()
    said, claimed = places_of(source, council), places_of(summary, council)
    for before, claim in zip((None, *claimed), claimed, strict=False):
        origins = origins_of(claim, said)
        checks = {
            Conflict.FIGURE: _moves_figure(claim, said),
            Conflict.POLARITY: _flips_polarity(claim, origins, said),
            Conflict.ACTOR: _swaps_actor(claim, said, council),
            Conflict.TENSE: _is_realised(claim)
            and _all(origins or likest(claim, said), _is_planned),
            Conflict.FIRMNESS: _drops_hedge(claim, before, said),
        }
        found |= {conflict for conflict, holds in checks.items() if holds}
    return found


def _all(places: Sequence[Place], holds: Callable[[Place], bool]) -> bool:
    return bool(places) and all(map(holds, places))


def _text(parts: Sequence[Part]) -> str:
    return "".join(part.text + part.phrase.mark for part in parts)


def _moves_figure(claim: Place, said: Sequence[Place]) -> bool:
    """Whether the source has this figure, but gives it to something else."""
    for value, unit in figures_in(claim.part.text):
        rivals = [p for p in said if unit and unit in (u for _, u in figures_in(p.part.text))]
        same = [place for place in rivals if (value, unit) in figures_in(place.part.text)]
        likeness = claim.without(str(value)).likeness
        if same and max(map(likeness, same)) < max(map(likeness, rivals)) * _FAR_LESS_LIKE:
            return True
    return False


def _flips_polarity(claim: Place, origins: Sequence[Place], said: Sequence[Place]) -> bool:
    if _is_negated(claim):
        if origins:
            return not any(_is_nearly_negated(place) or _is_refused(place) for place in origins)
        return claim.ends_clause and _all(likest(claim, said), _is_affirmed)
    if not (claim.ends_clause or claim.part.ending) or _REFUSING.match(claim.part.text):
        return False
    if _is_refused(claim):
        return _all(origins, _is_affirmed)
    return _all(origins, lambda p: _is_negated(p) or (claim.ends_clause and _is_refused(p)))


def _is_negated(place: Place) -> bool:
    words = place.part.phrase.words
    # In 十分ではない and 把握はしていない, the negation is a phrase of its own.
    if place.rest and place.part.text.endswith(("は", "く")):
        following = place.rest[0].phrase
        words = words + (following.words if following.lemma in _EMPTY_VERBS else [])
    around = _text(place.sentence[max(place.number - 1, 0) : place.number + 1])
    return any(word.lemma in _NEGATIONS for word in words) and not _NOT_DENYING.search(around)


def _is_nearly_negated(place: Place) -> bool:
    """絶やさず may stand for 絶やすことなく, and 越えられず for 越えることができず."""
    following = place.rest[0].phrase.words if place.rest and not place.ends_clause else []
    return any(word.lemma in _NEGATIONS for word in place.part.phrase.words + following)


def _is_refused(place: Place) -> bool:
    rest = [part for part in place.clause[1:] if not (part.is_light or part.is_time)]
    return bool(_REFUSING.match(_text(rest)))


def _is_affirmed(place: Place) -> bool:
    has_negation = any(w.lemma in _NEGATIONS for p in place.clause for w in p.phrase.words)
    return not has_negation and not _REFUSING.search(_text(place.clause))


def _is_realised(claim: Place) -> bool:
    part = claim.part
    if not claim.ends_clause or not part.ending or _THINKING.match(part.text):
        return False
    if _STILL_TO_COME.search(part.text):
        return False
    return part.ending.mood in _REALISED or bool(_REALISED_NOUN.search(part.text))


def _is_planned(place: Place) -> bool:
    """Whether the first predicate from here on that has a tense is about the future."""
    if _HAS_OWN_TENSE.search(place.part.text) and not _STILL_TO_COME.search(place.part.text):
        return False
    for part in (place.part, *place.rest):
        ending = part.ending
        if _STILL_TO_COME.search(part.text) or (ending and ending.mood is Mood.WANTS):
            return True
        if part is place.sentence[-1] or part.closes is Break.STATEMENT:
            return bool(ending and ending.mood is Mood.WILL and not _STATE.search(ending.predicate))
    return False


def _drops_hedge(claim: Place, before: Place | None, said: Sequence[Place]) -> bool:
    if not claim.ends_clause or _SOFTENED.search(_text(claim.sentence[claim.number :])):
        return False
    # In 設置を行う, what is done is the 設置.
    if before and before.part.text.endswith("を") and claim.main_word in _CARRYING_OUT:
        if _SOFTENED.search(before.part.text):
            return False
        claim = before
    return _all(origins_of(claim, said), _is_tentative)


def _is_tentative(place: Place) -> bool:
    """Whether it is only being considered or asked for: 設置を検討, 設置するよう国に要望."""
    if not _LEADS_TO_VERB.search(place.part.text):
        return False
    for part in place.rest:
        if _TENTATIVE.search(_text([part])):
            return True
        if part.ending and part.ending.verb and not part.is_light:
            break
    return False


def _swaps_actor(claim: Place, said: Sequence[Place], council: str) -> bool:
    actor, particle = _actor(claim.part, council)
    if not actor:
        return False
    own = _own(council)

    def disagrees(origin: Place) -> bool:
        named = [_actor(part, council) for part in origin.sentence]
        roles = [role for name, role in named if name == actor]
        if _AS_TOPIC.fullmatch(particle):
            if any(_AS_DOER.match(role) for role in roles):
                return False
            # A speaker who names nobody else means their own government.
            return actor != own or any(_AS_SUBJECT.fullmatch(role) for _, role in named)
        return actor != own and not any(actor in place.part.text for place in said)

    context = claim.without(*claim.words)
    if _all(likest(context, said), disagrees):
        return True
    # 国の動向 for 区市町村の動向: the same role, before the same word, has another name.
    names = [
        name
        for place, (name, role) in ((place, _actor(place.part, council)) for place in said)
        if name and role[:1] == particle[:1] and _next_words(place) & _next_words(claim)
    ]
    return bool(names) and actor not in names


def _next_words(place: Place) -> set[str]:
    return {word for part in place.rest[:1] for word in terms(part.text)}


def _actor(part: Part, council: str) -> tuple[str, str]:
    """Who a phrase names, if anyone, and the particles that give their role."""
    text = part.text.replace(council_key(council), _own(council)) if council else part.text
    match = _ACTOR.fullmatch(text)
    if not match:
        return "", ""
    name = "事業者" if match[1].endswith("事業者") else match[1]
    return _SAME_ACTOR.get(name, name), match[2]


def _own(council: str) -> str:
    kind = council_key(council)[-1:]
    return "国" if kind == "院" else kind
