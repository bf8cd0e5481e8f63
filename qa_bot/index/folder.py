"""An index folder: the record, and the search index kept in step with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from qa_bot.errors import QaBotError
from qa_bot.files import blaming
from qa_bot.index.record import Record
from qa_bot.index.search import Search, Tracker
from qa_bot.index.storing import delete, store_all
from qa_bot.japanese import terms
from qa_bot.records import Filters, Hit, Meeting

DEFAULT_INDEX = Path("indexes/default")
_RECORD = "record.sqlite"
_SEARCH = "search"


class IndexBusy(QaBotError):
    pass


def add_meetings(
    folder: Path | str,
    meetings: Iterable[Meeting],
    *,
    tokenizer: str | None = None,
    track: Tracker = iter,
) -> Counter[str]:
    """Store all of the meetings or none, and count those added, replaced and unchanged."""
    folder = Path(folder)
    if tokenizer:
        terms.tokenizer(tokenizer)  # a missing program is reported before anything changes
    meetings = iter(meetings)
    first = next(meetings, None)
    if first is None:
        raise QaBotError("No speech was found, so nothing was indexed.")
    with _writing(folder), closing(Record(folder / _RECORD)) as record:
        with record.transaction():
            outcomes = store_all(record, chain([first], meetings))
            if tokenizer:
                record.set("tokenizer", tokenizer)
        Search(folder / _SEARCH, record).catch_up(track)
    return outcomes


def remove_meetings(folder: Path | str, ids: Iterable[str]) -> None:
    """Remove all of these meetings or, if one is not in the index, none."""
    with closing(open_record(folder)) as record, _writing(Path(folder)):
        with record.transaction():
            stored = {listing.id for listing in record.listings()}
            for meeting_id in ids:
                if meeting_id not in stored:
                    raise QaBotError(
                        f"{folder} has no meeting {meeting_id!r}. "
                        "`qa-bot status --meetings` lists their ids."
                    )
                delete(record, meeting_id)
        Search(Path(folder, _SEARCH), record).catch_up(iter)


def open_record(folder: Path | str) -> Record:
    path = Path(folder, _RECORD)
    if path.is_file():
        record = Record(path)
        if record.revision():
            return record
        record.close()
    raise QaBotError(
        f"{folder}: there is no index here yet. Make one with `qa-bot index PATH --index {folder}`,"
        " with --sample in place of PATH to try a fictional town."
    )


class Index:
    """An open index. It is also the default scorer."""

    name = "bm25"

    def __init__(self, folder: Path | str) -> None:
        self._folder = Path(folder)
        self.record = open_record(folder)
        self._search = Search(self._folder / _SEARCH, self.record)

    @property
    def search(self) -> Search:
        """The search index, first brought up to date if the record has moved on."""
        if self._search.revision != self.record.revision():
            search = Search(self._folder / _SEARCH, self.record)
            try:
                if search.revision != self.record.revision():
                    with _writing(self._folder):
                        search.catch_up(iter)
            except IndexBusy:
                # Its writer is catching up; until then the last state still answers.
                if not search.revision:
                    raise
            self._search = search
        return self._search

    def best(
        self, weighted: Sequence[tuple[str, float]], filters: Filters, limit: int
    ) -> list[Hit]:
        scores = self.search.best(weighted, filters, limit)
        passages = self.record.passages(Filters(among=tuple(scores)))
        return [Hit(passage, scores[passage.id]) for passage in passages]


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        with blaming(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(folder / "write.lock", timeout=0))
                is_free = True
            except Timeout:
                is_free = False
        if not is_free:
            raise IndexBusy(f"{folder}: another qa-bot is indexing here. Try again when it ends.")
        yield
