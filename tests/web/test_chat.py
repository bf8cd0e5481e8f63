import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from playwright.sync_api import expect, sync_playwright

from qa_bot import SAMPLE, Bot, add_meetings
from qa_bot.web.examples import example_questions

HOSTILE = "花火大会では、<img src=/html>と![絵](/markdown)と**強調**の看板を設置いたしました。"


@pytest.fixture(scope="module")
def address(index_of, meeting):
    index = index_of(SAMPLE)
    add_meetings(index, [meeting(("町長（架空太郎君）", HOSTILE), url="javascript:alert(1)")])
    with closing(socket.create_server(("127.0.0.1", 0))) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("qa-bot"), "serve", "--index", index]
    server = subprocess.Popen([*command, "--port", str(port)], stderr=subprocess.PIPE, text=True)
    try:
        assert any("The chat is at" in line for line in server.stderr)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.communicate()


@pytest.fixture
def page(program):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        expect.set_options(timeout=30_000)
        yield browser.new_page(viewport={"width": 375, "height": 800})


def test_a_conversation_on_a_phone(page, address):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(address)
    expect(page.locator(".notice")).to_contain_text("架空")
    question, answers = page.locator("#question input"), page.locator(".answer")

    page.get_by_role("button", name="質問する").click()
    expect(page.get_by_text("質問が空です")).to_be_visible()

    page.get_by_role("button", name="ためし橋は架け替えるんですか").click()
    for expected in ("これまで", "これから", "架空町", "年", "原文"):
        expect(answers.first).to_contain_text(expected)
    expect(answers.first.locator("blockquote").first).to_be_visible()

    question.fill("どうなっていますか")
    page.locator("#topic input").fill("花火大会")
    question.press("Enter")
    expect(answers.nth(1).locator("blockquote")).to_have_text(HOSTILE)
    assert answers.nth(1).locator("img, a").count() == 0

    page.locator("#topic input").fill("")
    question.fill("温水プール![絵](/markdown)")
    question.press("Enter")
    expect(answers.nth(2)).to_contain_text("見つかりませんでした")

    page.get_by_label("生成モデル（T5）").check()
    question.fill("ごみ袋の値下げはありますか")
    question.press("Enter")
    # Only that method shows a refusal in the spoken words.
    expect(answers.nth(3).locator(".claim").first).to_contain_text("考えておりません")

    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert [url for url in requested if not url.startswith((address, "data:", "blob:"))] == []
    assert [url for url in requested if url.endswith(("/html", "/markdown"))] == []


def test_a_visitor_cannot_choose_an_unguarded_method(address):
    client = Client(address, verbose=False, analytics_enabled=False)
    with pytest.raises(AppError, match="not in the list of choices"):
        client.predict("ためし橋は", "", "paper", api_name="/ask")


def test_a_port_in_use_is_explained(address, qa_bot, sample_index):
    port = address.rsplit(":", 1)[1]
    error = qa_bot("serve", "--index", sample_index, "--port", port, succeeds=False)
    assert "choose another --port" in error


def test_every_example_has_an_answer(bot, index_of, shared):
    for asked in (bot, Bot.open(index_of(shared / "data/minutes"))):
        examples = example_questions(asked.index.record)
        assert len(examples) >= 3
        assert all(asked.ask(example, method="last1").found for example in examples)
