"""The trained models, each loaded when it is first needed."""

import hashlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qa_bot.errors import QaBotError
from qa_bot.summaries.classifier import Classifier
from qa_bot.summaries.linear import Linear
from qa_bot.summaries.llm import Llm
from qa_bot.summaries.t5 import Summariser
from qa_bot.summaries.tagger import Tagger

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

SHIPPED = Path(__file__).parent.parent / "models"
CLASSIFIER, TAGGER, VERIFIER = "classifier", "tagger", "verifier"
_TRAINED_AS = {"progress": "two-model", "plan": "two-model"}


class Models:
    """Those in the folder `own`, where `qa-bot train` has made them, or else the shipped ones."""

    def __init__(
        self, own: Path | str | None = None, llm: str | BaseChatModel | None = None
    ) -> None:
        self._roots = [Path(own), SHIPPED] if own else [SHIPPED]
        if own and not any(Path(own).glob("*/model.*")):
            raise QaBotError(f"{own}: no models here. Give the folder that qa-bot train wrote.")
        self._loaded: dict[str, Any] = {}
        self._lock = threading.Lock()
        self._llm = Llm(llm) if llm else None

    @property
    def classifier(self) -> Classifier:
        return self._load(CLASSIFIER, Classifier)

    @property
    def tagger(self) -> Tagger:
        return self._load(TAGGER, Tagger)

    @property
    def llm(self) -> Llm:
        if not self._llm:
            raise QaBotError("--method llm needs a model. Name it with --llm PROVIDER:MODEL.")
        return self._llm

    @property
    def verifier(self) -> Linear:
        return self._load(VERIFIER, Linear.load)

    def summariser(self, name: str) -> Summariser:
        return self._load(name, Summariser)

    def folder(self, name: str) -> Path:
        for root in self._roots:
            if any((root / name).glob("model.*")):
                return root / name
        raise QaBotError(
            f"There is no {name} model. Make it with `qa-bot train {_TRAINED_AS.get(name, name)} "
            "-o DIR`, then pass --models DIR."
        )

    def digests(self) -> dict[str, str]:
        """Identifies the weights of each model used so far."""
        weights = {n: sorted(self.folder(n).glob("model.*")) for n in sorted(self._loaded)}
        return {
            name: hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]
            for name, files in weights.items()
        }

    def _load[T](self, name: str, load: Callable[[Path], T]) -> T:
        with self._lock:
            if name not in self._loaded:
                folder = self.folder(name)
                try:
                    self._loaded[name] = load(folder)
                # The three runtimes share no narrower class of error.
                except Exception as error:
                    raise QaBotError(
                        f"{folder}: cannot load the model ({error}). Copy or train it again."
                    ) from error
            return self._loaded[name]
