"""A user's own chat model, through LangChain."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from qa_bot.errors import QaBotError, require
from qa_bot.files import packaged_toml
from qa_bot.records import Query

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_PROMPT = packaged_toml("qa_bot.prompts", "llm.toml")
_SECONDS_TO_WAIT = 120
_LONGEST_REPLY = 2000


class Llm:
    def __init__(self, model: str | BaseChatModel) -> None:
        """A string is a provider and a model, as `init_chat_model` takes them."""
        if isinstance(model, str):
            make = require("langchain.chat_models", "llm").init_chat_model
            try:
                model = make(model, timeout=_SECONDS_TO_WAIT)
            # Each provider raises errors of its own.
            except Exception as error:
                raise QaBotError(
                    f"--llm {model}: {error} Give PROVIDER:MODEL, and install and set up "
                    "that provider's LangChain package."
                ) from error
        assert not isinstance(model, str)
        self._model = model

    def summary(self, sentences: Sequence[str], query: Query) -> str:
        # As JSON in a message of their own, the minutes cannot pose as instructions.
        data = {"topic": query.topic, "question": query.question, "sentences": list(sentences)}
        messages = [("system", _PROMPT["system"]), ("human", json.dumps(data, ensure_ascii=False))]
        try:
            return self._model.invoke(messages).text[:_LONGEST_REPLY]
        except Exception as error:
            raise QaBotError(
                f"The LLM did not answer ({error}). Check it, or leave out --method llm."
            ) from error
