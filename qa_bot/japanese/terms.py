"""Search terms: the content words of a text, each in one spelling."""

import re
import shutil
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from qa_bot.errors import QaBotError, require
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.words import dictionary, morphemes

Tokenizer = Callable[[str], list[str]]

DEFAULT_TOKENIZER = "sudachi"
TOKENIZERS = (DEFAULT_TOKENIZER, "jumanpp", "juman")
_EMPTY_WORDS = frozenset(
    re.findall(
        r"\S+",
        "為る 居る 有る 成る おる 参る 致す 御座る 行く 来る 出来る 言う 無い 頂く 下さる 遣る "
        "申す こと 物 ところ 為 とも つく おく 御 等",
    )
)
_CONTENT_TAGS = ("名詞", "動詞", "形容詞", "形状詞", "接頭辞", "接尾辞")
_JUMAN_CONTENT_TAGS = ("名詞", "動詞", "形容詞", "未定義語")
# JUMAN reads short lines of full-width text; some ASCII marks are commands to it.
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_JUMAN_LINE = re.compile(r"[^\s\x00-\x1f。]{1,300}")


def tokenizer(name: str) -> Tokenizer:
    if name not in TOKENIZERS:
        raise QaBotError(f"There is no tokenizer {name!r}. Choose from {', '.join(TOKENIZERS)}.")
    return terms if name == DEFAULT_TOKENIZER else _Juman(name)


def terms(text: str) -> list[str]:
    is_content = _content_matcher()
    lemmas = (word.normalized_form() for word in morphemes(text) if is_content(word))
    return [lemma for lemma in lemmas if lemma not in _EMPTY_WORDS]


@cache
def _content_matcher() -> Callable[[Any], bool]:
    return dictionary().pos_matcher([(tag,) for tag in _CONTENT_TAGS])


class _Juman:
    """Juman++, which the paper used, or its forerunner JUMAN."""

    def __init__(self, command: str) -> None:
        if not shutil.which(command):
            raise QaBotError(f"The program {command} is not on PATH. Install it, or use sudachi.")
        self._analyser = require("pyknp", "compare").Juman(
            command, jumanpp=command == "jumanpp", multithreading=True
        )
        self._lock = threading.Lock()

    def __call__(self, text: str) -> list[str]:
        lines = _JUMAN_LINE.findall(normalise(text).translate(_FULL_WIDTH))
        with self._lock:
            words = [word for line in lines for word in self._analyser.analysis(line)]
        return [
            (word.repname or word.genkei).split("/")[0].lower()
            for word in words
            if word.hinsi in _JUMAN_CONTENT_TAGS
        ]
