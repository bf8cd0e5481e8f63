"""One member's exchange with the officials: the open questions, and the subjects so far."""

import re

from qa_bot.passages.alignment import Reply, Round
from qa_bot.passages.overlap import Grams, Rarity, cohesion, grams
from qa_bot.passages.questions import Ask, asks_in, subject_of
from qa_bot.records import Turn

_TERM = re.compile(r"[一-鿿々ァ-ヶーA-Za-zＡ-Ｚａ-ｚ]{3,20}")
_MOST_TERMS = 3
_SUBJECTS_KEPT = 40
_TURNS_KEPT = 3
_SAME_SUBJECT = 0.12  # the cohesion at which a follow-up takes up an earlier answer


class Exchange:
    def __init__(self, member: Turn | None, rarity: Rarity) -> None:
        self.member = member
        self._rarity = rarity
        self._unanswered: list[tuple[int, str]] = []
        self._round: Round | None = None
        self._earlier: list[tuple[Grams, str]] = []  # from rounds before this one
        self._current: list[tuple[Grams, str]] = []
        self._last_subjects: set[str] = set()

    def is_with(self, turn: Turn) -> bool:
        return bool(
            self.member and (self.member.speaker, self.member.role) == (turn.speaker, turn.role)
        )

    @property
    def is_waiting(self) -> bool:
        """Whether the member's last words asked something that nobody has answered yet."""
        return any(ask.is_explicit for n, text in self._unanswered[-1:] for ask in asks_in(text, n))

    def ask(self, number: int, text: str) -> None:
        self._unanswered.append((number, text))

    def round(self) -> Round | None:
        """The member's latest questions, which stay open until more are asked."""
        asks = [ask for n, text in self._unanswered[-_TURNS_KEPT:] for ask in asks_in(text, n)]
        self._unanswered = []
        if asks:
            self._round = Round(asks, self._rarity)
            self._last_subjects = {subject for _, subject in self._current}
            self._earlier, self._current = (self._earlier + self._current)[-_SUBJECTS_KEPT:], []
        return self._round

    def subject(self, reply: Reply, question: str, answer: str) -> str | None:
        words = grams(question) | grams(answer)
        subject = reply.main.subject or self._inherited(reply.main, words)
        subject = subject or subject_of(answer) or _shared_terms(question, answer)
        if subject:
            self._current.append((words, subject))
        return subject

    def _inherited(self, ask: Ask, words: Grams) -> str | None:
        if ask.in_new_section or not self._earlier:
            return None
        likeness, subject = max((cohesion(words, theirs), its) for theirs, its in self._earlier)
        if likeness >= _SAME_SUBJECT:
            return subject
        # それはいつからですか shares no words with anything, and so goes on from the last answer.
        is_bare = len(ask.asking | ask.lead_in) <= 15
        return self._earlier[-1][1] if is_bare and len(self._last_subjects) == 1 else None


def _shared_terms(question: str, answer: str) -> str | None:
    """Where nobody named the subject, the longest terms that both sides used."""
    terms = dict.fromkeys(term for term in _TERM.findall(question) if term in answer)
    return " ".join(sorted(terms, key=len, reverse=True)[:_MOST_TERMS]) or None
