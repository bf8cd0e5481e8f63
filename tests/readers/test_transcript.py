import datetime
import unicodedata

import pytest

from qa_bot import Details, QaBotError, read_minutes
from qa_bot.passages import cut_meeting

HEADER = "令和６年第１回架空町議会定例会会議録\n令和６年３月５日（火曜日）\n"
DAY = f"""{HEADER}○出席議員（２名）
　１番　甲野一郎君　　２番　乙川二郎君
○議長　乙川二郎
○議事日程
　午前10時開議
○議長（乙川二郎君）　これより会議を開きます。
　　〔１番　甲野一郎君登壇〕
○１番（甲野一郎君）　橋について伺います。（拍手）
○町長（架空太郎君）　設計を（「そうだ」と呼ぶ者あり）終えました（入場料は無料）。
　来年度に着工いたします。
────────────────────
日程第２　閉会中の調査
○議長（乙川二郎君）　本日はこれで散会いたします。
　午後３時散会
地方自治法第123条の規定により署名する。
　署名議員　甲野一郎
"""
TURNS = [
    ("乙川二郎", "議長", "chair", "これより会議を開きます。"),
    ("甲野一郎", "1番", "member", "橋について伺います。"),
    (
        "架空太郎",
        "町長",
        "executive",
        "設計を終えました（入場料は無料）。\n　来年度に着工いたします。",
    ),
    ("乙川二郎", "議長", "chair", "本日はこれで散会いたします。"),
]
SPEECH = "○町長（架空太郎君）　来年度に着工いたします。\n"


def test_only_speech_is_kept(read):
    assert read(DAY) == TURNS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "euc_jp", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n\n"])
def test_other_ways_of_saving(read, encoding, line_end):
    assert read(DAY.replace("\n", line_end).encode(encoding)) == TURNS


def test_half_width(read):
    def folded(text):
        return unicodedata.normalize("NFKC", text)

    assert read(folded(DAY)) == [(*turn[:3], folded(turn[3])) for turn in TURNS]


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("令和元年５月１日", "2019-05-01"),
        ("Ｒ２．３．４", "2020-03-04"),
        ("平成三十一年二月二十日", "2019-02-20"),
        ("開催日：令和 7年 2月14日", "2025-02-14"),
        ("令和６（２０２４）年３月５日", "2024-03-05"),
        ("令 和 ６ 年 ３ 月 ５ 日", "2024-03-05"),
        ("2024/11/05 1:34\n2024/3/5", "2024-03-05"),
        ("印刷日：令和６年11月５日\n令和６年３月５日", "2024-03-05"),
        ("令和６年２月20日告示\n令和６年３月５日（火）\n令和６年３月19日閉会", "2024-03-05"),
    ],
)
def test_the_date(saved, written, date):
    (meeting,) = read_minutes(saved(f"架空町議会\n{written}\n{SPEECH}"))
    assert (meeting.council, str(meeting.date)) == ("架空町", date)


@pytest.mark.parametrize(
    "header", ["", "2024/11/05 1:34", "令和６年３月定例会", "令和６年３月５日\n令和６年３月19日"]
)
def test_a_date_is_never_guessed(saved, header):
    path = saved(f"架空町議会\n{header}\n○議長（乙川二郎君）　令和６年３月５日の件です。")
    with pytest.raises(QaBotError, match=r"does not state its date\. Give --date\."):
        read_minutes(path)
    assert read_minutes(path, Details(date=datetime.date(2020, 1, 2)))[0].date.year == 2020


@pytest.mark.parametrize(
    ("opening", "council"),
    [
        ("ただいまから令和６年第１回ためし市議会定例会を開会いたします。", "ためし市"),
        ("ただいまから四日架空市議会を開会します。", "四日架空市"),
        ("見本市議会から視察がありました。", None),
        ("全国市議会議長会の報告を受け、会議を開きます。", None),
    ],
)
def test_the_council_in_the_opening_words(saved, opening, council):
    path = saved(f"開催日：2024-03-05\n○議長（乙川二郎君）　{opening}")
    assert read_minutes(path, Details("旗の町"))[0].council == (council or "旗の町")


