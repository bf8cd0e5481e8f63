"""The one error that callers are expected to catch."""

import importlib
from types import ModuleType


class QaBotError(Exception):
    """A fault the user can mend. The message names the cause and the fix."""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise QaBotError(
            f"This needs {error.name or module}, which is not installed. "
            f'In a clone of qa-bot, run: pip install ".[{extra}]"'
        ) from error
