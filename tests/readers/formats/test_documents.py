import datetime
import io
import json

import docx
import pytest
from PIL import Image
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from qa_bot import Details, QaBotError, read_each, read_minutes

TITLE, DATE = "架空町議会 総務委員会", "令和６年３月５日"
QUESTION, ANSWER = "橋について伺います。", "来年度に着工いたします。"
LINES = [f"◯委員（甲野一郎）　{QUESTION}", f"◯町長（架空太郎）　{ANSWER}"]
TURNS = [("甲野一郎", "委員", "member", QUESTION), ("架空太郎", "町長", "executive", ANSWER)]


def dbsearch():
    voices = "".join(
        f'<span class="voice__title">{line[:9]}</span><div class="row voice__text">\n  '
        f'<span class="visible-print-block">{n}: </span>{line}<br /></div>'
        for n, line in enumerate(LINES, 1)
    )
    fields = (
        '<p class="view__title">総務委員会</p><p class="view__date">開催日: <time>2024-03-05</time>'
    )
    return f"<html><h1>架空町議会会議録</h1>{fields}</p>{voices}<p>このページの先頭へ戻ります。"


def web_page():
    body = "".join(f"<p><b>{line[:9]}</b>{line[9:]}</p>" for line in LINES)
    return (
        f'<html><head><meta charset="shift_jis"><title>{TITLE}</title></head><nav>2020/1/1</nav>'
        f"<p>{DATE}</p>{body}<script>alert('です。')</script><footer>町の頁です。</footer>"
    )


def discussnet():
    rows = [(2, "（名簿）", f"{TITLE}\n{DATE}")]
    rows += [(code, line[1:9], line) for code, line in zip((5, 6), LINES, strict=True)]
    minutes = [{"minute_type_code": c, "title": t, "body": f"<pre>{b}\n</pre>"} for c, t, b in rows]
    return json.dumps({"tenant_minutes": minutes})


def word():
    document, buffer = docx.Document(), io.BytesIO()
    for line in (TITLE, DATE, LINES[0]):
        document.add_paragraph(line)
    label, speech = document.add_table(1, 2).rows[0].cells
    label.text, speech.text = "町長（架空太郎）", ANSWER
    document.save(buffer)
    return buffer.getvalue()


def pdf(*pages):
    pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    canvas = Canvas(buffer := io.BytesIO())
    for lines in pages or [[TITLE, DATE, *LINES]]:
        canvas.setFont("HeiseiMin-W3", 10)
        for number, line in enumerate(lines):
            canvas.drawString(50, 780 - 20 * number, line)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


@pytest.mark.parametrize("make", [dbsearch, web_page, discussnet, word, pdf])
def test_every_format_gives_the_same_meeting(saved, read, make):
    assert read(make()) == TURNS
    (meeting,) = read_minutes(saved(make()))
    assert (meeting.council, str(meeting.date)) == ("架空町", "2024-03-05")
    assert meeting.title.endswith("総務委員会")


def test_a_printed_page_loses_its_furniture_and_keeps_its_place(saved):
    def printed(number, *lines):
        return ["2024/11/05 1:34 会議録表示", *lines, f"https://example.org/view?id=7 {number}/2"]

    words = [
        "ためし橋につきましては、設計を終えまして、来",
        "年度に用地を取得いたしまして、その翌年度に着",
    ]
    first = printed(1, TITLE, DATE, "◎町長（架空太郎）", *words)
    (meeting,) = read_minutes(saved(pdf(first, printed(2, "工いたします。", LINES[0])), "a.pdf"))
    answer, question = meeting.turns
    assert answer.text == "".join(words) + "工いたします。"
    assert (str(meeting.date), meeting.url) == ("2024-03-05", "https://example.org/view?id=7")
    assert (answer.file, answer.page_at(0), question.page_at(0)) == ("a.pdf", 1, 2)


def scan():
    Image.new("L", (99, 99)).save(buffer := io.BytesIO(), "PDF")
    return buffer.getvalue()


XML = """<?xml version="1.0" encoding="UTF-8"?>{}<data><meetingRecord><date>2024-03-05</date>
<nameOfHouse>参議院</nameOfHouse><speechRecord><speaker>丙田三</speaker>
<speakerPosition>外務大臣</speakerPosition><speakerRole/><speech>○丙田国務大臣　{}</speech>
<speechURL>https://example.org/1</speechURL></speechRecord></meetingRecord></data>"""


def test_diet_xml(saved):
    ((turn,),) = (meeting.turns for meeting in read_minutes(saved(XML.format("", ANSWER))))
    assert (turn.role, turn.side, turn.text) == ("外務大臣", "executive", ANSWER)
    assert turn.url == "https://example.org/1"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (scan, "scanned PDF"),
        (lambda: "// saved\n" + discussnet(), "JSON with other text"),
        (lambda: pdf()[:300], "PDF is damaged"),
        (lambda: XML.format("", ANSWER)[:-9], "not valid XML"),
        (lambda: XML.format('<!DOCTYPE data [<!ENTITY e SYSTEM "other">]>', "&e;"), "entities"),
        (lambda: "<html>" + "<div>" * 5000 + LINES[0], "nested over"),
        (lambda: b"\xd0\xcf\x11\xe0 old", r"Save it as \.docx"),
    ],
)
def test_bad_documents(saved, make, message):
    with pytest.raises(QaBotError, match=f"minutes: .*{message}"):
        read_minutes(saved(make()))


def frame(number, text):
    return f'<HTML><TITLE>P.3</TITLE><BODY><A NAME="HUID{number}"></A>{text}<BR></BODY></HTML>'


def test_a_roster_frame_speaks_for_the_frames_that_follow_it(saved):
    frames = {
        100: f"{TITLE}<BR>{DATE}",
        101: LINES[0],
        110: "架空町議会 文教委員会<BR>令和６年３月６日",
        111: LINES[1],
        900: LINES[1],
    }
    paths = [saved(frame(n, text), f"{-n}.html", "cp932") for n, text in frames.items()]
    *readings, stray = read_each(paths)
    assert [[(m.date.day, m.title[-5:]) for m in r.meetings] for r in readings] == [
        [],
        [(5, "総務委員会")],
        [],
        [(6, "文教委員会")],
    ]
    assert "--council and --date. Or save the meeting's roster" in str(stray.error)
    (turn,) = read_minutes(paths[1])[0].turns
    assert (turn.part, turn.page_at(0)) == (101, 3)


def test_the_published_files(shared):
    folder = shared / "data/formats"
    for row in map(json.loads, (folder / "truth.jsonl").read_text("utf-8").splitlines()):
        date = None if row["date_in_file"] else datetime.date(2000, 1, 1)
        meetings = read_minutes(folder / row["file"], Details(row["council"], date))
        turns = [turn for meeting in meetings for turn in meeting.turns]
        assert len(turns) == row["turns"], row["file"]
        for sample in row["samples"]:
            assert (sample["speaker"], sample["side"]) in {(t.speaker, t.side) for t in turns}


def test_speeches_after_an_unclosed_tag_are_read_once(read):
    page = dbsearch().removesuffix("<p>このページの先頭へ戻ります。")
    assert read(page.replace("</div>", "")) == read(page)
