"""Time indexing, and one answer through Python, the command line and the page.

Usage: python -m benchmarks.speed MINUTES...
"""

import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import bm25s
from gradio_client import Client
from sudachipy import Dictionary, SplitMode

from qa_bot import Bot, Side, minutes_files, read_minutes

QA_BOT = Path(sys.executable).with_name("qa-bot")
QUESTIONS = 40
COLD_STARTS = 7


def report(name: str, work: Callable[[str], object], inputs: Sequence[str]) -> None:
    seconds = []
    for given in inputs:
        start = time.perf_counter()
        work(given)
        seconds.append(time.perf_counter() - start)
    slow = sorted(seconds)[int(0.95 * len(seconds))]
    print(f"{name}: p50 {statistics.median(seconds):.3f} s, p95 {slow:.3f} s, n {len(seconds)}")


def index_with_command(minutes: list[str], index: str) -> None:
    process = subprocess.Popen([QA_BOT, "index", *minutes, "--index", index])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("Indexing failed.")
    print(f"index, peak memory: {usage.ru_maxrss // 1024} MB")


def index_with_peer(minutes: list[str]) -> None:
    """Sudachi in one process, then bm25s, over the same officials' words. It stores nothing."""
    sudachi = Dictionary().tokenizer(SplitMode.A)
    words = [
        [sys.intern(morpheme.normalized_form()) for morpheme in sudachi.tokenize(text)]
        for file in minutes_files(minutes)
        for meeting in read_minutes(file)
        for turn in meeting.turns
        if turn.side is Side.EXECUTIVE
        for text in re.findall(r"(?s).{1,1000}", turn.text)
    ]
    bm25s.BM25().index(words, show_progress=False)


def questions_for(bot: Bot) -> list[str]:
    """From the subjects of random passages, so that each is answered in full and none is cached."""
    texts = [passage.text for passage in bot.index.record.passages()]
    matches = (re.search(r"([一-鿿ァ-ヶーの]{4,20})について", text[:60]) for text in texts)
    subjects = sorted({match[1] for match in matches if match})
    chosen = random.Random(0).sample(subjects, min(len(subjects), QUESTIONS))
    return [f"{subject}はどうなっていますか" for subject in chosen]


def time_page(index: str, questions: list[str]) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(QA_BOT), "serve", "--index", index, "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            if not any("The chat is at" in line for line in server.stderr or ()):
                sys.exit("The server did not start.")
            client = Client(f"http://127.0.0.1:{port}", verbose=False, analytics_enabled=False)
            report("page", lambda asked: client.predict(asked, "", api_name="/ask"), questions)
        finally:
            server.terminate()


def main(minutes: list[str], index: str) -> None:
    def ask_with_command(question: str) -> None:
        subprocess.run([QA_BOT, "ask", question, "--index", index], check=True, capture_output=True)

    report("index", lambda _: index_with_command(minutes, index), [""])
    report("index, Sudachi and bm25s", lambda _: index_with_peer(minutes), [""])
    bot = Bot.open(index)
    first, *questions = questions_for(bot)
    bot.ask(first)
    report("Python", bot.ask, questions)
    report("command line", ask_with_command, questions[:COLD_STARTS])
    time_page(index, questions)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1:], folder)
