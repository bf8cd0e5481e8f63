import json

DAY = """架空町議会 {}
○１番（甲野一郎君）　橋はいつですか。
○町長（架空太郎君）　{}に着工いたします。"""


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def folder_of_days(tmp_path, *dates):
    (tmp_path / "saved").mkdir()
    for date in dates:
        (tmp_path / "saved" / f"{date}.txt").write_text(
            DAY.format(date, date[:4] + "年度"), "cp932"
        )
    return tmp_path / "saved"


def test_a_bad_file_is_skipped_and_the_status_tells(qa_bot, tmp_path):
    folder = folder_of_days(tmp_path, "2023-03-07", "2024-03-05")
    (folder / "cut.json").write_text('[{"Date"')
    messages = qa_bot("index", "saved", succeeds=False)
    assert "Skipped saved/cut.json: not valid JSON" in messages
    assert "2024-03-05.txt: text; 架空町; 2024-03-05; turns: member 1, executive 1" in messages
    assert qa_bot("status").splitlines() == [
        "架空町: 2023-03-07 to 2024-03-05",
        "  meetings 2, turns 4, passages 2 (2 linked to a question)",
        "  gap: no meeting between 2023-03-07 and 2024-03-05",
    ]
    passage = rows(qa_bot("export", "passages"))[0]
    assert (passage["file"], passage["question"]["text"]) == ("2023-03-07.txt", "橋はいつですか。")


def test_a_dry_run_previews_and_stores_nothing(qa_bot, tmp_path):
    turns = rows(qa_bot("index", folder_of_days(tmp_path, "2024-03-05"), "--dry-run"))
    assert [turn["speaker"] for turn in turns] == ["甲野一郎", "架空太郎"]
    assert not (tmp_path / "indexes").exists()


def test_remove(qa_bot, tmp_path):
    qa_bot("index", folder_of_days(tmp_path, "2023-03-07", "2024-03-05", "2024-03-06"))
    assert "Say what to remove" in qa_bot("remove", succeeds=False)
    assert "nothing was removed" in qa_bot("remove", "--council", "見本市", succeeds=False)
    assert len(qa_bot("remove", "--council", "架空町", "--dry-run").splitlines()) == 3
    qa_bot("remove", "--date", "令和6年3月5日")
    first, last = rows(qa_bot("status", "--meetings", "--json"))
    qa_bot("remove", first["id"])
    assert rows(qa_bot("status", "--meetings", "--json")) == [last]


def test_exported_turns_can_be_indexed_again(qa_bot, tmp_path, sample_index):
    (tmp_path / "turns").write_text(qa_bot("export", "turns", "--index", sample_index), "utf-8")
    qa_bot("index", "turns")
    first, second = (
        [row | {"file": None} for row in rows(qa_bot("export", "passages", *flags))]
        for flags in ([], ["--index", sample_index])
    )
    assert first == second
