"""Example questions that the loaded minutes can answer."""

import datetime
import re

from qa_bot.index.record import Record
from qa_bot.readers import SAMPLE_COUNCIL
from qa_bot.records import Filters
from qa_bot.web.rendering import PAGE

_COUNT = 4
_RECENT = datetime.timedelta(days=180)
_TOPIC = re.compile(r"(?:次に|最後に)[、，]([一-鿿ァ-ヶー]{2,8}の?[一-鿿ァ-ヶー]{2,6})について")


def example_questions(record: Record) -> list[str]:
    """Topics that officials announced in each council's latest meetings."""
    coverage = record.coverage()
    if [held.council for held in coverage] == [SAMPLE_COUNCIL]:
        return PAGE["sample_examples"]
    topics: list[str] = []
    for held in coverage[:_COUNT]:
        recent = record.passages(Filters(held.council, since=held.last - _RECENT))
        found = [match[1] for passage in recent if (match := _TOPIC.match(passage.text))]
        topics += found[-max(_COUNT // len(coverage), 1) :]
    return [PAGE["example_from_topic"].format(topic=topic) for topic in dict.fromkeys(topics)]
