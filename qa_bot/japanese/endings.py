"""How a predicate ends: its tense, polarity and firmness, whether spoken politely or written."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from qa_bot.japanese.phrases import Phrase
from qa_bot.japanese.words import Word


class Mood(Enum):
    WILL = auto()  # 進めてまいります, 進める
    WANTS = auto()  # 進めたい
    ONGOING = auto()  # 進めております
    SO_FAR = auto()  # 進めてまいりました
    DONE = auto()  # 進めました
    IS_NOT = auto()  # 進めておりません
    NOT = auto()  # 進めません
    IS = auto()  # 重要です, or a bare noun
    LINKED = auto()  # 進め、 takes its mood from the end of the sentence


_BE = "(?:で(?:ございます|あります|す|ある|あり(?:まして)?|ございまして)?|だ)"
_ADDING = "(?:ので|ことから|ほか|など|等)?"
_THAT = "(?:と(?:いう(?:ふう|よう)に)?)?"
_TO_BE_SURE = f"(?:(?:ところ|もの){_BE})?"
_SUFFIXES = {
    mood: re.compile(pattern)
    for mood, pattern in {
        Mood.WANTS: f"(?:[てで](?:まいり|参り|いき))?たい(?:です)?{_THAT}",
        Mood.WILL: "[てで](?:(?:まいり|参り|いき)ます(?:ので)?|いく|まいる)"
        f"|ます(?:ので)?|もの{_BE}",
        Mood.SO_FAR: f"[てで](?:(?:(?:まいり|参り|き)ました|きた|まいった){_TO_BE_SURE}{_ADDING}"
        "|きて(?:おり(?:ます|まして)?|います|いる))",
        Mood.ONGOING: f"[てで](?:(?:(?:おり|い|ござい)ます|いる|おる){_TO_BE_SURE}{_ADDING}"
        "|おり(?:まして)?)",
        Mood.IS_NOT: "[てで](?:(?:おり|い|ござい)ません|いない)",
        Mood.DONE: f"(?:ました|た|だ){_TO_BE_SURE}{_ADDING}",
        Mood.NOT: "ません|ない",
        Mood.LINKED: "(?:まし)?[てで]|(?:[てで](?:いく|まいる))?(?:とともに|と共に|ほか|など|等)",
    }.items()
}
_NOUN_SUFFIX = re.compile(f"{_BE}?")
_PLAIN_VERBS = {
    "いたす": "する",
    "致す": "する",
    "ござる": "ある",
    "おる": "いる",
    "まいる": "いく",
}
_SOUND_CHANGES = dict(
    zip(
        "うつるくぐすぬぶむ",
        ["って", "って", "って", "いて", "いで", "して", "んで", "んで", "んで"],
        strict=True,
    )
)
_I_ROW = str.maketrans("うつるくぐすぬぶむ", "いちりきぎしにびみ")
_A_ROW = str.maketrans("うつるくぐすぬぶむ", "わたらかがさなばま")


@dataclass(frozen=True)
class Ending:
    stem: tuple[Word, ...]  # the words before the verb
    verb: Word | None
    mood: Mood

    @property
    def is_verbal_noun(self) -> bool:
        """設置する, which a newsletter shortens to 設置."""
        is_noun = bool(self.stem) and self.stem[-1].tag.startswith(("名詞-普通", "接尾辞-名詞"))
        return is_noun and self._base == "する" and len("".join(w.surface for w in self.stem)) > 1

    @property
    def predicate(self) -> str:
        """What is said, apart from the mood. It is the same for 設置いたします and 設置."""
        verb = "" if self.is_verbal_noun or not self.verb else self.verb.lemma
        verb = {"致す": "為る", "御座る": "有る", "おる": "居る"}.get(verb, verb)
        return "".join(word.lemma for word in self.stem if "括弧" not in word.tag) + verb

    def written(self, mood: Mood) -> str:
        """In plain style. What is over or under way says so: only the rest end in a noun."""
        stem = "".join(word.surface for word in self.stem)
        if not self.verb and self.stem[-1].surface in ("こと", "もの", "ところ", "わけ", "次第"):
            return stem + "である"
        if not self.verb or (self.is_verbal_noun and mood in (Mood.WILL, Mood.LINKED)):
            return stem
        te_form, last = self.te_form, self._base[-1]
        match mood:
            case Mood.WANTS:
                return stem + self._inflected(last.translate(_I_ROW), "") + "たい"
            case Mood.ONGOING:
                return stem + te_form + "いる"
            case Mood.SO_FAR:
                return stem + te_form + "きた"
            case Mood.IS_NOT:
                return stem + te_form + "いない"
            case Mood.DONE:
                return stem + te_form[:-1] + ("だ" if te_form.endswith("で") else "た")
            case Mood.NOT if self._base == "ある":
                return stem + "ない"
            case Mood.NOT:
                return stem + self._inflected(last.translate(_A_ROW), "") + "ない"
        return stem + self._base

    @property
    def te_form(self) -> str:
        return self._inflected(_SOUND_CHANGES.get(self._base[-1], ""), "て")

    @property
    def _base(self) -> str:
        base = self.verb.base if self.verb else ""
        return _PLAIN_VERBS.get(base, base)

    def _inflected(self, five_step: str, other: str) -> str:
        base = self._base
        if base.endswith("する"):
            return base[:-2] + "し" + other
        if base.endswith("ずる"):
            return base[:-2] + "じ" + other
        is_five_step = self.verb and self.verb.conjugation.startswith("五段") and base != "いる"
        if base == "くる":
            return "き" + other
        if base in ("行く", "いく") and other:
            return base[0] + "って"
        return base[:-1] + (five_step if is_five_step else other)


def ending_of(phrase: Phrase) -> Ending | None:
    """None if the phrase ends in a particle, or in a way that is not listed here."""
    words = phrase.words
    for place in range(len(phrase.head) - 1, len(words)):
        word, suffix = words[place], "".join(w.surface for w in words[place + 1 :])
        if word.surface == "行っ" and word.base == "行く":
            return None  # Sudachi cannot tell おこなって from いって
        if word.surface in ("いう", "いっ") and (
            word.lemma == "言う" or words[place - 1].surface == "と"
        ):
            continue  # …という。 would read as hearsay, and こういう。 as cut off
        if word.lemma == "無い" and word.surface == "ない" and not suffix:
            return Ending(tuple(words[:place]), word._replace(lemma="有る", base="ある"), Mood.NOT)
        if word.is_verb:
            if mood := _mood(word, suffix):
                return Ending(tuple(words[:place]), word, mood)
        elif not word.tag.startswith(("助詞", "助動詞")) and _NOUN_SUFFIX.fullmatch(suffix):
            return None if suffix == "で" else Ending(tuple(words[: place + 1]), None, Mood.IS)
    return None


def _mood(verb: Word, suffix: str) -> Mood | None:
    if not suffix:
        forms = {"連用形": Mood.LINKED, "終止形": Mood.WILL, "連体形": Mood.WILL}
        return forms.get(verb.form[:3])
    return next((mood for mood, form in _SUFFIXES.items() if form.fullmatch(suffix)), None)
