"""The cue phrases of `cues.tsv`, after Kanasaki et al. (2019) as the council QA paper uses them."""

import csv
import re
from functools import lru_cache
from importlib.resources import files

# A phrase that names the topic comes early in its sentence.
_OPENING_WITHIN, _EARLY_WITHIN = 120, 70
# The words that ask come late in theirs.
_ASK_WITHIN = 45

TABLE = list(
    csv.DictReader(
        files(__package__).joinpath("cues.tsv").read_text("utf-8").splitlines(), delimiter="\t"
    )
)


def _any_of(role: str) -> str:
    return "(?:" + "|".join(row["pattern"] for row in TABLE if row["role"] == role) + ")"


_CONJUNCTION = re.compile(_any_of("conjunction"))
_NUMBER = re.compile(_any_of("number"))
_ASK = re.compile(_any_of("ask"))
_AT_START = re.compile(
    "|".join(
        f"(?P<{role}>{_any_of(role)})"
        for role in ("conjunction", "number", "beginning", "turning", "addition", "continuation")
    )
)
_EARLY = {role: re.compile(_any_of(role)) for role in ("topic", "echo", "theme")}
_OPENING = re.compile(_any_of("opening"))
_LEADS = "|".join(map(_any_of, ("conjunction", "number", "beginning", "turning", "addition")))
_TOPIC = re.compile(
    f"(?:(?:私(?:の[方ほ]う?)?から[はも]?|なお|それでは|その次に|最後に|{_LEADS})(?:は、|[のに]?、?))*+(?P<topic>.{{2,40}}?)"
    "(?:に(?:ついて|つきまして|関[しす])|の件|という|の?(?:[ご御]?質[問疑]|お尋ね)|で(?:ござい|あり|す))"
)
_NO_TOPIC = re.compile(
    r"[ぁ-ん]、|^(?:ただいま|今(?:[のご御]|ほど)|[こそ][のれ])|[\d一二三四五][点つ]|(?:係る|かかわる|伴う|ます)$"
)
_CLOSING = re.compile(_any_of("closing") + "[。｡]$")
_FORMULA = re.compile(_any_of("formula") + "[。｡]?")


def _one_comma(sentence: str) -> str:
    """Other councils' commas as 、, at the same offsets."""
    return sentence.replace("，", "、").replace(",", "、").replace("､", "、")


def opens_topic(sentence: str) -> bool:
    text = _one_comma(sentence)
    return bool(_CONJUNCTION.match(text) or _NUMBER.match(text) or opening_length(sentence))


def signs(sentence: str) -> set[str]:
    """The roles of the cues that bear on whether the sentence starts a new answer."""
    text = _one_comma(sentence)
    start = _AT_START.match(text)
    found = {start.lastgroup or ""} if start else set()
    if opening_length(text):
        return found | {"opening"}
    return found | {role for role, cue in _EARLY.items() if cue.search(text, 0, _EARLY_WITHIN)}


def asks(sentence: str) -> bool:
    return bool(_ASK.search(sentence[-_ASK_WITHIN:]))


@lru_cache(maxsize=1024)
def opening_length(sentence: str) -> int:
    """How much of the sentence only names the topic, as 次に、防災についてですが、 does."""
    text = _one_comma(sentence)
    match = _OPENING.search(text, 0, _OPENING_WITHIN)
    return match.end() + text.startswith("、", match.end()) if match else 0


def without_opening(sentence: str) -> str:
    return sentence[opening_length(sentence) :].lstrip() or sentence


def named_topic(sentence: str) -> str | None:
    """防災, from 次に、防災についてですが、…"""
    opener = sentence[: opening_length(sentence)].strip()
    match = _TOPIC.match(_one_comma(opener))
    if not match or _NO_TOPIC.search(match["topic"]):
        return None
    return opener[match.start("topic") : match.end("topic")]


def is_heading(sentence: str) -> bool:
    return opening_length(sentence) == len(sentence)


def closes_topic(sentence: str) -> bool:
    return bool(_CLOSING.search(sentence[-30:]))


def is_formula(sentence: str) -> bool:
    """Whether the whole sentence is courtesy or procedure, such as お答えいたします."""
    return bool(_FORMULA.fullmatch(_one_comma(sentence)))
