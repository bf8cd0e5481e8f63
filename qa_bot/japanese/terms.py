"""Search terms: the content words of a text, each in one spelling."""

import re
import shutil
import threading
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from qa_bot.errors import QaBotError, require
from qa_bot.files import word_list
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import Word, dictionary, morphemes

Tokenizer = Callable[[str], list[str]]

DEFAULT_TOKENIZER = "sudachi"
TOKENIZERS = (DEFAULT_TOKENIZER, "jumanpp", "juman")
_EMPTY_WORDS = word_list(__package__, "empty_words.txt")
_CONTENT_TAGS = ("名詞", "動詞", "形容詞", "形状詞", "接頭辞", "接尾辞")
_JUMAN_CONTENT_TAGS = ("名詞", "動詞", "形容詞", "未定義語")
# JUMAN reads short lines of full-width text; some ASCII marks are commands to it.
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_JUMAN_LINE = re.compile(r"[^\s\x00-\x1f。]{1,300}")


@cache
def tokenizer(name: str) -> Tokenizer:
    if name not in TOKENIZERS:
        raise QaBotError(f"There is no tokenizer {name!r}. Choose from {', '.join(TOKENIZERS)}.")
    return terms if name == DEFAULT_TOKENIZER else _Juman(name)


def terms(text: str) -> list[str]:
    is_content = _content_matcher()
    lemmas = (word.normalized_form() for word in morphemes(text) if is_content(word))
    return [lemma for lemma in lemmas if lemma not in _EMPTY_WORDS]


def terms_among(words: Iterable[Word]) -> list[str]:
    lemmas = (word.lemma for word in words if word.tag.startswith(_CONTENT_TAGS))
    return [lemma for lemma in lemmas if lemma not in _EMPTY_WORDS]


@cache
def _content_matcher() -> Callable[[Any], bool]:
    return dictionary().pos_matcher([(tag,) for tag in _CONTENT_TAGS])


class _Juman:
    """Juman++, which the paper used, or its forerunner JUMAN."""

    def __init__(self, command: str) -> None:
        if not shutil.which(command):
            raise QaBotError(f"The program {command} is not on PATH. Install it, or use sudachi.")
        juman = partial(require("pyknp", "compare").Juman, command, jumanpp=command == "jumanpp")
        # A lasting process is far faster, but pyknp times it by a signal, which only the main
        # thread can take.
        self._on_main_thread, self._elsewhere = juman(), juman(multithreading=True)
        if not self._elsewhere.analysis("道路"):
            raise QaBotError(
                f"{command} finds no words, so its dictionary is broken. "
                "docs/indexing.md says how to mend Debian's."
            )

    def __call__(self, text: str) -> list[str]:
        is_main = threading.current_thread() is threading.main_thread()
        analyser = self._on_main_thread if is_main else self._elsewhere
        return [
            (word.repname or word.genkei).split("/")[0].lower()
            for line in _JUMAN_LINE.findall(normalise(text).translate(_FULL_WIDTH))
            for word in analyser.analysis(line)
            if word.hinsi in _JUMAN_CONTENT_TAGS
        ]
