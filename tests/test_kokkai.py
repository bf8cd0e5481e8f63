import datetime
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from qa_bot import QaBotError, kokkai, minutes_files, read_minutes
from qa_bot.kokkai import Wanted, download

WANTED = Wanted(datetime.date(2024, 3, 1), datetime.date(2024, 3, 31), "参議院", "予算")
BUSY = 503, {"message": "(19001)現在、混み合っております。"}


def record(day):
    speech = {"speaker": "丙田三", "speakerPosition": "外務大臣", "speech": "進めてまいります。"}
    names = {"nameOfHouse": "参議院", "nameOfMeeting": "予算委員会"}
    return names | {"issueID": f"X{day:020}", "date": f"2024-03-{day:02}", "speechRecord": [speech]}


@pytest.fixture
def api(monkeypatch):
    """A stand-in for the API. `faults` replaces the replies to requests by their number."""
    state = SimpleNamespace(records=list(map(record, range(1, 26))), asked=[], faults={}, pauses=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = urlsplit(self.path)
            query = dict(parse_qsl(address.query))
            start, count = int(query["startRecord"]), int(query["maximumRecords"])
            status, reply = (
                200,
                {
                    "numberOfRecords": len(state.records),
                    "nextRecordPosition": start + count
                    if start + count <= len(state.records)
                    else None,
                    "meetingRecord": state.records[start - 1 : start - 1 + count],
                },
            )
            if address.path != "/api/meeting" or count > 10:
                status, reply = 400, {"message": "(19006)"}
            status, reply = state.faults.get(len(state.asked), (status, reply))
            state.asked.append(query)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    monkeypatch.setattr(kokkai, "time", SimpleNamespace(sleep=state.pauses.append))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        state.url = f"http://127.0.0.1:{server.server_port}/api/"
        yield state
        server.shutdown()


def days(folder):
    return [m.date.day for file in minutes_files([folder]) for m in read_minutes(file)]


def starts(api):
    return [int(query["startRecord"]) for query in api.asked]


def test_pages_with_a_pause_between_them(api, tmp_path):
    assert download(WANTED, tmp_path, api=api.url) == 25
    assert days(tmp_path) == list(range(1, 26))
    assert len(list(tmp_path.iterdir())) == 25
    assert (starts(api), sum(api.pauses)) == ([1, 11, 21], 2 * kokkai.PAUSE)
    conditions = {"from": "2024-03-01", "until": "2024-03-31", "nameOfHouse": "参議院"}
    assert api.asked[0].items() >= (conditions | {"nameOfMeeting": "予算"}).items()


def test_a_busy_moment_is_waited_out(api, tmp_path):
    api.faults = {1: BUSY}
    assert download(WANTED, tmp_path, api=api.url) == 25
    assert starts(api) == [1, 11, 11, 21]


@pytest.mark.parametrize(("added", "resumed"), [([], [11, 21]), ([record(26)], [11, 1, 11, 21])])
def test_resuming(api, tmp_path, added, resumed):
    api.faults = dict.fromkeys(range(1, 5), BUSY)
    with pytest.raises(QaBotError, match=r"busy or down.*19001.*resume"):
        download(WANTED, tmp_path, api=api.url)
    api.records[:0] = added
    download(WANTED, tmp_path, api=api.url)
    assert starts(api)[5:] == resumed
    assert days(tmp_path) == list(range(1, 26 + len(added)))


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ((400, {"message": "(19011)誤り", "details": ["(0) (19014)from"]}), "refused.*19014"),
        ((200, {"numberOfRecords": 1, "meetingRecord": [{"issueID": "../x"}]}), "issueID"),
        ((200, {"numberOfRecords": 9, "nextRecordPosition": 1}), "do not advance"),
    ],
)
def test_bad_replies(api, tmp_path, fault, message):
    api.faults = {0: fault}
    with pytest.raises(QaBotError, match=message):
        download(WANTED, tmp_path / "out", api=api.url)
    assert not list(tmp_path.iterdir())


def test_the_command(api, qa_bot, tmp_path):
    command = "fetch", "kokkai", "--api", api.url, "--pause", "0"
    assert "no house '上院'" in qa_bot(*command, "--house", "上院", succeeds=False)
    assert "Say what to fetch" in qa_bot(*command, succeeds=False)
    assert not api.asked
    qa_bot(*command, "--since", "R6.3.1")
    assert len(days(tmp_path / "kokkai")) == 25
    api.records = []
    qa_bot(*command, "--committee", "架空", "-o", "none")
    assert not (tmp_path / "none").exists()
