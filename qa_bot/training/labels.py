"""Labelled sentences and summaries, given as text or as pointers into published data."""

from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from qa_bot.errors import QaBotError
from qa_bot.files import blaming, read_json, read_json_lines
from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.sentences import sentence_spans
from qa_bot.records import Kind, Query, Sentence


class Pointer(BaseModel):
    """A span of the string that the keys of `record` lead to in a JSON file."""

    file: str
    record: list[int | str]
    span: tuple[int, int]


class _Label(BaseModel):
    label: Kind
    text: str | Pointer


class _Claim(BaseModel):
    kind: Kind
    words: list[tuple[int, int] | str]  # spans of one sentence, and the words that join them


class _Summary(BaseModel):
    passage: str | Pointer
    council: str
    topic: str = ""
    question: str
    claims: list[_Claim]


class LabelledClaim(NamedTuple):
    kind: Kind
    text: str
    sentence: str


class LabelledSummary(NamedTuple):
    source: str
    council: str
    query: Query
    claims: list[LabelledClaim]

    @property
    def text(self) -> str:
        return "".join(claim.text for claim in self.claims)


def read_labelled_summaries(path: Path, data: Path) -> list[LabelledSummary]:
    rows = read_json_lines(path, _Summary)
    summaries = []
    sources = resolve([row.passage for row in rows], data)
    for number, (row, source) in enumerate(zip(rows, sources, strict=True), 1):
        with blaming(f"{path}, summary {number}"):
            claims = [_spelt_out(claim, source) for claim in row.claims]
            query = Query(row.question, row.topic)
        summaries.append(LabelledSummary(source, row.council, query, claims))
    return summaries


def _spelt_out(claim: _Claim, source: str) -> LabelledClaim:
    starts = [word[0] for word in claim.words if not isinstance(word, str)]
    spans = [span for span in sentence_spans(source) if starts and starts[0] < span.end]
    if not spans:
        raise QaBotError("a claim keeps no span of its passage. Give it one.")
    text = "".join(w if isinstance(w, str) else source[w[0] : w[1]] for w in claim.words)
    return LabelledClaim(claim.kind, normalise(text), source[spans[0].start : spans[0].end])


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
        except LookupError, TypeError:
            whole = None
        if not isinstance(whole, str) or not 0 <= start < end <= len(whole):
            raise QaBotError(
                f"{data / pointer.file}: no text at {pointer.record}, {start}-{end}. "
                "Use the edition that the labels were made for."
            )
        return whole[start:end]

    return [text if isinstance(text, str) else follow(text) for text in texts]
