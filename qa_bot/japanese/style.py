"""The chamber's politeness, taken out of the middle of a sentence."""

import re

from qa_bot.japanese.endings import Ending, Mood
from qa_bot.japanese.words import analyse

_WRITTEN = [
    (re.compile(spoken), written)
    for spoken, written in [
        (r"(?<=[、ぁ-ん一-鿿]) (?=\d)|(?<=\d) (?=[ぁ-ん一-鿿])", ""),
        ("(?<=[るた])とこ(?=で(?:ござい|あり|す))", "ところ"),
        ("いたして(?=お[りる]|い[たる])", "して"),
        ("におかれまして", "において"),
        ("と存じます", "と思います"),
        ("より一層", "一層"),
        ("につきまして", "について"),
        ("におきまして", "において"),
        ("にお[けき]ます(?![とか。])", "における"),
        ("によりまして(?=[はも])", "によって"),
        ("によりまして", "により"),
        ("(?<=[てで])(?:まいり|参り)ました(?![。」]|$)", "きた"),
        # Not ていって, which would turn 進めてまいりまして into a plan.
        ("(?:(?<=[てで]まいり)|(?<=[てで]おり)|(?<=であり))まして", ""),
        ("としてございます(?![。」かねよ]|$)", "としてある"),
        ("(?<=て)ございまして", "おり"),
        ("(?<![てん])でございまして", "であり"),
        ("(?<![てん])でございます(?=[がけの])", "である"),
        ("(?:(?<=て)|(?<=んで))ございます(?![。」かねよ]|$)", "いる"),
        ("(?<=[一-鿿ァ-ヶー」るた])など", "等"),
        ("取り組み(?=[をのがにやもはでと等]|など)", "取組"),
        # 支援を推進をして is a slip of the tongue.
        ("(を[一-鿿]{2})を(?=し|いたし|する)", r"\1"),
    ]
]
# What may follow ます or まし, where the sentence goes on.
_POLITE = re.compile(r"ます(?![。」かねれ]|よ(?!う)|$)|ました(?![。」かねよら]|$)|まして")


def in_written_style(sentence: str) -> str:
    """The end of the sentence stays as it is."""
    for spoken, written in _WRITTEN:
        sentence = spoken.sub(written, sentence)
    if not _POLITE.search(sentence):
        return sentence
    pieces, place, done = [], 0, 0
    for word in analyse(sentence):
        start, place = place, place + len(word.surface)
        if word.is_verb and (polite := _POLITE.match(sentence, place)):
            verb = Ending((), word, Mood.WILL)
            forms = {"ます": verb.written(Mood.WILL), "ました": verb.written(Mood.DONE)}
            pieces += [sentence[done:start], forms.get(polite[0], verb.te_form)]
            done = polite.end()
    return "".join(pieces) + sentence[done:]