def test_several_meetings_in_one_file(saved):
    second = DAY.replace("３月５日（火", "３月６日（水").replace("架空町議会", "")
    meetings = read_minutes(saved(DAY + second))
    assert [(m.council, m.date.day, len(m.turns)) for m in meetings] == [
        ("架空町", 5, 4),
        ("架空町", 6, 4),
    ]
    assert meetings[0].turns[-1].text == TURNS[-1][-1]


def test_a_dated_paper_read_out_starts_no_meeting(saved):
    paper = "○議長（乙川二郎君）　派遣します。\n期間　令和６年４月９日（火曜日）\n"
    assert len(read_minutes(saved(HEADER + paper + SPEECH))) == 1


def test_a_page_extracted_as_one_line(saved):
    pages = [
        "2-51架空町議会定例会会議録令和６年３月５日－開会 ９時０５分－議長（乙川二郎君） どうぞ。",
        "2-52６番（甲野 一君） 伺います。－起 立 ・ 礼－議長（乙川二郎君） 町長。"
        "町長（架空太郎君） 橋の設計は終えております。次に、公園は来年",
        "2-53度に改修いたします。次に、図書館は再来年度に改修いたします。",
    ]
    (meeting,) = read_minutes(saved("\n".join(pages)))
    assert [(turn.role, turn.text[:5]) for turn in meeting.turns[:3]] == [
        ("議長", "どうぞ。"),
        ("6番", "伺います。"),
        ("議長", "町長。"),
    ]
    assert "公園は来年度に改修" in meeting.turns[3].text
    assert [passage.page for passage in cut_meeting(meeting)] == [52, 52, 53]


def test_labels_in_a_column_of_their_own(read):
    lines = (
        "町長　　架空太郎\n議　　長　どうぞ。\n３番　橋は、いつですか。\n（山田部長）\n来年度です。"
    )
    assert read(HEADER + lines) == [
        (None, "議長", "chair", "どうぞ。"),
        (None, "3番", "member", "橋は、いつですか。"),
        ("山田", "部長", "executive", "来年度です。"),
    ]


def test_a_page_tag_is_no_speech(saved):
    (meeting,) = read_minutes(saved(f'{HEADER}<PAGE="2">\n{SPEECH}<PAGE="6">\n{SPEECH}'))
    assert [(t.page_at(0), t.text) for t in meeting.turns] == [
        (page, "来年度に着工いたします。") for page in (2, 6)
    ]


def test_radicals_become_kanji(read):
    assert read(f"{HEADER}○町\u2ed1（架空太郎君）　町\u2ea0に\u2f70します。") == [
        ("架空太郎", "町長", "executive", "町民に示します。")
    ]


def test_a_correction_note_is_kept(read):
    speech = "九月です。（　　部分後刻発言訂正あり―Ｐ．15参照）"
    assert read(f"{HEADER}○町長（架空太郎君）　{speech}")[0][-1] == speech


def test_sides_that_depend_on_the_meeting(read):
    committee = "○甲野委員長　どうぞ。\n○乙川副委員長　橋はいつですか。\n"
    committee += "○丙田理事　私も伺います。\n○乙川副委員長　丁村委員。"
    assert [turn[2] for turn in read(HEADER + committee)] == ["chair", "member", "member", "chair"]
    plenary = (
        "○議長（甲野一）　どうぞ。\n○委員長（乙川二）　報告します。\n○理事（丙田三）　進めます。"
    )
    assert [turn[2] for turn in read(HEADER + plenary)] == ["chair", "member", "executive"]


def test_text_without_labels(read):
    with pytest.raises(QaBotError, match="no speech under a speaker label"):
        read(HEADER + "今日は晴れです。")


def test_spaces_at_line_ends_are_not_speech(read):
    text = "架空町議会 2024-03-05\n○町長（架空太郎君）　橋を直します。\n　道も広げます。\n"
    assert read(text.replace("\n", "  \n")) == read(text)
