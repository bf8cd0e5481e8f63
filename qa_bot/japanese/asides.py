"""What the stenographer adds to a speech: stage directions, heckles, times and notes."""

import re

_OPEN, _CLOSE, _INSIDE = r"[〔（(［\[]", r"[〕）)］\]]", r"[^〔〕（）()［］\[\]\n]"
_NUMBER = r"[\d \u3000〇一二三四五六七八九十零]"
_CLOCK = rf"{_NUMBER}{{1,6}}時(?:{_NUMBER}{{1,6}}分)?"
_SITTING = r"(?:開\s?[議会]|休\s?憩|再\s?開|[散閉延]\s?会|閉\s?議)"
_ACTION = (
    r"登\s?壇|降壇|者(?:あり|多し|なし)|声(?:あり|する|起こる)|発言あり|と呼ぶ|の声|拍手|笑声|"
    r"起立|挙手|[退入]場|[退着離復]席|[退入]室|参照|朗読|黙[と祷禱]う?|聴取不能|(?:起立|挙手)(?:全員|多数|少数)"
)
_DASHED = r"起 ?立[ ・礼全員多少数]{0,12}|(?:異 ?議 ?)?な ?し|拍 ?手|黙 ?と ?う"

# A note is about the words before it, so it stays with them.
CORRECTION_NOTE = re.compile(
    rf"[〔（(][^〔〕（）()\n]{{0,200}}?(?:訂正|取り?消し?)あり{_INSIDE}{{0,20}}[〕）)]"
)
STAGE_DIRECTION = re.compile(
    rf"(?={_OPEN})(?!{CORRECTION_NOTE.pattern}){_OPEN}"
    rf"(?:{_INSIDE}|[（(]{_INSIDE}{{0,30}}[）)]){{0,200}}?(?:{_ACTION})[。\s]?{_CLOSE}"
    r"|[［\[](?:再?質問|再?答弁)[］\]]"
    rf"|[－-](?:{_DASHED}|{_SITTING}{_CLOCK})[－-]"
    r"|[─━―—－＝=-](?:[─━―—－＝=◇◆-]{9,}+)"
)
# These are no speech only when they have a line to themselves.
ASIDE_LINE = re.compile(
    rf"(?!{CORRECTION_NOTE.pattern})"
    rf"(?:[〔［\[][^〕］\]]{{1,200}}[〕］\]]|[（(][^（）()。]{{1,30}}(?:報告|説明|配付|省略)[）)]"
    rf"|[○◯〇△]?{_OPEN}?(?:{_SITTING}\s*+{_OPEN}?)?午\s?[前後]{_CLOCK}\s*+(?:{_SITTING}・?){{0,2}}{_CLOSE}?"
    r"|[─━―—－＝=◇◆○◯＊*+＋\s-]++)"
)
