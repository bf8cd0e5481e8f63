"""A meeting's passages: each official's answer with its question, and speeches with none."""

import re
from collections.abc import Iterator
from dataclasses import replace

from qa_bot.japanese.sentences import Span
from qa_bot.passages.agenda import Agenda, Item
from qa_bot.passages.bills import bills_in
from qa_bot.passages.corrections import corrections_in
from qa_bot.passages.cutting import SHORTEST_QUOTE, cut_by_cohesion, cut_speech, said_in, span_of
from qa_bot.passages.exchanges import Exchange
from qa_bot.passages.overlap import Rarity, grams
from qa_bot.passages.relayed import is_committee_report, relayed_in
from qa_bot.records import Meeting, Passage, Question, Side, Turn

# The chair gives an official the floor for something other than an answer.
_INVITES_SPEECH = re.compile(
    r"(?:説明|報告|挨拶|あいさつ|所信|方針)[^。]{0,8}(?:求め|願い|お願い|あります|ございます|聴取|聞くこと|受け)"
    r"|発言[のを](?:申し?出|求められ)|(?:質[疑問]|討論)[をは]、?(?:終|打ち切)"
)
_MAKES_SPEECH = re.compile(
    r"ただいま(?:議題|上程)|提案(?:の)?理由[^。]{0,12}(?:説明|申し上げ)|(?:開会|閉会)に(?:当|あ)たり"
)
_POINT_OF_ORDER = re.compile("議事進行|動議")
_NAMES_BILL_WITHIN = 80


def cut_meeting(meeting: Meeting) -> Iterator[Passage]:
    """Only the executive's words become passages: a member's demand is not policy."""
    return (p for p in _Cutter(meeting).passages() if len(p.text) >= SHORTEST_QUOTE)


class _Cutter:
    def __init__(self, meeting: Meeting) -> None:
        self._meeting = meeting
        self._agenda = Agenda()
        self._rarity = Rarity(
            grams(turn.text[start : start + 400])
            for turn in meeting.turns
            if turn.side is not Side.CHAIR
            for start in range(0, len(turn.text), 400)
        )
        self._exchange = Exchange(None, self._rarity)

    def passages(self) -> Iterator[Passage]:
        is_plenary = self._meeting.is_plenary
        for number, turn in enumerate(self._meeting.turns):
            if turn.side is Side.CHAIR:
                self._follow_chair(turn)
            elif turn.side is Side.EXECUTIVE:
                yield from self._official(number, turn)
            elif is_plenary and is_committee_report(turn):
                self._end_exchange()
                yield from self._relayed(number, turn)
            elif turn.side is Side.MEMBER:
                if not self._exchange.is_with(turn):
                    if _POINT_OF_ORDER.search(turn.text[:30]):
                        continue
                    self._exchange = Exchange(turn, self._rarity)
                self._exchange.ask(number, turn.text)

    def _end_exchange(self) -> None:
        self._exchange = Exchange(None, self._rarity)

    def _follow_chair(self, turn: Turn) -> None:
        for sentence in self._agenda.sentences(turn.text):
            moves_on = self._agenda.hear(sentence) or _INVITES_SPEECH.search(sentence)
            # Some chairs say 質問を終わります once the member sits, before anyone answers.
            if moves_on and "答弁" not in sentence and not self._is_early(sentence):
                self._end_exchange()

    def _is_early(self, sentence: str) -> bool:
        return "質問" in sentence and "終" in sentence and self._exchange.is_waiting

    def _official(self, number: int, turn: Turn) -> Iterator[Passage]:
        sentences = said_in(turn.text)
        if not sentences:
            return
        if _MAKES_SPEECH.search(turn.text, 0, 100):
            self._end_exchange()
        exchange = self._exchange
        if not (asked := exchange.round()):
            item = self._agenda.item
            for piece in cut_speech(sentences):
                # An explanation of several bills names each once, then goes on about it.
                if named := bills_in(piece[0].text[:_NAMES_BILL_WITHIN]):
                    item = self._agenda.item_for(named)
                yield self._passage(number, span_of(piece), item)
            return
        for reply in asked.replies(sentences):
            asker, start = self._meeting.turns[reply.first.turn], reply.first.span.start
            words = asker.text[start : reply.last.span.end]
            question = Question(asker.speaker, words, reply.first.turn, start)
            answer = turn.text[slice(*span_of(reply.sentences))]
            item = self._agenda.item_for(bills_in(answer[:_NAMES_BILL_WITHIN]) or bills_in(words))
            subject = exchange.subject(reply, words, answer)
            for piece in cut_by_cohesion(reply.sentences):
                passage = self._passage(number, span_of(piece), item)
                yield replace(passage, question=question, questioner=asker.speaker, subject=subject)

    def _relayed(self, number: int, turn: Turn) -> Iterator[Passage]:
        item, done = self._agenda.item, 0
        for asked, answer in relayed_in(turn.text):
            for line in turn.text[done : (asked or answer).start].split("\n"):
                if (named := bills_in(line)) and "べきもの" not in line:
                    item = self._agenda.item_for(named)
            done = answer.end
            question = asked and Question(None, turn.text[slice(*asked)], number, asked.start)
            yield replace(self._passage(number, answer, item), question=question, reported=True)

    def _passage(self, number: int, span: Span, item: Item) -> Passage:
        meeting, turn = self._meeting, self._meeting.turns[number]
        return Passage(
            meeting_id=meeting.id,
            turn=number,
            start=span.start,
            text=turn.text[span.start : span.end],
            council=meeting.council,
            date=meeting.date,
            meeting=meeting.title,
            url=turn.url or meeting.url,
            speaker=turn.speaker,
            role=turn.role,
            questioner=None,
            file=turn.file,
            page=turn.page_at(span.start),
            agenda=item.text,
            bills=item.bills,
            corrections=tuple(corrections_in(meeting, number, *span)),
        )
