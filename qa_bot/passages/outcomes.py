"""What became of each bill and petition, from the words of whoever chaired the vote."""

import re
from collections.abc import Iterator
from dataclasses import replace

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.sentences import split_sentences
from qa_bot.passages.agenda import Agenda
from qa_bot.passages.bills import bills_in, titled_bills
from qa_bot.passages.relayed import is_committee_report
from qa_bot.records import Meeting, Outcome, Side

# Longer words first, since they hold the shorter.
_RESULTS = {
    "修正可決|修正議決": "passed as amended",
    "可決": "passed",
    "否決": "rejected",
    "不採択|採択しない": "not adopted",
    "(?:趣旨|一部)採択": "adopted in part",
    "採択": "adopted",
    "不(?:認定|承認|同意)|(?:認定|承認|同意)しない": "not approved",
    "認定|承認|同意|異議ない旨|適任": "approved",
    "継続(?:審[査議])?(?![調費])": "carried over",
}
_RESULT = re.compile(
    "(?:" + "|".join(f"({words})" for words in _RESULTS) + ")"
    r"(?=[とにす・]|され|決|いたし|しま|で[あすご]|ご決|御決|回答|答申|こと|の上)"
)
_DECIDED = re.compile(
    r"(?:決(?:定|せられ)?(?:いた)?し|され|(?:可決|採択|認定|承認|同意)(?:いた)?し)ました[。｡]$"
    r"|^よって.*(?:決|採択|継続(?:審査)?)(?:定|と)?(?:いた)?します[。｡]$"
)
_AS_PUT = re.compile(r"(?:のとおり|どおり|そのように|さよう)、?(?:に)?決")
_MOTION = re.compile(r"ことに、?(?:[ご御]異議|賛成)|賛成の(?:方|諸君|議員)|報告は")
_PROCEDURE = re.compile(
    r"動議|省略|日程に追加|会期|議員派遣|派遣する|会議録|結論を出す|付託(?:する|いたし)|(?:先ほど|先に|去る|既に|昨日)"
)
_SEVERAL = re.compile(r"一括|いずれも|それぞれ|[各両]|[2-9\d二三四五六七八九十]\s*(?:件|議?案)")
_EXCEPTS = re.compile("(?<!部分)を除[くきい]")
_SUBJECT = re.compile("よって、(?!本)(.{6,}?)は、")
_VOTING = re.compile(r"採決|よって|決|異議|賛成|お諮り")
_IS_A_MEASURE = re.compile(r"[^議本原提]案|条例|予算|決算|請願|陳情|意見書|決議")


def outcomes_of(meeting: Meeting) -> Iterator[Outcome]:
    votes = _Votes(meeting)
    for number, turn in enumerate(meeting.turns):
        if turn.side is Side.CHAIR:
            for sentence in votes.agenda.sentences(turn.text):
                yield from votes.declared(sentence, number)
        elif votes.is_plenary and is_committee_report(turn):
            yield from votes.reported(turn.text, number)


def _result_in(said: str) -> str | None:
    """The last result word: those before it belong to a title, such as 同意を求めること."""
    matches = list(_RESULT.finditer(said[-60:]))
    return list(_RESULTS.values())[(matches[-1].lastindex or 1) - 1] if matches else None


def _is_about_amendment(said: str) -> bool:
    return said.rfind("修正案") > said.rfind("原案")


def _with_amendment(result: str, said: str) -> str:
    return (
        "passed as amended"
        if result == "passed" and re.search("修正[^。]{0,10}部分を除", said)
        else result
    )


