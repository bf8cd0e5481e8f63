"""Labelled sentences for the classifier, given as text or as pointers into published data."""

from functools import cache, reduce
from operator import getitem
from pathlib import Path

from pydantic import BaseModel

from qa_bot.errors import QaBotError
from qa_bot.files import read_json, read_json_lines
from qa_bot.records import Kind, Sentence


class Pointer(BaseModel):
    """A span of the string that the keys of `record` lead to in a JSON file."""

    file: str
    record: list[int | str]
    span: tuple[int, int]


class _Label(BaseModel):
    label: Kind
    text: str | Pointer


def read_labels(path: Path, data: Path) -> list[Sentence]:
    """Pointers name their files relative to the folder `data`."""
    rows = read_json_lines(path, _Label)
    texts = resolve([row.text for row in rows], data)
    return [Sentence(text, row.label) for text, row in zip(texts, rows, strict=True)]


def resolve(texts: list[str | Pointer], data: Path) -> list[str]:
    read = cache(read_json)

    def follow(pointer: Pointer) -> str:
        start, end = pointer.span
        try:
            whole = reduce(getitem, pointer.record, read(data / pointer.file))
        except (LookupError, TypeError):
            whole = None
        if not isinstance(whole, str) or not 0 <= start < end <= len(whole):
            raise QaBotError(
                f"{data / pointer.file}: no text at {pointer.record}, {start}-{end}. "
                "Use the edition that the labels were made for."
            )
        return whole[start:end]

    return [text if isinstance(text, str) else follow(text) for text in texts]
