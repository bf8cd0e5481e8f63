"""Phrases (文節): a run of content words with the particles and endings that follow it."""

import re
from dataclasses import dataclass, field

from qa_bot.japanese.words import Word, analyse

_FORMAL_NOUNS = {"こと", "とも", "共", "ところ", "物", "よう", "為", "他", "上", "ふう", "風", "等"}
# Verbs that only build particles: について, において, に向けて, として, という.
_PARTICLE_VERBS = {
    "に": {"つく", "おく", "因る", "よる", "向ける", "対する", "関する", "当たる"},
    "と": {"為る", "致す", "言う"},
}
_NOUNS = ("名詞", "接頭辞", "接尾辞", "形状詞", "記号", "補助記号-一般", "補助記号-括弧")
# These stand alone, with or without a comma: 今後検討 is not a compound.
_ADVERBIAL_NOUN = re.compile(r"(?:今後|現在|今回|今般|一層|毎年|順次|年度)$")


@dataclass
class Phrase:
    head: list[Word] = field(default_factory=list)
    tail: list[Word] = field(default_factory=list)
    mark: str = ""  # the comma or full stop after it

    @property
    def last(self) -> Word:
        return (self.tail or self.head)[-1]

    @property
    def words(self) -> list[Word]:
        return self.head + self.tail

    @property
    def text(self) -> str:
        return "".join(word.surface for word in self.words)

    @property
    def lemma(self) -> str:
        """Its content words, in one spelling."""
        return "".join(word.lemma for word in self.head if "括弧" not in word.tag)


def split_phrases(text: str) -> list[Phrase]:
    phrases: list[Phrase] = []
    for word in analyse(text):
        last = phrases[-1] if phrases else None
        if word.tag.startswith("空白"):
            continue
        if last and word.tag.startswith(("補助記号-読点", "補助記号-句点")) and word.surface != ".":
            last.mark += word.surface
        elif last and not last.mark and _is_function_word(word, last):
            last.tail.append(word)
        elif last and not last.mark and not last.tail and _extends(word, last):
            last.head.append(word)
        else:
            phrases.append(Phrase([word]))
    return phrases


def _is_function_word(word: Word, phrase: Phrase) -> bool:
    before = phrase.last
    if word.tag.startswith(("助詞", "助動詞", "形状詞-助動詞語幹")):
        return True
    if word.lemma in _FORMAL_NOUNS or word.surface in _FORMAL_NOUNS:
        return word.lemma == "等" or not before.tag.startswith(_NOUNS)
    if word.lemma in _PARTICLE_VERBS.get(before.surface, ()):
        return True
    is_auxiliary = word.tag.startswith(("動詞-非自立可能", "形容詞-非自立可能"))
    return is_auxiliary and (not phrase.tail or before.surface in ("て", "で", "せ"))


def _extends(word: Word, phrase: Phrase) -> bool:
    before = phrase.head[-1]
    if before.tag.startswith("動詞"):
        return word.tag.startswith("動詞") and before.form.startswith("連用形")
    joins = all(w.tag.startswith(_NOUNS) or w.surface == "." for w in (before, word))
    return joins and (word.tag.startswith("接尾辞") or not _ADVERBIAL_NOUN.search(phrase.text))
