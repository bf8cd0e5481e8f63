"""The chat page and its server."""

import logging
from importlib.resources import files

import gradio as gr

from qa_bot import wording
from qa_bot.bot import Bot
from qa_bot.errors import QaBotError
from qa_bot.readers import SAMPLE_COUNCIL
from qa_bot.records import LONGEST_QUESTION, Query
from qa_bot.summaries.methods import DEFAULT_METHOD
from qa_bot.web.examples import example_questions
from qa_bot.web.rendering import PAGE, answer_html, escaped, paragraph

_EXCHANGES_KEPT = 20
_QUEUE_LENGTH = 100
_ANSWERS_AT_ONCE = 2
# The top of the newest exchange, not its end: the summary comes before its quotes.
_SHOW_LAST_QUESTION = """() => { setTimeout(() =>
    [...document.querySelectorAll(".asked")].at(-1)?.scrollIntoView(), 100) }"""

Exchanges = list[tuple[str, str]]  # each question, and its answer as HTML

log = logging.getLogger(__name__)


def serve(bot: Bot, host: str = "127.0.0.1", port: int = 7860, open_browser: bool = False) -> None:
    # Loaded now, so that a missing model stops the server and not someone's first question.
    bot.models.classifier.kind_of(PAGE["title"])
    bot.models.tagger.chances([], Query(PAGE["title"]))
    page = build_page(bot).queue(max_size=_QUEUE_LENGTH, default_concurrency_limit=_ANSWERS_AT_ONCE)
    try:
        _, url, _ = page.launch(
            server_name=host,
            server_port=port,
            inbrowser=open_browser,
            css=files(__package__).joinpath("page.css").read_text("utf-8"),
            share=False,
            ssr_mode=False,
            enable_monitoring=False,
            run_history=False,
            footer_links=[],
            max_file_size=1,  # Gradio takes uploads even where a page has no place for them
            quiet=True,
            prevent_thread_lock=True,
        )
    except OSError as error:
        raise QaBotError(
            f"Cannot listen on {host}:{port}. Check --host, or choose another --port."
        ) from error
    log.info("The chat is at %s (Ctrl+C stops it).", url)
    page.block_thread()


def build_page(bot: Bot) -> gr.Blocks:
    def reply(
        question: str, topic: str, method: str, earlier: Exchanges
    ) -> tuple[list[dict], Exchanges, str]:
        question, topic = question or "", topic or ""
        if not question.strip():
            raise gr.Error(PAGE["empty_question"], print_exception=False)
        if max(len(question), len(topic)) > LONGEST_QUESTION:
            message = PAGE["long_question"].format(limit=LONGEST_QUESTION)
            raise gr.Error(message, print_exception=False)
        history = [asked for asked, _ in earlier]
        answer = bot.ask(question, topic=topic, history=history, method=method or DEFAULT_METHOD)
        exchanges = [*earlier, (question, answer_html(answer))][-_EXCHANGES_KEPT:]
        return _messages(exchanges), exchanges, ""

    with gr.Blocks(title=PAGE["title"], analytics_enabled=False, delete_cache=(3600, 3600)) as page:
        gr.HTML(_header(bot))
        exchanges = gr.State([])
        chat = gr.Chatbot(
            label=PAGE["chat"],
            show_label=False,
            placeholder=PAGE["placeholder"],
            height=None,
            min_height=120,
            layout="panel",
            autoscroll=False,
            buttons=[],
            feedback_options=None,
            latex_delimiters=[],
        )
        question = gr.Textbox(label=PAGE["question"], max_lines=1, elem_id="question")
        topic = gr.Textbox(label=PAGE["topic"], max_lines=1, elem_id="topic")
        send = gr.Button(PAGE["send"], variant="primary")
        # Gradio refuses any other value, so that no visitor can choose an unguarded method.
        methods = [(name, method) for method, name in PAGE["methods"].items()]
        method = gr.Radio(methods, value=DEFAULT_METHOD, label=PAGE["method"], render=False)
        outputs = [chat, exchanges, question]
        triggers = [send.click, question.submit, topic.submit]
        gr.on(triggers, reply, [question, topic, method, exchanges], outputs, api_name="ask")
        chat.clear(list, None, exchanges, api_visibility="private")
        chat.change(None, js=_SHOW_LAST_QUESTION)
        if examples := example_questions(bot.index.record):
            gr.HTML(paragraph(PAGE["examples"], "small"))
            with gr.Row():
                for example in examples:
                    button = gr.Button(example, size="sm", min_width=240)
                    inputs = [gr.State(example), gr.State(""), method, exchanges]
                    button.click(reply, inputs, outputs, api_visibility="private")
        method.render()
        gr.HTML(paragraph(PAGE["caution"], "small"))
    return page


def _header(bot: Bot) -> str:
    coverage = bot.index.record.coverage()
    header = f"<h1>{PAGE['title']}</h1>{paragraph(PAGE['introduction'])}"
    if any(held.council == SAMPLE_COUNCIL for held in coverage):
        command = f"<code>{escaped(PAGE['fictional_command'])}</code>"
        header += f'<p class="notice">{PAGE["fictional"]}<br>{command}</p>'
    covered = PAGE["coverage"].format(coverage=wording.coverage_text(coverage))
    return header + paragraph(covered, "small")


def _messages(exchanges: Exchanges) -> list[dict]:
    return [
        {"role": role, "content": content}
        for question, answer in exchanges
        for role, content in (("user", paragraph(question, "asked")), ("assistant", answer))
    ]
