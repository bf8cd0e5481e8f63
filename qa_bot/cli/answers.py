"""Commands that answer."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, model_validator
from typer import Argument, Option

from qa_bot.bot import Bot
from qa_bot.cli import options
from qa_bot.cli.output import answer_json, print_json, print_text
from qa_bot.errors import QaBotError
from qa_bot.files import read_json_lines, read_text
from qa_bot.index import DEFAULT_INDEX
from qa_bot.records import Query
from qa_bot.selection.scorers import DEFAULT_ENCODER, DEFAULT_SELECTOR
from qa_bot.selection.weighting import DEFAULT_ALPHA
from qa_bot.summaries.methods import DEFAULT_METHOD
from qa_bot.summaries.models import Models


class _Asked(BaseModel):
    id: Any = None
    question: str
    topic: str | None = None
    council: str | None = None
    history: list[str] | None = None

    @model_validator(mode="after")
    def _is_askable(self) -> _Asked:
        """So that a bad line stops a batch before its first answer."""
        Query(self.question, self.topic or "")
        return self


def ask(
    question: Annotated[str | None, Argument(help="The question, in Japanese.")] = None,
    topic: Annotated[str | None, Option(help="The subject, in a word or two.")] = None,
    council: Annotated[str | None, Option(help="Only this council.")] = None,
    speaker: Annotated[str | None, Option(help="Only this official: a name or surname.")] = None,
    since: Annotated[str | None, Option(help="Only meetings from this date.")] = None,
    until: Annotated[str | None, Option(help="Only meetings up to this date.")] = None,
    batch: Annotated[Path | None, Option(help="Answer each line of a JSON Lines file.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    method: options.Method = DEFAULT_METHOD,
    llm: options.Llm = None,
    alpha: options.Alpha = DEFAULT_ALPHA,
    selector: options.Selector = DEFAULT_SELECTOR,
    encoder: options.Encoder = DEFAULT_ENCODER,
    folder: options.IndexFolder = DEFAULT_INDEX,
    models: options.ModelsFolder = None,
) -> None:
    """Answer a question from the minutes."""
    if (question is None) == (batch is None):
        raise QaBotError("Give either a question or --batch FILE.")
    first, last = options.date_of("--since", since), options.date_of("--until", until)
    bot = Bot.open(folder, models=models, alpha=alpha, selector=selector, encoder=encoder, llm=llm)
    answer_to = partial(
        bot.ask,
        topic=topic,
        council=council,
        speaker=speaker,
        since=first,
        until=last,
        method=method,
    )
    if batch:
        for line in read_json_lines(batch, _Asked):
            given = line.model_dump(exclude={"id"}, exclude_none=True)
            print_json(answer_json(answer_to(**given), line.id))
        return
    answer = answer_to(question or "")
    if as_json:
        print_json(answer_json(answer))
    else:
        quotes = [f"\n> {' '.join(claim.quote.splitlines())}" for claim in answer.claims]
        print_text("\n".join([answer.text, *quotes]))


def classify(
    file: Annotated[Path, Argument(help="A sentence a line.")],
    models: options.ModelsFolder = None,
) -> None:
    """Label sentences progress, plan, view, fact or other."""
    lines = read_text(file).splitlines()
    classifier = Models(models).classifier
    for sentence in filter(None, map(str.strip, lines)):
        print_json({"text": sentence, "label": classifier.kind_of(sentence)})


def serve(
    folder: options.IndexFolder = DEFAULT_INDEX,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535, help="The port to listen on.")] = 7860,
    open_browser: Annotated[bool, Option("--open", help="Open the page in a browser.")] = False,
    alpha: options.Alpha = DEFAULT_ALPHA,
    models: options.ModelsFolder = None,
) -> None:
    """Serve the chat."""
    bot = Bot.open(folder, models=models, alpha=alpha)
    from qa_bot import web  # Gradio takes seconds to import

    web.serve(bot, host, port, open_browser)
