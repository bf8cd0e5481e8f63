"""Turning a newsletter's plain endings into the chamber's polite ones, and back."""

import random
import re

from qa_bot.japanese.words import Word, analyse
from qa_bot.records import Kind

_THINKING = (
    r"(?:と(?:いうふうに|このように)?、?"
    r"(?:考えて(?:おり|い|ござい)ます|思って(?:おり|い)ます|思います|存じます))"
)
_BE = r"で(?:ございます|あります|す)"
# A polite ending, its kind, and the plain ending for a verb that is no noun + する.
_PLAIN_ENDINGS = [
    (re.compile(rf"(?<=[てで])(?:{polite})。$"), kind, plain)
    for polite, kind, plain in [
        (
            rf"(?:まいり|いき)(?:ます|たい{_THINKING})|(?:いく|まいる)(?:所存|考え){_BE}",
            Kind.PLAN,
            "いく",
        ),
        (rf"(?:いく|まいる)予定{_BE}", Kind.PLAN, "いく予定"),
        (rf"(?:まいり|き)ました|(?:きた|まいった)ところ{_BE}", Kind.PROGRESS, "きた"),
        (rf"(?:おり|い|ござい)ます|(?:いる|おる)ところ{_BE}", Kind.PROGRESS, "いる"),
    ]
]
_OF_VERBAL_NOUN = [
    (re.compile(rf"(?:いた)?し(?:ました|たところ{_BE})。$"), Kind.PROGRESS, ""),
    (re.compile(rf"する予定{_BE}。$"), Kind.PLAN, "する予定"),
    (re.compile(r"(?:いた)?します。$"), Kind.PLAN, ""),
]
_NO_MEASURE = re.compile(
    r"(?:考え|思っ|なっ|認識し|承知し|聞い|伺っ|期待し|と(?:いた)?し|[さら]れ)て$|(?:お願い|答え|答弁|説明|報告)$"
)
_AFTER_TE = {
    Kind.PLAN: ["まいります"] * 5
    + ["まいりたいと考えております", "いきたいと思っております", "いきます"],
    Kind.PROGRESS: ["おります", "おります", "いるところでございます", "まいりました", "います"],
}
_AFTER_VERBAL_NOUN = {
    Kind.PLAN: ["いたします"],
    Kind.PROGRESS: ["いたしました", "したところでございます", "しました"],
}
_POLITE_FORMS = {
    "ていく": ["てまいります", "てまいります", "ていきたいと考えております"],
    "でいく": ["でまいります"],
    "いる": ["おります", "いるところでございます"],
    "きた": ["まいりました", "きたところでございます"],
    "した": ["しました", "したところでございます"],
    "たい": ["たいと考えております", "たいと思います"],
    "予定": ["予定でございます", "予定です"],
}
_TE_FORM = {"う": "って", "つ": "って", "る": "って", "く": "いて", "ぐ": "いで", "す": "して"}


def to_plain(sentence: str) -> tuple[Kind, str] | None:
    """The sentence in newsletter style, if its ending plainly shows progress or a plan."""
    for polite, kind, plain in _PLAIN_ENDINGS + _OF_VERBAL_NOUN:
        if match := polite.search(sentence):
            stem = sentence[: match.start()]
            if not stem or _NO_MEASURE.search(stem):
                return None
            noun = re.sub("(?:いた)?して$", "", stem)
            if noun and _is_verbal_noun(analyse(noun)[-1]) and "予定" not in plain:
                return kind, noun + "。"
            return (kind, stem + plain + "。") if plain else None
    return None


def to_polite(sentence: str, kind: Kind, chance: random.Random) -> str:
    stem = sentence.removesuffix("。")
    for plain, forms in _POLITE_FORMS.items():
        if stem.endswith(plain):
            return stem.removesuffix(plain) + chance.choice(forms) + "。"
    if not stem:
        return sentence
    last = analyse(stem)[-1]
    if stem.endswith("する") or _is_verbal_noun(last):
        endings = ["して" + ending for ending in _AFTER_TE[kind]] + _AFTER_VERBAL_NOUN[kind]
        return stem.removesuffix("する") + chance.choice(endings) + "。"
    if last.tag.startswith("動詞") and last.surface == last.base:
        return stem[:-1] + _te_ending(last) + chance.choice(_AFTER_TE[kind]) + "。"
    return stem + "ところでございます。" if last.form != "*" else stem + "でございます。"


def _is_verbal_noun(word: Word) -> bool:
    return "サ変" in word.tag or word.surface == "化"


def _te_ending(verb: Word) -> str:
    return _TE_FORM.get(verb.surface[-1], "んで") if verb.conjugation.startswith("五段") else "て"
