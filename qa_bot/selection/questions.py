"""Reading a question: what it is about, and whether it leans on an earlier one."""

import re
from collections.abc import Sequence

from qa_bot.files import word_list
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import Word, analyse

_ASKING_WORDS = word_list(__package__, "asking_words.txt")
_POINTS_BACK = re.compile(r"^(?:じゃあ|では|で)?、?(?:それ|その|そこ|そう|これは|あれ|ほかに|他に)")


def subject_words(question: str) -> list[Word]:
    """The nouns that name a subject, less those that only ask about one: 費用, 時期, 予定."""
    return [
        word
        for word in analyse(normalise(question))
        if word.tag.startswith(("名詞-普通名詞", "名詞-固有名詞"))
        and word.lemma not in _ASKING_WORDS
    ]


def inherited_topic(question: str, history: Sequence[str]) -> str:
    """For a follow-up such as それはいつから？, the last question that stood on its own."""
    if not _is_follow_up(question):
        return ""
    return next((earlier for earlier in reversed(history) if not _is_follow_up(earlier)), "")


def _is_follow_up(question: str) -> bool:
    return bool(_POINTS_BACK.match(question.strip())) or not subject_words(question)
