"""The package as a user gets it: built from a clean copy, installed alone, run somewhere else."""

import json
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

# Python's own sockets are refused; the check for torch shows that it is not even there.
OFFLINE = """
import importlib.util, sys
from qa_bot.cli import main

def refuse(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo"), arguments

assert importlib.util.find_spec("torch") is None
sys.addaudithook(refuse)
main()
"""


def call(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    for name in ("qa_bot", "prompts"):
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / name, folder)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.org"
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        call(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, f"git+{clone.as_uri()}")
    return next(folder.glob("*.whl"))


def test_the_wheel_from_a_git_url_holds_every_file_within_the_size_limits(clone, wheel):
    sizes = {file.filename: file.file_size for file in zipfile.ZipFile(wheel).infolist()}
    tracked = call("git", "ls-files", "qa_bot", "prompts", cwd=clone).split()
    assert {"qa_bot/" + name.removeprefix("qa_bot/") for name in tracked} <= sizes.keys()
    assert max(sizes.values()) <= 50e6
    assert sum(sizes.values()) <= 150e6


def test_a_plain_install_answers_offline_without_torch(wheel, tmp_path):
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", wheel)
    call(python, "-c", OFFLINE, "index", "--sample", cwd=tmp_path)
    answer = json.loads(call(python, "-c", OFFLINE, "ask", "ためし橋は", "--json", cwd=tmp_path))
    assert answer["found"]
    train = [tmp_path / "venv/bin/qa-bot", "train", "plain", "-o", tmp_path / "models"]
    assert 'pip install ".[train]"' in subprocess.run(train, capture_output=True, text=True).stderr
