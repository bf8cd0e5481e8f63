import datetime
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from qa_bot import SAMPLE, Bot, Meeting, add_meetings, minutes_files, read_minutes
from qa_bot.readers.speakers import labelled_turn

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


def needs(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    needs((folder / "data").is_dir(), "../shared/data")
    return folder


@pytest.fixture(scope="session")
def program():
    def find(name):
        needs(shutil.which(name), name)
        return shutil.which(name)

    return find


@pytest.fixture(scope="session")
def index_of(tmp_path_factory):
    def build(*paths):
        folder = tmp_path_factory.mktemp("index")
        add_meetings(folder, (m for path in minutes_files(paths) for m in read_minutes(path)))
        return folder

    return build


@pytest.fixture(scope="session")
def sample_index(index_of):
    return index_of(SAMPLE)


@pytest.fixture(scope="session")
def bot(sample_index):
    return Bot.open(sample_index)


@pytest.fixture(scope="session")
def meeting():
    """A meeting of the fictional town, from (label, speech) pairs."""

    def make(*speeches, date="2024-03-05", council="架空町", title="定例会", url=None):
        turns = tuple(labelled_turn(label, text) for label, text in speeches)
        return Meeting(council, datetime.date.fromisoformat(date), title, url, turns)

    return make


@pytest.fixture
def json_file(tmp_path):
    def write(data, name="file.json", encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(data, ensure_ascii=False), encoding=encoding)
        return tmp_path / name

    return write


@pytest.fixture
def qa_bot(tmp_path):
    """The installed command, run in an empty folder."""

    def run(*arguments, succeeds=True):
        command = [Path(sys.executable).with_name("qa-bot"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path)
        assert (done.returncode == 0) == succeeds, done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout if succeeds else done.stderr

    return run


@pytest.fixture(scope="session")
def sheet():
    """Items in NTCIR's shape about the meeting that `council_day` holds."""
    day = {"Date": "2024-03-05", "QuestionSpeaker": "甲野一郎（見本党）"}
    return [
        day
        | {
            "ID": "1",
            "SubTopic": "防災",
            "QuestionSummary": "避難所の備蓄を増やすべき。",
            "AnswerSpeaker": "町長",
            "AnswerSummary": "食料の備蓄を進めている。来年度は毛布を追加していく。",
        },
        day
        | {
            "ID": "2",
            "SubTopic": "スポーツ",
            "QuestionSummary": "体育館の改修は。",
            "AnswerSpeaker": "スポ振課長",
            "AnswerSummary": "体育館の床を改修していく。",
        },
    ]


@pytest.fixture
def council_day(json_file):
    speeches = [
        ("１番（甲野一郎君）", "避難所の備蓄と、体育館の改修について伺います。"),
        (
            "町長（架空太郎君）",
            "まず、観光についてですが、案内板を設置いたしました。\n"
            "次に、避難所の備蓄についてですが、食料の備蓄を進めております。"
            "来年度は毛布を追加してまいります。",
        ),
        ("スポーツ振興課長（丙田三郎君）", "町民の声を踏まえ、体育館の床を改修してまいります。"),
        ("２番（乙川二郎君）", "私も避難所の備蓄について伺います。"),
        (
            "町長（架空太郎君）",
            "避難所の備蓄は防災の要であり、備蓄倉庫を避難所に増やしてまいります。",
        ),
    ]
    proceeding = [{"Speaker": label, "Utterance": text} for label, text in speeches]
    day = {"Date": "2024/3/5", "Prefecture": "架空町", "ProceedingTitle": "定例会"}
    return json_file([day | {"Proceeding": proceeding}], "day.json")
