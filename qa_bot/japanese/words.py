"""Morphological analysis with Sudachi."""

import threading
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sudachipy import Dictionary, Morpheme, SplitMode

# Sudachi refuses over 49,149 bytes, and a character takes up to four.
_LONGEST_INPUT = 10_000
_per_thread = threading.local()


class Word(NamedTuple):
    surface: str
    lemma: str  # one spelling for 取組, 取り組み and 取組み
    base: str  # the dictionary form, spelt as in the text
    tag: str  # 名詞-普通名詞-サ変可能
    conjugation: str  # 五段-カ行
    form: str  # 連用形-一般
    synonyms: tuple[int, ...]  # groups that it shares with words of like meaning

    @property
    def is_verb(self) -> bool:
        """Passive and causative endings inflect as verbs do."""
        return self.tag.startswith("動詞") or self.base in ("れる", "られる", "せる", "させる")


@cache
def dictionary() -> Dictionary:
    return Dictionary()


def morphemes(text: str) -> Iterator[Morpheme]:
    """Short units. Safe to call from any thread, which a Sudachi tokeniser is not."""
    if not hasattr(_per_thread, "tokenizer"):
        _per_thread.tokenizer = dictionary().tokenizer(SplitMode.A)
    for start in range(0, len(text), _LONGEST_INPUT):
        yield from _per_thread.tokenizer.tokenize(text[start : start + _LONGEST_INPUT])


def analyse(text: str) -> list[Word]:
    words = []
    for morpheme in morphemes(text):
        *tag, _, conjugation, form = morpheme.part_of_speech()
        spellings = morpheme.surface(), morpheme.normalized_form(), morpheme.dictionary_form()
        synonyms = tuple(morpheme.synonym_group_ids())
        words.append(Word(*spellings, "-".join(tag), conjugation, form, synonyms))
    return words
