import json

import pytest
import typer.main

from qa_bot.cli.app import app


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def test_index_export_run_and_score(qa_bot, council_day, sheet, json_file):
    assert qa_bot("index", council_day) == ""
    turns, passages = rows(qa_bot("export", "turns")), rows(qa_bot("export", "passages"))
    assert [turn["side"] for turn in turns].count("member") == 2
    assert len(passages) == 4
    assert all(turns[p["turn"]]["text"].startswith(p["text"], p["start"]) for p in passages)

    gold = json_file(sheet, "gold.json")
    qa_bot("run", gold, "-o", "t5.json", "--alpha", "0.5", "--method", "t5")
    qa_bot("run", gold, "-o", "last1.json", "--method", "last1")
    report = json.loads(qa_bot("score", "t5.json", gold, "--against", "last1.json", "--per-item"))
    assert report["against"]["difference"] > 0
    assert [item["ID"] for item in report["per_item"]] == ["1", "2"]
    settings = report["settings"]["run"]
    assert (settings["method"], settings["alpha"]) == ("t5", 0.5)
    assert set(settings["models"]) == {"classifier", "plan", "progress"}
    assert "overwrite the sheet" in qa_bot("run", gold, "-o", gold, succeeds=False)


def test_ask(qa_bot, sample_index):
    arguments = "ask", "ためし橋は架け替えるんですか", "--index", sample_index
    answer = json.loads(qa_bot(*arguments, "--json"))
    assert {claim["passage"] for claim in answer["claims"]} == {answer["passages"][0]["id"]}
    printed = qa_bot(*arguments)
    assert answer["answer"] in printed
    assert f"> {answer['claims'][0]['quote']}" in printed


def test_batch(qa_bot, sample_index, tmp_path):
    lines = [
        '{"id": 1, "question": "いつから？", "history": ["給食費の無償化は"]}',
        "",
        '{"id": "b", "question": "給食費の無償化は", "council": "見本市"}',
    ]
    (tmp_path / "batch").write_text("\r\n".join(lines), "utf-8-sig")
    answers = rows(qa_bot("ask", "--batch", "batch", "--index", sample_index))
    assert [(answer["id"], answer["found"]) for answer in answers] == [(1, True), ("b", False)]
    (tmp_path / "batch").write_text("\n".join([*lines, '{"question": ""}']), "utf-8")
    error = qa_bot("ask", "--batch", "batch", "--index", sample_index, succeeds=False)
    assert "batch: line 4: The question is empty" in error


def test_classify(qa_bot, tmp_path):
    (tmp_path / "lines").write_text(
        "窓口を設置いたしました。\r\n\r\n今後も周知してまいります。", "cp932"
    )
    assert rows(qa_bot("classify", "lines")) == [
        {"text": "窓口を設置いたしました。", "label": "progress"},
        {"text": "今後も周知してまいります。", "label": "plan"},
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", "橋は"], "no index here yet"),
        (["serve"], "no index here yet"),
        (["ask"], "either a question or --batch"),
        (["ask", "橋は", "--since", "去年"], "--since: cannot read the date"),
        (["index"], "nothing to index"),
        (["index", "absent.json"], "absent.json: no such file"),
        (["index", "--sample", "--tokenizer", "mecab"], "Choose from sudachi"),
        (["classify", "absent.txt"], "absent.txt: No such file"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(qa_bot, tmp_path, arguments, message):
    assert message in qa_bot(*arguments, succeeds=False)
    assert not list(tmp_path.iterdir())


def test_every_command_and_flag_is_documented(root):
    manual = (root / "docs/commands.md").read_text("utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        assert f"qa-bot {name}" in manual
        flags = [parameter.opts[0] for parameter in command.params]
        assert [flag for flag in flags if flag.startswith("-") and flag not in manual] == []
