import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from qa_bot import Bot, QaBotError, add_meetings
from qa_bot.japanese.terms import terms, tokenizer


def test_spellings_meet():
    assert terms("こどもの取組をしております") == terms("子供の取り組み") == ["子供", "取り組み"]


def test_text_past_sudachis_limit_is_read_whole():
    assert terms("道路の整備" * 5000).count("道路") == 5000


def test_threads_can_tokenise_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert set(map(len, pool.map(terms, ["道路の整備" * 200] * 40))) == {400}


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(QaBotError, match="jumanpp is not on PATH"):
        tokenizer("jumanpp")


@pytest.fixture
def juman(program, tmp_path, monkeypatch):
    """Debian 12 ships JUMAN with no connection rules; one that allows everything revives it."""
    analysis = subprocess.check_output(program("juman"), input="道路\n", encoding="utf-8")
    if analysis.strip() == "EOS":
        for name in ("grammar", "kankei", "katuyou"):
            shutil.copy(f"/usr/lib/juman/dic/JUMAN.{name}", tmp_path)
        (tmp_path / "JUMAN.connect").write_text("(((*) (文頭)) ((*) (文末)))\n", "utf-8")
        subprocess.run("/usr/lib/juman/makemat", cwd=tmp_path, check=True)
        settings = Path("/etc/jumanrc").read_text("utf-8")
        settings = settings.replace("/usr/lib/juman/dic", str(tmp_path), 1)
        (tmp_path / ".jumanrc").write_text(settings, "utf-8")
        monkeypatch.setenv("HOME", str(tmp_path))


def test_juman_indexes_and_searches(juman, tmp_path, meeting):
    text = "#待機児童を減らすため、保育所を整備いたしました。次に、道路の舗装を進めてまいります。"
    add_meetings(tmp_path / "index", [meeting(("町長", text))], tokenizer="juman")
    bot = Bot.open(tmp_path / "index")
    assert bot.index.search.tokenizer_name == "juman"
    assert bot.index.search.tokenize("子どもの保育") == ["子供", "保育"]
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(bot.ask, "道路の舗装は", method="last1").result()
    assert answer.claims[0].quote == "次に、道路の舗装を進めてまいります。"
