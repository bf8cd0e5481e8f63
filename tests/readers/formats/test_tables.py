import csv
import datetime
import io
import json

import openpyxl
import pytest

from qa_bot import QaBotError, read_minutes

HEADER = ["議会", "日付", "会議名", "発言者", "役職", "発言内容"]
ROWS = [
    ["架空町", "R6.3.5", "定例会", "甲野　一郎君", "議員", "橋は、いつ,ですか。"],
    ["", "", "", "町長（架空太郎）", "", '来年度です。\n"必ず"です。'],
]
TURNS = [("甲野一郎", "議員", "member", ROWS[0][5]), ("架空太郎", "町長", "executive", ROWS[1][5])]
UNTIDY = [["発言一覧"], [], HEADER, ROWS[0], [""] * 6, ROWS[1]]


def as_csv(rows, delimiter=","):
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize("delimiter", ",\t;")
def test_csv(read, delimiter):
    assert read(as_csv(UNTIDY, delimiter).encode("cp932")) == TURNS


def test_excel(saved, read):
    workbook, buffer = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["メモ"])
    sheet = workbook.create_sheet()
    for row in UNTIDY:
        sheet.append([datetime.datetime(2024, 3, 5) if cell == "R6.3.5" else cell for cell in row])
    workbook.save(buffer)
    assert read(buffer.getvalue()) == TURNS
    assert str(read_minutes(saved(buffer.getvalue()))[0].date) == "2024-03-05"


def test_json_lines_and_lists(read):
    keys = "council", "date", "meeting", "speaker", "role", "text"
    records = [dict(zip(keys, row, strict=True)) for row in ROWS]
    assert read("\n\n".join(map(json.dumps, records))) == read(json.dumps(records)) == TURNS


def test_rows_group_into_meetings(saved):
    rows = [HEADER, ROWS[0], ["", "2024/3/6", *ROWS[1][2:]], ["", "2024年3月5日", *ROWS[0][2:]]]
    meetings = read_minutes(saved(as_csv(rows)))
    assert [(m.date.day, m.title, len(m.turns)) for m in meetings] == [(5, "定例会", 2), (6, "", 1)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("speaker,text\n町長,はい。", "Give --council and --date"),
        ("speaker,text\n", "header but no speech"),
        ("speaker,text\n町長,はい,そうです。", "row 2 has more cells"),
        ('speaker,text\n町長,"はい。', "quotation marks"),
        ("speaker,text\n,はい。", "row 2: it has neither speaker nor role"),
        ("speaker,side,text\n町長,boss,はい。", "row 2: the side is 'boss'"),
        ("date,speaker,text\n3/5/24,町長,はい。", "row 2: cannot read the date"),
        ("speaker,text,本文\n町長,はい。,いいえ。", "two columns both mean text"),
    ],
)
def test_bad_tables(read, text, message):
    with pytest.raises(QaBotError, match=message):
        read(text)
