"""Flags that several commands share."""

import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from qa_bot.files import blaming
from qa_bot.japanese.dates import parse_date
from qa_bot.selection.scorers import SELECTORS
from qa_bot.summaries.methods import METHODS

IndexFolder = Annotated[Path, Option("--index", metavar="DIR", help="The index folder.")]
ModelsFolder = Annotated[
    Path | None, Option("--models", metavar="DIR", help="Use the models that train wrote here.")
]
Method = Annotated[str, Option(help=f"One of {', '.join(METHODS)}.")]
Llm = Annotated[
    str | None, Option(metavar="PROVIDER:MODEL", help="The chat model of --method llm.")
]
Alpha = Annotated[
    float, Option(min=0, max=1, help="The question's weight; the topic gets the rest.")
]
Selector = Annotated[str, Option(help=f"One of {', '.join(SELECTORS)}.")]
Encoder = Annotated[str, Option(help="The model of the sentence-transformers selector.")]


def date_of(flag: str, text: str | None) -> datetime.date | None:
    with blaming(flag):
        return None if text is None else parse_date(text)
