"""Answers as HTML. Text from minutes or users stays text."""

import re

from qa_bot import wording
from qa_bot.files import packaged_toml
from qa_bot.records import Answer, Claim, Passage

PAGE = packaged_toml("qa_bot.prompts", "page.toml")
_NEAREST_SHOWN = 3
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")


def escaped(text: str) -> str:
    """Every ASCII mark as an entity: the chat reads its messages as Markdown as well as HTML."""
    return "<br>".join(_MARKUP.sub(lambda m: f"&#{ord(m[0])};", line) for line in text.splitlines())


def paragraph(text: str, css_class: str = "") -> str:
    return f'<p class="{css_class}">{escaped(text)}</p>'


def answer_html(answer: Answer) -> str:
    if not answer.found:
        near = [hit.passage for hit in answer.hits[:_NEAREST_SHOWN] if hit.score > 0]
        passages = "".join(_source(passage) + paragraph(passage.text) for passage in near)
        folded = _folded(PAGE["nearest"], passages) if near else ""
        return f'<div class="answer">{paragraph(answer.text)}{folded}</div>'
    passage = answer.claims[0].passage
    claims = "".join(paragraph(topic, "label") for topic in wording.topic_texts(answer.claims))
    claims += "".join(map(_claim, answer.claims))
    claims += "".join(map(paragraph, wording.correction_texts(answer.claims)))
    quotes = dict.fromkeys(claim.quote for claim in answer.claims)
    quoted = "".join(f"<blockquote>{escaped(quote)}</blockquote>" for quote in quotes)
    whole = _folded(PAGE["whole_passage"], _exchange(passage))
    label = paragraph(PAGE["quote"], "label")
    return f'<div class="answer">{claims}{_source(passage)}{label}{quoted}{whole}</div>'


def _exchange(passage: Passage) -> str:
    page = passage.page and PAGE["page"].format(page=passage.page)
    place = filter(None, (passage.meeting, passage.agenda, passage.file, page))
    html = paragraph("　".join(map(str, place)), "source")
    if question := passage.question:
        html += paragraph(PAGE["asked"].format(speaker=question.speaker or PAGE["member"]), "label")
        html += paragraph(question.text) + paragraph(PAGE["answered"], "label")
    return html + paragraph(passage.text)


def _claim(claim: Claim) -> str:
    heading = f"<strong>{wording.heading(claim.kind)}</strong>"
    return f'<p class="claim {claim.kind}">{heading} {escaped(wording.claim_text(claim))}</p>'


def _source(passage: Passage) -> str:
    link = ""
    if passage.url and re.fullmatch(r"https?://\S+", passage.url):
        attributes = f'href="{escaped(passage.url)}" target="_blank" rel="noopener noreferrer"'
        link = f" <a {attributes}>{PAGE['source_link']}</a>"
    return f'<p class="source">{escaped(wording.source_text(passage))}{link}</p>'


def _folded(summary: str, content: str) -> str:
    return f"<details><summary>{summary}</summary>{content}</details>"
