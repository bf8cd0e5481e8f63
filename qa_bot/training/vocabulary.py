"""Fitting a checkpoint's vocabulary to Japanese minutes."""

import io
import json
import re
from collections.abc import Sequence
from typing import Any

import sentencepiece
from tokenizers import Tokenizer, decoders, models, processors
from transformers import PreTrainedModel, PreTrainedTokenizerBase, PreTrainedTokenizerFast

JAPANESE_PIECES = 8000
_WORTH_TRIMMING = 100_000
_SINGLE_CHARACTER = re.compile(r"▁?[ -~、-ヿ一-鿿]?")
_ENGLISH_MARKS = {"。": ".", "、": ",", ":": ":", "<pad>": "<pad>", "</s>": "</s>"}


def writes_japanese(tokenizer: PreTrainedTokenizerBase) -> bool:
    probe = "今後も道路の整備を進めてまいります"
    return tokenizer.unk_token_id not in tokenizer.encode(probe, add_special_tokens=False)


def trimmed(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, texts: Sequence[str]
) -> PreTrainedTokenizerBase:
    """Drop the pieces of a multilingual encoder that Japanese never uses: most of its weights."""
    if not isinstance(tokenizer, PreTrainedTokenizerFast) or len(tokenizer) < _WORTH_TRIMMING:
        return tokenizer
    backend = tokenizer.backend_tokenizer
    description = json.loads(backend.to_str())
    if description["model"]["type"] != "Unigram":
        return tokenizer
    vocabulary = description["model"]["vocab"]
    used = {id_ for encoding in backend.encode_batch_fast(list(texts)) for id_ in encoding.ids}
    # The template names its special pieces by id, so the first ids stay where they are.
    used.update(range(description["model"]["unk_id"] + 1))
    kept = [
        id_
        for id_, (piece, _) in enumerate(vocabulary)
        if id_ in used or _SINGLE_CHARACTER.fullmatch(piece)
    ]
    description["model"]["vocab"] = [vocabulary[id_] for id_ in kept]
    description["added_tokens"] = [t for t in description["added_tokens"] if t["id"] in used]
    _keep_embeddings(model, kept)
    return PreTrainedTokenizerFast(tokenizer_object=Tokenizer.from_str(json.dumps(description)))


def transplanted(
    model: PreTrainedModel, english: PreTrainedTokenizerBase, texts: Sequence[str]
) -> PreTrainedTokenizerBase:
    """Give an English T5 Japanese pieces, each with the embedding of a different English word.

    Its skill at copying from the source does not depend on what the pieces mean.
    """
    pieces = _japanese_pieces(texts)
    ids = english.get_vocab()
    words = sorted(id_ for piece, id_ in ids.items() if re.fullmatch("▁[A-Za-z]{3,}", piece))
    _keep_embeddings(
        model,
        [
            ids.get(_ENGLISH_MARKS.get(piece, ""), words[number % len(words)])
            for number, (piece, _) in enumerate(pieces)
        ],
    )
    tokenizer = Tokenizer(models.Unigram(pieces, unk_id=2, byte_fallback=True))
    tokenizer.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse()])
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, pad_token="<pad>", eos_token="</s>", unk_token="<unk>"
    )


def _japanese_pieces(texts: Sequence[str]) -> list[tuple[str, float]]:
    trained = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(texts),
        model_writer=trained,
        vocab_size=JAPANESE_PIECES,
        hard_vocab_limit=False,
        byte_fallback=True,
        character_coverage=0.9998,
        max_sentencepiece_length=8,
        split_digits=True,
        add_dummy_prefix=False,
        normalization_rule_name="identity",
        required_chars=":|",
        pad_id=0,
        eos_id=1,
        unk_id=2,
        bos_id=-1,
        minloglevel=2,
    )
    result = sentencepiece.SentencePieceProcessor(model_proto=trained.getvalue())
    return [(result.id_to_piece(id_), result.get_score(id_)) for id_ in range(len(result))]


def _keep_embeddings(model: PreTrainedModel, ids: list[int]) -> None:
    layers: list[Any] = [model.get_input_embeddings(), model.get_output_embeddings()]
    # A set, because the two layers often share one table.
    for table in {layer.weight for layer in layers if layer}:
        table.data[: len(ids)] = table.data[ids]
    model.resize_token_embeddings(len(ids))
