"""The subword tokeniser saved beside a model."""

from pathlib import Path

from tokenizers import Tokenizer

from qa_bot.errors import require


class Pieces:
    """Only a tokeniser without a tokenizer.json needs transformers."""

    def __init__(self, folder: Path) -> None:
        file = folder / "tokenizer.json"
        self._fast = Tokenizer.from_file(str(file)) if file.exists() else None
        if self._fast:
            self._fast.no_padding()
            self._fast.no_truncation()
        else:
            self._slow = require("transformers", "train").AutoTokenizer.from_pretrained(folder)

    def ids(self, text: str) -> list[int]:
        return self._fast.encode(text).ids if self._fast else self._slow.encode(text)

    def tokens(self, text: str) -> list[str]:
        if self._fast:
            return self._fast.encode(text).tokens
        return self._slow.convert_ids_to_tokens(self.ids(text))

    def vocabulary(self) -> list[str]:
        return list((self._fast or self._slow).get_vocab())

    def text(self, tokens: list[str]) -> str:
        if self._fast:
            return self._fast.decode([self._fast.token_to_id(token) or 0 for token in tokens])
        return self._slow.convert_tokens_to_string(tokens)
