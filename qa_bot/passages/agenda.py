"""The item under debate, followed through the chair's words."""

import re
from dataclasses import dataclass, field

from qa_bot.japanese.normalise import normalise
from qa_bot.japanese.numerals import kanji_number
from qa_bot.japanese.sentences import split_sentences
from qa_bot.passages.bills import bills_in, titled_bills

_LONGEST_ITEM = 200
_DIGITS = r"[\d〇一二三四五六七八九十百]{1,6}"
_LEAD = re.compile(
    r"(?:(?:(?:ほかに)?なければ|本日は|(?:昨日|休憩前|前回)に|議案審査)、?"
    r"|(?:それでは|では|次に|次は|まず|初めに|最初に|最後に|続いて|続きまして|引き続き|これより|これから|ただいまから|この際|直ちに)、?"
    rf"|[△○◯●]|(?:追加)?日程第\s*{_DIGITS}+(?!から)|予定表の?\s*\d+の?|\(\d+\)|[、・\s])*"
)
_PUT = re.compile(
    r"(.*?)を?、?(?:一括(?:して)?、?)?議題(?:と(?:いた)?し|に供し|にいたし)(?:ます|、)"
)
_TAKEN_UP = re.compile(
    r"((?:一般|代表|総括|個人|緊急)質[問疑])(?:を(?:行い|続[け行]|許)|に入り)"
    r"|(.{3,80}?)(?:について|に対する|の)、?(?:質疑|討論|審査|調査|報告)(?:を行い|に入り)ます"
    r"|(.{3,80}?)について、[^、]{1,12}(?:委員|議員|君)(?:、どうぞ)?。"
)
_NARROWS = re.compile(r"について。|(?:質疑|討論)(?:に入り|を行い)")
_SCHEDULED = re.compile(rf"日程第\s*({_DIGITS})(から)?")
_ENDS = re.compile(
    r"以上で、?(?:本件|本案|[^。、]{0,20}(?:質問|報告事項|審査))[をは]、?(?:終了|終わ)"
)
_COUNT = re.compile(rf"(?:まで)?[、の]?(?:以上|計)?の?{_DIGITS}(?:件|議?案)$")


@dataclass(frozen=True)
class Item:
    text: str | None = None
    bills: tuple[str, ...] = ()


@dataclass
class Agenda:
    item: Item = field(default_factory=Item)
    titles: dict[str, str] = field(default_factory=dict)
    _scheduled: dict[int, tuple[str, ...]] = field(default_factory=dict)
    _headings: dict[int, str] = field(default_factory=dict)  # of items that are no bills

    def sentences(self, text: str) -> list[str]:
        """The sentences of a chair's turn, once its headings are noted."""
        if "号" in text or "日程第" in text:
            self._note_headings(normalise(text))
        return split_sentences(text)

    def hear(self, sentence: str) -> bool:
        """Follow one of those sentences, and say whether it changes the item."""
        said, before = normalise(sentence), self.item
        lead = _LEAD.match(said)
        assert lead
        words, bills = said[lead.end() :], self.bills_named(said)
        if "議題" in words and (put := _PUT.match(words)) and "日程に追加" not in words:
            # Some chairs give only the item's number, and the minutes print its heading.
            headings = "、".join(self.headings_named(said))
            is_unnamed = not put[1] or put[1].startswith(("日程第", "から"))
            self.item = self._item(headings if is_unnamed else put[1], bills)
        elif len(bills) == 1 and _NARROWS.search(words):
            self.item = self._item("", bills)
        elif (taken := _TAKEN_UP.match(words)) and not re.match(
            "本[件案]|委員長|ただいま|両|各", words
        ):
            if taken[1] or not self.item.bills or bills:
                self.item = self._item(taken[taken.lastindex or 1], bills)
        elif "日程第" in lead[0] and not re.match("を|に|の|は|まで", words) and len(words) > 3:
            self.item = self._item(
                re.sub("(?:(?<=について).*|を行います|であります|です)?。$", "", words), bills
            )
        elif _ENDS.search(words):
            self.item = Item()
        return self.item != before

    def bills_named(self, said: str) -> tuple[str, ...]:
        """By their own numbers, or by their places in the day's schedule."""
        scheduled = (bill for place in _places(said) for bill in self._scheduled.get(place, ()))
        return tuple(dict.fromkeys((*bills_in(said), *scheduled)))

    def headings_named(self, said: str) -> list[str]:
        return [self._headings[place] for place in _places(said) if place in self._headings]

    def item_for(self, bills: tuple[str, ...]) -> Item:
        """The item, narrowed to the bills that a speaker names among those under debate."""
        named = tuple(bill for bill in bills if bill in self.item.bills)
        return self._item("", named) if named and named != self.item.bills else self.item

    def _item(self, words: str, bills: tuple[str, ...]) -> Item:
        words = _COUNT.sub("", words.strip())
        if bills and not bills_in(words):
            words = "、".join(f"{bill} {self.titles.get(bill, '')}".strip() for bill in bills)
        is_empty = re.fullmatch(r"その他|本[件案]|[をの]|(?:日程)?第.*", words) and not bills
        return Item(None if is_empty else words[:_LONGEST_ITEM] or None, bills)

    def _note_headings(self, text: str) -> None:
        self.titles = {b: t for b, t in titled_bills(text).items() if t} | self.titles
        marks = list(_SCHEDULED.finditer(text))
        for mark, following in zip(marks, [*marks[1:], None], strict=False):
            heading = text[mark.end() : following.start() if following else None].partition("。")[0]
            place = kanji_number(mark[1]) or 0
            if bills := bills_in(heading):
                self._scheduled.setdefault(place, bills)
            elif heading[:1].isspace():
                self._headings.setdefault(place, "".join(heading.split()))


def _places(said: str) -> list[int]:
    """The numbers of the scheduled items that a sentence names, ranges spelt out."""
    places: list[int] = []
    is_range = False
    for match in _SCHEDULED.finditer(said):
        place = kanji_number(match[1]) or 0
        places += range(places[-1] + 1, min(place, 1000) + 1) if is_range else [place]
        is_range = bool(match[2]) or said.find("から", match.end(), match.end() + 150) > 0
    return places
