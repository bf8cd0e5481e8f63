"""The table of commands, and errors as messages."""

import io
import logging
import sys

import typer

from qa_bot.cli import answers, contents, minutes, research, verifying
from qa_bot.cli.output import harmless
from qa_bot.errors import QaBotError

app = typer.Typer(
    help="Answers from Japanese council minutes: what has been done, and what is promised.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    minutes.index,
    contents.status,
    contents.export,
    contents.remove,
    minutes.fetch,
    answers.ask,
    answers.classify,
    answers.serve,
    research.run,
    research.score,
    verifying.verify,
    research.train,
):
    app.command()(command)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time: a progress bar swaps the stream, to keep messages above itself.
        print(harmless(record.getMessage()), file=sys.stderr)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    messages = logging.getLogger("qa_bot")
    messages.addHandler(_Messages())
    messages.setLevel(logging.INFO)
    messages.propagate = False
    try:
        app(prog_name="qa-bot")
    except (QaBotError, OSError) as error:
        sys.exit(harmless(f"qa-bot: {error}"))
