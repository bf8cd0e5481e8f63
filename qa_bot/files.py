"""Reading users' files and writing results, with errors that name the file."""

import json
import lzma
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from qa_bot.characters import repaired
from qa_bot.errors import QaBotError

LARGEST_FILE = 512 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "euc_jp"]

_adapter: Any = cache(TypeAdapter)


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Put the name of a file, line or flag before any error met while using it."""
    try:
        yield
    except QaBotError as error:
        raise QaBotError(f"{source}: {error}") from error
    except OSError as error:
        raise QaBotError(f"{source}: {error.strerror or error}. Check the path.") from error


def read_bounded(file: BufferedIOBase | IO[bytes]) -> bytes:
    data = bytearray()
    while len(data) <= LARGEST_FILE and (block := file.read(2**20)):
        data += block
    if len(data) > LARGEST_FILE:
        raise QaBotError(f"it holds over {LARGEST_FILE >> 20} MB. Split it.")
    return bytes(data)


def decoded(data: bytes) -> str:
    # At the usual threshold, the ○ and （ ） of a short file of minutes pass for noise.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, preemptive_behaviour=False, threshold=0.5
    ).best()
    if match is None:
        raise QaBotError("it is not text, or is cut short. Save it again as UTF-8.")
    if not str(match).strip():
        raise QaBotError("the file is empty. Check that it was saved whole.")
    return repaired(str(match))


def read_text(path: Path) -> str:
    with blaming(path), lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
        try:
            return decoded(read_bounded(file))
        except (lzma.LZMAError, EOFError) as error:
            raise QaBotError("the archive is damaged or cut short. Fetch it again.") from error


def parse_json(text: str) -> Any:
    try:
        # Unlike the json module, this bounds nesting and refuses half a surrogate pair.
        return from_json(text)
    except ValueError as error:
        raise QaBotError(
            f"not valid JSON ({error}). Check that it is JSON and was not cut short."
        ) from error


def read_json(path: Path) -> Any:
    text = read_text(path)
    with blaming(path):
        return parse_json(text)


def read_json_lines[T](path: Path, shape: type[T]) -> list[T]:
    text = read_text(path)
    with blaming(path):
        return parse_json_lines(text, shape)


def parse_json_lines[T](text: str, shape: type[T]) -> list[T]:
    rows = []
    # Not splitlines(): a JSON string may hold U+2028.
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            with blaming(f"line {number}"):
                rows.append(shaped(parse_json(line), shape))
    return rows


def shaped[T](data: object, shape: type[T]) -> T:
    """Check parsed JSON against a type, naming the first record and field that differ."""
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        steps = (f"record {step + 1}" if isinstance(step, int) else step for step in first["loc"])
        where = ", ".join(steps) or "the top level"
        raise QaBotError(f"wrong shape at {where}: {first['msg']}. Correct it.") from error


def write_json(path: Path, data: object) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(path.name + ".draft")
        draft.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
        draft.replace(path)


def packaged_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(name).read_text("utf-8"))


def word_list(package: str, name: str) -> frozenset[str]:
    """The words of a packaged list; a line that starts with # is a comment."""
    lines = files(package).joinpath(name).read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
