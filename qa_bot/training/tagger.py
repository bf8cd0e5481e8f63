"""Training the tagger's two halves on which phrases summaries kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from transformers import AutoModelForTokenClassification

from qa_bot.errors import QaBotError
from qa_bot.japanese.terms import terms
from qa_bot.records import Query
from qa_bot.summaries.claims import telling_sentences
from qa_bot.summaries.linear import BIAS, Linear
from qa_bot.summaries.models import TAGGER
from qa_bot.summaries.parts import parts_of
from qa_bot.summaries.phrase_features import phrase_features
from qa_bot.summaries.pieces import Pieces
from qa_bot.summaries.tagger import Sentences, tagger_inputs
from qa_bot.training.encoders import load_encoder
from qa_bot.training.export import export_bert, replacing
from qa_bot.training.labels import LabelledSummary
from qa_bot.training.linear import fit_linear, save_linear
from qa_bot.training.loop import IGNORED_LABEL, Example, Schedule, fit
from qa_bot.training.pairs import Summary

_EPOCHS = 2
# With all twelve layers of the default base, the package would pass 150 MB.
_DEFAULT_SETTINGS = {"num_hidden_layers": 6, "attention_probs_dropout_prob": 0.0}
_FEWEST_USES = 5
_HUMAN = "human "


class _Tagged(NamedTuple):
    sentences: Sentences
    query: Query
    kept: list[bool]
    is_human: bool


def train_tagger(
    summaries: Sequence[Summary],
    labelled: Sequence[LabelledSummary],
    texts: Sequence[str],
    out: Path,
    base: str | None = None,
    epochs: int | None = None,
) -> None:
    """`texts` are more of the same language, for the vocabulary."""
    tagged = [
        _tagged(summary.AnswerOriginal, summary.Prefecture, summary.query, summary.spoken, True)
        for summary in summaries
        if summary.AnswerOriginal
    ] + [_tagged(row.source, row.council, row.query, row.text, False) for row in labelled]
    if len({kept for row in tagged for kept in row.kept}) < 2:
        raise QaBotError(
            "The tagger learns from summaries and their sources. Give --labels, or --summaries "
            "with AnswerOriginal or with the minutes of their days."
        )
    # A phrase is tokenised alone, so that its first piece is one that starts a word.
    phrases = (" ".join(p.text for said in row.sentences for p in said) for row in tagged)
    model, tokenizer, pieces, rate = load_encoder(
        base,
        AutoModelForTokenClassification,
        [*texts, *phrases, *(row.query.question for row in tagged)],
        num_labels=2,
        **({} if base else _DEFAULT_SETTINGS),
    )
    human, others = (
        [
            example
            for row in tagged
            if row.is_human == is_human
            for example in _examples(row, pieces)
        ]
        for is_human in (True, False)
    )
    schedule = Schedule(epochs or _EPOCHS, 1.5 * rate, batch_size=16)

    def examples(epoch: int) -> list[Example]:
        """The newsletter's own choices have the last word."""
        is_last = human and epoch == schedule.epochs - 1
        return 2 * human + others[::4] if is_last else human + others

    fit(model, examples, schedule, out / "checkpoints" / f"{TAGGER}.pt")
    with replacing(out / TAGGER) as draft:
        export_bert(model, tokenizer, draft)
        save_linear(_linear_half(tagged), draft)


def _tagged(source: str, council: str, query: Query, summary: str, is_human: bool) -> _Tagged:
    """A phrase was kept if most of its words are in the summary."""
    sentences = [parts_of(sentence, council) for sentence in telling_sentences(source)]
    written = set(terms(summary))
    kept = [
        2 * sum(term in written for term in part.terms) > len(part.terms)
        for said in sentences
        for part in said
    ]
    return _Tagged(sentences, query, kept, is_human)


def _examples(row: _Tagged, pieces: Pieces) -> Iterator[Example]:
    kept = iter(row.kept)
    for ids, starts in tagger_inputs(pieces, row.sentences, row.query):
        labels = {start: int(next(kept)) for start in starts}
        if labels:
            yield Example(ids, [labels.get(place, IGNORED_LABEL) for place in range(len(ids))])


def _linear_half(tagged: Sequence[_Tagged]) -> Linear:
    """Human summaries get a second copy of each feature, to differ from the rest where they do."""
    rows = [
        (features, row.is_human)
        for row in tagged
        for of_sentence in phrase_features(row.sentences, row.query)
        for features in of_sentence
    ]
    uses = Counter(name for features, _ in rows for name, value in features.items() if value)
    fitted = fit_linear(
        [
            {
                prefix + name: value
                for name, value in {**features, "always": 1}.items()
                if name == "always" or uses[name] >= _FEWEST_USES
                for prefix in ("", _HUMAN)[: 1 + is_human]
            }
            for features, is_human in rows
        ],
        [kept for row in tagged for kept in row.kept],
        [1 if is_human else 0.5 for _, is_human in rows],
        penalty=1 / 0.07,
    )
    weights: dict[str, float] = {}
    for name, weight in fitted.weights.items():
        name = name.removeprefix(_HUMAN)
        name = BIAS if name == "always" else name
        weights[name] = round(weights.get(name, 0) + weight, 3)
    return Linear(weights)
