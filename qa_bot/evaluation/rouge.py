"""The PoliInfo-3 leaderboard's metric: ROUGE-1 over content words, with UniDic."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from qa_bot.errors import require

_UNCOUNTED_VERBS = frozenset(["為る", "居る", "成る", "有る"])
_NOT_IN_COMPOUNDS = frozenset(["所", "為", "くらい", "の", "事", "物", "積り", "訳"])
_COMPOUND_TAG = re.compile("名詞|接頭辞|記号-文字|接尾辞-名詞的")
_UNCOUNTED_TAG = re.compile("助動?詞|感動詞|空白|補助記号|記号-一般")
_DIGIT_OF = dict(zip("0123456789〇一二三四五六七八九零", "0123456789" * 2 + "0", strict=True))


class Rouge(NamedTuple):
    recall: float
    precision: float
    f: float


def rouge_1(summary: str, reference: str) -> Rouge:
    written, wanted = Counter(content_words(summary)), Counter(content_words(reference))
    shared = sum(min(count, wanted[word]) for word, count in written.items())
    if shared == 0:
        return Rouge(0.0, 0.0, 0.0)
    sizes = wanted.total(), written.total()
    return Rouge(shared / sizes[0], shared / sizes[1], 2 * shared / sum(sizes))


def content_words(text: str) -> list[str]:
    return [word for word in _words(text) if word not in _UNCOUNTED_VERBS]


@cache
def _tagger() -> Any:
    # Named outright: left to itself, fugashi prefers the full UniDic, which scores differently.
    folder = require("unidic_lite", "score").DICDIR
    return require("fugashi", "score").Tagger(f'-r "{folder}/mecabrc" -d "{folder}"')


def _words(text: str) -> Iterator[str]:
    """Lemmas, with each run of nouns joined into one word."""
    compound: list[tuple[bool, str]] = []
    for node in _tagger()(unicodedata.normalize("NFKC", text)):
        tag = f"{node.feature.pos1}-{node.feature.pos2}"
        lemma = (node.feature.lemma or node.surface).strip()
        if _COMPOUND_TAG.match(tag) and node.surface not in _NOT_IN_COMPOUNDS:
            is_numeral = tag == "名詞-数詞"
            if is_numeral and compound and compound[-1][0]:
                lemma = compound.pop()[1] + lemma
            compound.append((is_numeral, lemma))
            continue
        yield from _joined(compound)
        compound = []
        if not _UNCOUNTED_TAG.match(tag):
            yield lemma
    yield from _joined(compound)


def _joined(compound: list[tuple[bool, str]]) -> Iterator[str]:
    if compound:
        yield "".join(_numeral_key(part) if is_numeral else part for is_numeral, part in compound)


def _numeral_key(numeral: str) -> str:
    """The leaderboard's key, faults included: it ignores 十, 百 and 千, so 二十 reads as 2."""
    rest, key = numeral.replace("ゼロ-zero", "〇"), 0
    for unit in ("兆", "億", "万", ""):
        group, following = re.split("(?=[兆億万])|$", rest, maxsplit=1)
        if not unit:
            key += _group_key(group)
        elif group and following.startswith(unit):
            key, rest = (key + _group_key(group)) * 10_000, following[1:]
        else:
            key *= 10_000
    return str(key)


def _group_key(group: str) -> int:
    if re.findall("[千百十]", group)[:3] == ["千", "百", "十"]:
        multipliers = re.split("[千百十]", group)[:3]
        return sum(10 ** (3 - place) for place, digit in enumerate(multipliers) if digit)
    return int("0" + "".join(_DIGIT_OF.get(letter, "") for letter in group))
