"""What every method shares: which sentences may be claimed, and a claim's quote and kind."""

import re
from collections.abc import Sequence

from qa_bot.japanese.asides import CORRECTION_NOTE
from qa_bot.japanese.endings import Mood
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.sentences import sentence_spans, split_sentences
from qa_bot.passages.cues import is_formula, is_heading, without_opening
from qa_bot.passages.cutting import SHORTEST_QUOTE
from qa_bot.records import Claim, Kind, Passage, Query
from qa_bot.summaries.classifier import Classifier
from qa_bot.summaries.cuts import final_mood
from qa_bot.summaries.figures import figures_in
from qa_bot.summaries.guard import last_phrase_kept
from qa_bot.summaries.parts import WORDS, Break, Part, parts_of
from qa_bot.summaries.relevance import by_relevance, share_in, words_shared

_REFUSAL = re.compile(
    r"(?:考え|予定|計画|想定|検討)(?:し?て)?[はも]?(?:現在|現時点で[はも]?|今のところ)?、?"
    r"(?:持っ|し)?て?[はも]?(?:おりません|いません|ございません|ありません|いない|おらない|ない)"
    r"|(?:困難|難しい)(?:もの|状況|という)?(?:で|と|か|に)[^、]{0,20}。$"
    r"|(?:見送|断念|できかね)"
)
_SHORT_REFUSAL = 50
_OPENING_PHRASES = 5
_UNFINISHED = re.compile("(?<!こ)[うくぐすつぶむるた]と。$")
_DECIDED = re.compile("こと[とに]|予定|計[画上]|決[め定]|方針|予算")
# These have the form of a promise, and are none.
_STATE = re.compile("(?:ある|なる|ございます|あります|なります)。$")
_PAST = re.compile("[たっ](?:こと|経緯|経過|という(?:こと|ところ))[がもにで](?:ある|なる)。$")
_INTENDED = re.compile("(?:考え|予定し)て(?:いる|おります|ございます)|未定")
_HEARSAY = re.compile(
    r"と(?:いうふうに|は|も)?、?(?:聞い|聞き|伺っ|お聞き)|とのこと|予定されて|そうで(?:す|ござ)"
)


def telling_sentences(text: str) -> list[str]:
    """All but courtesies, topic openers, retractions and repeats of a corrected figure."""
    sentences = list(dict.fromkeys(split_sentences(text)))
    notes = {s: note[0] for s in sentences if (note := CORRECTION_NOTE.search(s))}
    doubted = {figure for s in notes for figure in figures_in(with_digits(s.replace(notes[s], "")))}

    def stands(sentence: str) -> bool:
        if sentence in notes:
            return "訂正あり" in notes[sentence]
        return not doubted or doubted.isdisjoint(figures_in(with_digits(sentence)))

    standing = list(filter(stands, sentences))
    telling = [s for s in standing if not (is_heading(s) or is_formula(s) or _UNFINISHED.search(s))]
    return telling or ([] if notes else standing)


def refusal_among(sentences: Sequence[str], query: Query) -> str | None:
    """A short "no" takes its subject from the passage; a long one must touch the question."""
    refusals = [
        sentence
        for sentence in sentences
        if _REFUSAL.search(sentence)
        and (len(sentence) <= _SHORT_REFUSAL or words_shared(sentence, query))
    ]
    return by_relevance(refusals, query)[0] if refusals else None


def leans_on_earlier(claim: str, council: str) -> bool:
    """Whether it opens by pointing back, or passes on hearsay without saying of whom."""
    said = parts_of(claim, council)
    if any(WORDS["pointing"].match(p.text) and not p.is_light for p in said[:_OPENING_PHRASES]):
        return True
    return bool(_HEARSAY.search(claim[-20:])) and not any(p.is_actor or p.is_topic for p in said)


def guarded(
    drafts: Sequence[str], sentence: str, passage: Passage, classifier: Classifier
) -> Claim:
    """The first draft that the sentence supports, or else the sentence itself."""
    said = parts_of(sentence, passage.council)
    text, end = with_digits(without_opening(sentence)), len(said) - 1
    for draft in drafts:
        if (kept := last_phrase_kept(sentence, draft, passage.council)) is not None:
            text, end = draft, kept
            break
    kind = _kind(text, sentence, said, end, classifier)
    return Claim(kind, text, quote_of(sentence, passage), passage)


def source_of(summary: str, sentences: Sequence[str]) -> str:
    return max(reversed(sentences), key=lambda sentence: share_in(with_digits(sentence), summary))


def claim_kind(kind: Kind) -> Kind:
    return Kind.VIEW if kind is Kind.OTHER else kind


def quote_of(sentence: str, passage: Passage) -> str:
    """The sentence, with its neighbours if it is too short to mean anything alone."""
    text = passage.text
    start = text.index(sentence)
    end = start + len(sentence)
    spans = sentence_spans(text)
    before = [span for span in spans if span.start < start]
    after = [span for span in spans if span.end > end]
    for span in (*reversed(before), *after):
        if end - start >= SHORTEST_QUOTE:
            break
        start, end = min(start, span.start), max(end, span.end)
    return text[start:end]


def _kind(
    text: str, sentence: str, said: tuple[Part, ...], end: int, classifier: Classifier
) -> Kind:
    if not said:
        return Kind.VIEW
    mood = final_mood(said, end)
    # In …しており、今後…してまいります, the first statement is not of the sentence's kind.
    has_own_tense = any(part.closes is Break.STATEMENT for part in said[end:-1])
    spoken = "".join(part.text + part.phrase.mark for part in said[:end])
    if has_own_tense and mood and (ending := said[end].ending):
        sentence = f"{spoken}{ending.written(mood)}。"
    kind = claim_kind(classifier.kind_of(sentence))
    if kind in (Kind.PROGRESS, Kind.PLAN) and _is_of_others(text, said[:end]):
        return Kind.FACT
    if kind is Kind.PLAN and (mood is Mood.DONE or _PAST.search(text)):
        return kind if _DECIDED.search(text[-15:]) else Kind.FACT
    if kind is Kind.PROGRESS and _INTENDED.search(text[-20:]):
        return Kind.PLAN
    if kind is Kind.PROGRESS and mood in (Mood.WILL, Mood.WANTS):
        return Kind.FACT if _STATE.search(text) else Kind.PLAN
    return kind


def _is_of_others(text: str, said: tuple[Part, ...]) -> bool:
    """Hearsay, or what another government does, is no measure of the speaker's."""
    subjects = [part for part in said if part.is_own or (part.is_actor and part.is_topic)]
    if not subjects or subjects[-1].is_own:
        return bool(_HEARSAY.search(text[-20:]))
    # After 国は…しており、 the speaker may go on in their own name without saying so.
    since = said[said.index(subjects[-1]) :]
    return not any(part.closes is Break.STATEMENT for part in since)
