"""The files inside an archive, read in memory: no name in one is ever used as a path."""

import email
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from qa_bot import files
from qa_bot.errors import QaBotError
from qa_bot.files import read_bounded

MOST_MEMBERS = 50_000
_UTF_8_NAMES = 0x800
_DAMAGE = (
    EOFError,
    OSError,
    ValueError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)


# A member's name, empty if it is the archive's only content, and how to get its bytes.
Member = tuple[str, Callable[[], bytes]]


def members(data: bytes) -> list[Member] | None:
    """None if the data is no archive. Word and Excel files are zips, but count as documents."""
    with _explaining():
        if data.startswith(b"\x1f\x8b"):
            return [("", partial(_read, partial(gzip.open, io.BytesIO(data))))]
        if data.startswith(b"\xfd7zXZ\0"):
            return [("", partial(_read, partial(lzma.open, io.BytesIO(data))))]
        if data.startswith(b"PK") and not office_parts(data):
            archive = _zip(data)
            return [(_name(e), partial(_read, partial(archive.open, e))) for e in archive.filelist]
        if data.startswith(b"ustar", 257):
            tar = tarfile.TarFile(fileobj=io.BytesIO(data), errors="replace")
            entries = [entry for entry in _counted(tar) if entry.isfile()]
            return [(e.name, partial(_read, partial(tar.extractfile, e))) for e in entries]
        if b"MIME-Version:" in data[:2000] and b"multipart/related" in data[:2000]:
            parts = _counted(email.message_from_bytes(data).walk())
            pages = [p.get_payload(decode=True) for p in parts if p.get_content_subtype() == "html"]
            return [(f"frame {n}", partial(bytes, page)) for n, page in enumerate(pages, 1)]
    return None


def office_parts(data: bytes) -> list[str]:
    """The names inside a Word or Excel file, once it is known not to unpack too large."""
    if not data.startswith(b"PK"):
        return []
    with _explaining():
        archive = _zip(data)
    if "[Content_Types].xml" not in archive.namelist():
        return []
    if sum(entry.file_size for entry in archive.filelist) > files.LARGEST_FILE:
        raise QaBotError(f"it unpacks to over {files.LARGEST_FILE >> 20} MB. Split it.")
    return archive.namelist()


def office_part(data: bytes, name: str) -> bytes:
    return _read(partial(_zip(data).open, name))


def _zip(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    _counted(archive.filelist)
    return archive


def _counted[T](entries: Iterable[T]) -> list[T]:
    listed = list(islice(entries, MOST_MEMBERS + 1))
    if len(listed) > MOST_MEMBERS:
        raise QaBotError(f"it holds over {MOST_MEMBERS:,} files. Split it.")
    return listed


def _name(entry: zipfile.ZipInfo) -> str:
    """Japanese Windows writes names in CP932."""
    if entry.flag_bits & _UTF_8_NAMES:
        return entry.filename
    return entry.filename.encode("cp437").decode("cp932", "replace")


def _read(open_member: Callable[[], Any]) -> bytes:
    with _explaining(), open_member() as file:
        return read_bounded(file)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise QaBotError("it is locked, or packed in a rare way. Unpack it yourself.") from error
    except _DAMAGE as error:
        raise QaBotError("the archive is damaged or cut short. Fetch it again.") from error
