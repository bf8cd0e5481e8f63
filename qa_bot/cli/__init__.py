"""The `qa-bot` command: thin callers of the library."""

from qa_bot.cli.app import main

__all__ = ["main"]
