"""Default answers beside their sources, for someone to read: ROUGE sees no grammar or meaning.

Usage: python -m benchmarks.reading_sample SEED ANSWERS_A_COUNCIL INDEX
"""

import random
import sys
from collections import defaultdict

from qa_bot import Passage, wording
from qa_bot.index import Index
from qa_bot.japanese.numerals import with_digits
from qa_bot.japanese.sentences import split_sentences
from qa_bot.passages.cues import asks
from qa_bot.records import Query
from qa_bot.summaries.methods import DEFAULT_METHOD, METHODS
from qa_bot.summaries.models import Models
from qa_bot.summaries.parts import parts_of


def content_phrases(text: str, council: str) -> int:
    return sum(not part.is_light for part in parts_of(text, council))


def question_for(passage: Passage) -> str | None:
    """The member's last asking sentence; for a speech or report, what it is about."""
    asked = split_sentences(passage.question.text) if passage.question else []
    if asking := list(filter(asks, asked)):
        return asking[-1][-100:]
    return passage.heading and f"{passage.heading[-80:]}はどうなっていますか"


def main(seed: int, count: int, index: str) -> None:
    by_council = defaultdict(list)
    for passage in Index(index).record.passages():
        if question := question_for(passage):
            by_council[passage.council].append((passage, Query(question)))
    models, chance = Models(), random.Random(seed)
    chosen = [
        row for rows in by_council.values() for row in chance.sample(rows, min(count, len(rows)))
    ]
    is_whole, is_uncut = [], []
    for number, (passage, query) in enumerate(chosen, 1):
        print(f"# {number} {passage.council} {passage.date} {passage.role}")
        print(f"Q: {query.question}\nSOURCE: {''.join(passage.text.split())}")
        claims = METHODS[DEFAULT_METHOD](passage, query, models)
        for topic in wording.topic_texts(claims) if claims else ():
            print(f"=> {topic}")
        for claim in claims:
            print(f"=> {wording.heading(claim.kind)}：{wording.claim_text(claim)}")
            is_whole.append(with_digits(claim.quote).endswith(claim.text))
            kept, said = (content_phrases(t, passage.council) for t in (claim.text, claim.quote))
            is_uncut.append(kept >= said - 1)  # a polite ending can be a phrase of its own
    print(f"\n{sum(is_whole)} of {len(is_whole)} claims are in the spoken words, ending included.")
    print(f"{sum(is_uncut)} are a whole sentence, less only its emphasis and politeness.")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
