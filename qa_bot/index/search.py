"""The search index: BM25 in tantivy, derived from the record and rebuilt from it at need."""

import datetime
import json
import math
import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from qa_bot.files import write_json
from qa_bot.index.people import speaker_of
from qa_bot.index.record import Record
from qa_bot.japanese.terms import DEFAULT_TOKENIZER, tokenizer
from qa_bot.records import Filters, Passage

Tracker = Callable[[Sequence[str]], Iterable[str]]

# Raise this when the fields or the terms change: every search index is then rebuilt.
_LAYOUT = 1
_KANJI = re.compile("[一-鿿]")
_KANJI_MARK = "*"
_KANJI_WEIGHT = 0.6  # chosen on labels/questions.jsonl, as are these
# The passage's own words, and those of its question, agenda item and subject.
FIELD_WEIGHTS = {"text": 1.0, "context": 0.5}


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for name in FIELD_WEIGHTS:
        builder.add_text_field(name, tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("id", stored=True, tokenizer_name="raw", index_option="basic")
    for name in ("meeting", "council", "speaker"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    builder.add_integer_field("day", indexed=True, fast=True)
    return builder.build()


_SCHEMA = _schema()


def idf(holders: int, passages: int) -> float:
    """Inverse document frequency, as Lucene and tantivy have it."""
    return math.log(1 + (passages - holders + 0.5) / (holders + 0.5))


class Search:
    def __init__(self, folder: Path, record: Record) -> None:
        self._folder = folder
        self._record = record
        self.tokenizer_name = record.setting("tokenizer") or DEFAULT_TOKENIZER
        self.tokenize = tokenizer(self.tokenizer_name)
        self._source = [record.setting("identity"), self.tokenizer_name, _LAYOUT]
        self._index, self.revision = self._open()

    def _open(self) -> tuple[tantivy.Index, int]:
        """What is on disk, and how far into the record it reaches: 0 if it is of no use."""
        try:
            source, revision = json.loads((self._folder / "state.json").read_bytes())
            if source == self._source and revision <= self._record.revision():
                return tantivy.Index.open(str(self._folder)), revision
        except OSError, TypeError, ValueError:
            pass
        return tantivy.Index(_SCHEMA), 0

    def catch_up(self, track: Tracker) -> None:
        """Index the meetings stored since last time. Safe to repeat after a crash."""
        revision = self._record.revision()
        if self.revision == revision:
            return
        if not self.revision:
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder.mkdir()
            self._index = tantivy.Index(_SCHEMA, str(self._folder))
        # Not a `with` block, which would commit after an exception too.
        writer = self._index.writer(num_threads=1)
        try:
            for meeting_id in track(self._record.changed_since(self.revision)):
                if self.revision:
                    writer.delete_documents_by_term("meeting", meeting_id)
                for passage in self._record.passages_of(meeting_id):
                    writer.add_document(self._document(passage))
            writer.commit()
        finally:
            writer.wait_merging_threads()
        write_json(self._folder / "state.json", [self._source, revision])
        self._index.reload()
        self.revision = revision

    def _document(self, passage: Passage) -> tantivy.Document:
        document = tantivy.Document(
            **{field: " ".join(self.terms(getattr(passage, field))) for field in FIELD_WEIGHTS},
            id=passage.id,
            meeting=passage.meeting_id,
            council=passage.council,
            speaker=speaker_of(passage).key,
        )
        document.add_integer("day", passage.date.toordinal())
        return document

    def terms(self, text: str) -> list[str]:
        """Its words, and each kanji in them, by which 架け替え also finds 架替."""
        words = self.tokenize(text)
        return words + [_KANJI_MARK + kanji for kanji in _KANJI.findall("".join(words))]

    def term_weights(self, weighted: Sequence[tuple[str, float]]) -> dict[str, float]:
        weights: dict[str, float] = defaultdict(float)
        for text, weight in weighted:
            for term in dict.fromkeys(self.terms(text)):
                weights[term] += weight * (_KANJI_WEIGHT if term.startswith(_KANJI_MARK) else 1)
        return weights

    def rarity(self, term: str) -> float:
        searcher = self._index.searcher()
        return idf(min(searcher.doc_freq("text", term), searcher.num_docs), searcher.num_docs)

    def best(
        self, weighted: Sequence[tuple[str, float]], filters: Filters, limit: int
    ) -> dict[str, float]:
        """Passage ids by the weighted sum of each text's BM25; those that score 0 fill the list."""
        weights = self.term_weights(weighted)
        scored = Query.boolean_query(
            [
                (Occur.Should, Query.boost_query(_term(field, term), weight * field_weight))
                for field, field_weight in FIELD_WEIGHTS.items()
                for term, weight in weights.items()
            ]
        )
        allowed = [(Occur.Must, Query.const_score_query(q, 0)) for q in self._conditions(filters)]
        scores = self._search([(Occur.Must, scored), *allowed], limit)
        if len(scores) < limit:
            anything = Occur.Must, Query.const_score_query(Query.all_query(), 0)
            scores = self._search([(Occur.Should, scored), anything, *allowed], limit)
        return scores

    def _conditions(self, filters: Filters) -> Iterator[Query]:
        if filters.council is not None:
            yield _term("council", self._record.council_named(filters.council))
        if (speakers := self._record.speaker_keys(filters.speaker)) is not None:
            yield Query.term_set_query(_SCHEMA, "speaker", speakers)
        if filters.since or filters.until:
            first, last = filters.since or datetime.date.min, filters.until or datetime.date.max
            yield Query.range_query(
                _SCHEMA, "day", tantivy.FieldType.Integer, first.toordinal(), last.toordinal()
            )
        if filters.among is not None:
            yield Query.term_set_query(_SCHEMA, "id", list(filters.among))

    def _search(self, clauses: list[tuple[Occur, Query]], limit: int) -> dict[str, float]:
        searcher = self._index.searcher()
        hits = searcher.search(Query.boolean_query(clauses), limit, count=False).hits
        return {searcher.doc(address)["id"][0]: score for score, address in hits}


def _term(field: str, value: str) -> Query:
    return Query.term_query(_SCHEMA, field, value, "freq" if field in FIELD_WEIGHTS else "basic")
