"""Files to read, wherever they lie: on disk, in folders or in archives."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import Any

from qa_bot.errors import QaBotError
from qa_bot.files import LARGEST_FILE, decoded, parse_json, parse_json_lines, read_bounded
from qa_bot.readers import archives

DEEPEST_ARCHIVE = 4
LARGEST_UNPACKED = 4 * 2**30
# What browsers and systems save beside a document.
_CLUTTER = re.compile(
    r"(?:^|/)(?:\.(?!\.?/)|~\$|__MACOSX/)|/$"
    r"|\.(?:css|js|png|jpe?g|gif|svg|ico|webp|woff2?|ttf|download|ダウンロード|ini|db|lnk)$",
    re.IGNORECASE,
)


@dataclass
class Folder:
    """The files that lie together, and what readers have already learnt from them."""

    sources: Callable[[], Iterable[Source]]
    memory: dict[str, Any] = field(default_factory=dict)


@dataclass
class Source:
    path: str  # for messages
    name: str  # for citations, which must not show the user's folders
    load: Callable[[], bytes]
    folder: Folder

    @cached_property
    def data(self) -> bytes:
        return self.load()

    @cached_property
    def text(self) -> str:
        return re.sub(r"\r\n?", "\n", decoded(self.data))

    @cached_property
    def json(self) -> Any:
        """None unless the file starts as JSON does. JSON Lines give a list."""
        if not re.match(r'\s*+(?:\{|\[\s*+[\[\]{"])', self.text):
            return None
        if not re.match(r"\s*+\{[^\n]*\}[ \t]*\n\s*+\{", self.text):
            return parse_json(self.text)
        return parse_json_lines(self.text, dict)

    def records_with(self, key: str, *lists: str) -> list[Any]:
        """The JSON's records, at the top or under the names `lists`, if they have this key."""
        found = self.json
        if isinstance(found, dict):
            found = next((found[name] for name in lists if found.get(name)), [found])
        is_list = isinstance(found, list) and found and isinstance(found[0], dict)
        return found if is_list and key in found[0] else []


def minutes_files(paths: Iterable[Path | str]) -> list[Path]:
    """The files named, and the documents anywhere under the folders named."""
    files: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise QaBotError(f"{path}: no such file or folder. Check the path.")
        found = _documents(path, "**/*") if path.is_dir() else [path]
        if not found:
            raise QaBotError(f"{path}: no minutes here. Give the folder that holds the files.")
        files += found
    return list(dict.fromkeys(files))


def on_disk(files: Iterable[Path]) -> Iterator[Source]:
    folders: dict[Path, Folder] = {}

    def source(file: Path) -> Source:
        parent = file.parent
        folder = Folder(lambda: map(source, _documents(parent, "*")))
        name = file.name.encode(errors="replace").decode()
        return Source(str(file), name, partial(_load, file), folders.setdefault(parent, folder))

    return map(source, files)


def _documents(folder: Path, pattern: str) -> list[Path]:
    files = (file for file in folder.glob(pattern) if file.is_file())
    return sorted(f for f in files if not _CLUTTER.search(f.relative_to(folder).as_posix()))


def _load(file: Path) -> bytes:
    with file.open("rb") as opened:
        return read_bounded(opened)


class Unpacker:
    """Opens one file's archives, and those within them, inside the limits."""

    def __init__(self) -> None:
        self._unpacked = 0

    def inside(self, archive: Source, depth: int) -> Iterator[Source] | None:
        members = archives.members(archive.data)
        if members is None:
            return None
        if depth >= DEEPEST_ARCHIVE:
            raise QaBotError(f"archives lie over {DEEPEST_ARCHIVE} deep. Unpack it yourself.")
        by_folder: dict[PurePath, list[archives.Member]] = {}
        for member in sorted(members, key=lambda member: member[0]):
            if not _CLUTTER.search(member[0]):
                by_folder.setdefault(PurePath(member[0]).parent, []).append(member)
        if not by_folder:
            raise QaBotError("the archive holds no documents. Check that it is the right one.")
        return (s for beside in by_folder.values() for s in self._folder(archive, beside).sources())

    def _folder(self, archive: Source, members: list[archives.Member]) -> Folder:
        def source(name: str, load: Callable[[], bytes]) -> Source:
            counted = partial(self._counted, load)
            if not name:
                return Source(archive.path, archive.name, counted, archive.folder)
            return Source(f"{archive.path}/{name}", f"{archive.name}/{name}", counted, folder)

        folder = Folder(lambda: (source(*member) for member in members))
        return folder

    def _counted(self, load: Callable[[], bytes]) -> bytes:
        if self._unpacked > LARGEST_UNPACKED:
            raise QaBotError(f"the archive unpacks to over {LARGEST_UNPACKED >> 30} GB. Split it.")
        # Charged in advance, so that members which fail at their size limit count too.
        self._unpacked += LARGEST_FILE
        data = load()
        self._unpacked += len(data) - LARGEST_FILE
        return data
