"""A module per format. Each is found by lying in this folder."""

import importlib
import pkgutil
from enum import IntEnum
from functools import cache
from typing import Protocol, cast

from qa_bot.readers.details import Details
from qa_bot.readers.sources import Source
from qa_bot.records import Meeting


class Rank(IntEnum):
    """The order in which formats are offered a file."""

    BINARY = 0  # before anything tries to read it as text
    SPECIFIC = 1
    GENERAL = 2
    ANY_TEXT = 3


class Format(Protocol):
    NAME: str
    RANK: Rank

    def read(self, source: Source, details: Details) -> list[Meeting] | None:
        """None if the file is not of this format, and no meetings if it only serves others."""


@cache
def formats() -> list[Format]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    modules = (cast(Format, importlib.import_module(f"{__name__}.{name}")) for name in names)
    return sorted(modules, key=lambda module: module.RANK)
