"""Commands for NTCIR runs and for training."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from qa_bot.bot import Bot
from qa_bot.cli import options
from qa_bot.cli.output import print_json, progress
from qa_bot.errors import QaBotError, require
from qa_bot.evaluation.runs import run_settings, run_sheet, settings_path
from qa_bot.files import write_json
from qa_bot.index import DEFAULT_INDEX
from qa_bot.selection.scorers import DEFAULT_ENCODER, DEFAULT_SELECTOR
from qa_bot.selection.weighting import DEFAULT_ALPHA
from qa_bot.summaries.methods import DEFAULT_METHOD
from qa_bot.summaries.models import Models


def run(
    sheet: Annotated[Path, Argument(help="An NTCIR question sheet.")],
    out: Annotated[Path, Option("--out", "-o", help="Where to write the run.")],
    method: options.Method = DEFAULT_METHOD,
    llm: options.Llm = None,
    alpha: options.Alpha = DEFAULT_ALPHA,
    selector: options.Selector = DEFAULT_SELECTOR,
    encoder: options.Encoder = DEFAULT_ENCODER,
    folder: options.IndexFolder = DEFAULT_INDEX,
    models: options.ModelsFolder = None,
) -> None:
    """Fill in an NTCIR sheet's AnswerSummary."""
    if out.exists() and sheet.exists() and out.samefile(sheet):
        raise QaBotError(f"-o {out} would overwrite the sheet. Give another name.")
    bot = Bot.open(folder, models=models, alpha=alpha, selector=selector, encoder=encoder, llm=llm)
    write_json(out, run_sheet(bot, sheet, method, partial(progress, description="Answering")))
    write_json(settings_path(out), run_settings(bot, method) | ({"llm": llm} if llm else {}))


def score(
    run: Annotated[Path, Argument(help="A run.")],
    gold: Annotated[Path, Argument(help="The sheet with the human summaries.")],
    against: Annotated[Path | None, Option(help="A second run, for a paired test.")] = None,
    per_item: Annotated[bool, Option("--per-item", help="Add each item's scores.")] = False,
) -> None:
    """Score a run with the NTCIR leaderboard's metric."""
    from qa_bot.evaluation.scores import score_run  # numpy would slow every other command

    print_json(score_run(run, gold, against, per_item))


def train(
    what: Annotated[
        Literal["classifier", "tagger", "two-model", "tagged", "plain", "verifier"],
        Argument(help="What to train."),
    ],
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="The folder of models.")],
    minutes: Annotated[list[Path] | None, Option(help="Minutes; may be repeated.")] = None,
    summaries: Annotated[list[Path] | None, Option(help="A gold sheet; may be repeated.")] = None,
    base: Annotated[str | None, Option(help="A Hugging Face checkpoint or folder.")] = None,
    labels: Annotated[Path | None, Option(help="Labelled sentences, or summaries.")] = None,
    data: Annotated[Path, Option(help="The folder that --labels points into.")] = Path(),
    hold_out: Annotated[
        list[str] | None, Option(metavar="DATE", help="A day to leave out; may be repeated.")
    ] = None,
    epochs: Annotated[int | None, Option(min=1, help="Passes over the data, a stage.")] = None,
    pretrain: Annotated[int, Option(min=0, help="Passes over the minutes, before the rest.")] = 0,
    models: options.ModelsFolder = None,
) -> None:
    """Train a model. Run the same command again to resume."""
    days = {options.date_of("--hold-out", day) for day in hold_out or []}
    recipes = require("qa_bot.training.recipes", "train")
    if what == "verifier":
        recipes.train_verifier(summaries or [], out, days)
        return
    read_labels = recipes.read_labels if what == "classifier" else recipes.read_labelled_summaries
    labelled = read_labels(labels, data) if labels else ()
    corpus = recipes.read_corpus(minutes or [], summaries or [], days)
    recipes.train(
        what,
        corpus,
        out,
        base=base,
        epochs=epochs,
        labelled=labelled,
        pretrain=pretrain,
        models=Models(models),
    )
