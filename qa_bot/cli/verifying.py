"""The command that checks summaries against their sources."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from qa_bot.cli import options
from qa_bot.errors import QaBotError
from qa_bot.evaluation.verdicts import verify_sheet
from qa_bot.files import write_json
from qa_bot.summaries.models import Models


def verify(
    sheet: Annotated[Path, Argument(help="An NTCIR verification sheet.")],
    out: Annotated[Path, Option("--out", "-o", help="Where to write the verdicts.")],
    models: options.ModelsFolder = None,
) -> None:
    """Judge whether each summary's source supports it as an answer."""
    if out.exists() and sheet.exists() and out.samefile(sheet):
        raise QaBotError(f"-o {out} would overwrite the sheet. Give another name.")
    write_json(out, verify_sheet(sheet, Models(models)))