class _Votes:
    def __init__(self, meeting: Meeting) -> None:
        self.agenda, self.is_plenary = Agenda(), meeting.is_plenary
        self._meeting = meeting
        self._in_committee: dict[str, str] = {}
        self._decided: set[str] = set()
        self._put: tuple[str, ...] = ()  # the bills that 本件 means
        self._headings_put: list[str] = []
        self._motion: str | None = None
        self._is_several = self._is_amendment = False

    def declared(self, sentence: str, turn: int) -> Iterator[Outcome]:
        said = normalise(sentence)
        if self.agenda.hear(sentence):
            self._put, self._motion, self._is_amendment = self.agenda.item.bills, None, False
            self._headings_put = []
        # A heading's bills wait until the chair speaks of them.
        if not said.endswith(("。", "｡")):
            return
        self._follow(said)
        if not _DECIDED.search(said) or _PROCEDURE.search(said):
            return
        result = _result_in(said)
        if not result and not _AS_PUT.search(said):
            return
        if len(self._put) <= 1 or self._is_several:
            yield from self._outcomes(result, said, sentence, turn)
        if not self._is_amendment:
            self._decided.update(self._put)
            self._put = tuple(b for b in self.agenda.item.bills if b not in self._decided)
        self._motion, self._is_several, self._is_amendment = None, False, False

    def _follow(self, said: str) -> None:
        named = self.agenda.bills_named(said)
        self._headings_put = self.agenda.headings_named(said) or self._headings_put
        if _EXCEPTS.search(said):
            left_out = {*named, *self._decided}
            self._put = tuple(bill for bill in self.agenda.item.bills if bill not in left_out)
            self._is_several = True
        elif named:
            self._put, self._is_several = named, bool(_VOTING.search(said))
        elif _SEVERAL.search(said) and _VOTING.search(said):
            self._is_several = True
        if "修正案" in said or re.search("原案(?:について|を|に対)", said):
            self._is_amendment = _is_about_amendment(said)
        if _MOTION.search(said):
            is_measure = not _PROCEDURE.search(said)
            stated = _result_in(said) or ("passed" if "原案" in said else self._motion)
            self._motion = stated if is_measure else None

    def _outcomes(self, result: str | None, said: str, quote: str, turn: int) -> Iterator[Outcome]:
        item = self.agenda.item.text or ""
        measures: list[tuple[str | None, str | None]] = [
            (bill, self.agenda.titles.get(bill)) for bill in self._put
        ]
        if not measures and not self.agenda.item.bills:
            # Accounts, and the Diet's bills, go by title alone.
            named = _SUBJECT.match(said)
            titles = [named[1]] if named else self._headings_put or [item]
            measures = [(None, title) for title in titles if _IS_A_MEASURE.search(title)]
        for bill, title in measures:
            in_committee = self._in_committee.get(bill or "") if "報告" in said else None
            its = result or in_committee or self._motion or ("passed" if "原案" in said else None)
            if "報告" in said and not its:
                its = "as the committee reported"
            if its == "approved" and re.search("撤回|取り?下げ", item + said):
                its = "withdrawn"
            if its:
                name = f"{bill or ''}修正案" if self._is_amendment else bill
                yield self._outcome(
                    turn, name, title, _with_amendment(its, said), quote, reported=False
                )

    def reported(self, text: str, turn: int) -> Iterator[Outcome]:
        titles = titled_bills(text) | self.agenda.titles
        item = self.agenda.item
        bills: tuple[str, ...] = item.bills if len(item.bills) == 1 else ()
        for sentence in split_sentences(text):
            said = normalise(sentence)
            # Members' questions mention other bills in passing.
            if "べき" in said[-20:] or not re.search("質疑があり|答弁が|意見", said):
                bills = bills_in(said) or bills
            result = _DECIDED.search(said) and not _PROCEDURE.search(said) and _result_in(said)
            # Which bills "all but these" means is not said, and is not guessed.
            if result and not _EXCEPTS.search(said):
                for bill in bills:
                    name = f"{bill}修正案" if _is_about_amendment(said) else bill
                    self._in_committee[name] = its = _with_amendment(result, said)
                    yield self._outcome(turn, name, titles.get(bill), its, sentence, reported=True)
        # A range of agenda items hides the bills within it, which the report has now named.
        self.agenda.titles |= {bill: title for bill, title in titles.items() if title}
        reported = (bill for bill in bills_in(text) if bill in self._in_committee)
        self.agenda.item = replace(item, bills=tuple(dict.fromkeys((*item.bills, *reported))))
        undecided = [bill for bill in self.agenda.item.bills if bill not in self._decided]
        self._put = tuple([bill for bill in undecided if bill in self._in_committee] or undecided)

    def _outcome(
        self,
        turn: int,
        bill: str | None,
        title: str | None,
        result: str,
        quote: str,
        reported: bool,
    ) -> Outcome:
        meeting = self._meeting
        return Outcome(
            meeting_id=meeting.id,
            turn=turn,
            council=meeting.council,
            date=meeting.date,
            bill=bill,
            title=title,
            stage="plenary" if self.is_plenary and not reported else "committee",
            result=result,
            reported=reported,
            quote=quote,
        )
