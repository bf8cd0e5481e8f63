"""Downloading minutes from the National Diet's API, as gently as its terms ask."""

import datetime
import hashlib
import logging
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from pydantic import BaseModel, ConfigDict, Field

from qa_bot.errors import QaBotError
from qa_bot.files import blaming, decoded, parse_json, read_bounded, read_json, shaped, write_json
from qa_bot.records import Filters

API = "https://kokkai.ndl.go.jp/api/"
HOUSES = ("衆議院", "参議院", "両院", "両院協議会")
PAUSE = 3.0
_MEETINGS_A_PAGE = 10  # the API's most
_TRIES, _TIMEOUT = 4, 120
_BUSY = re.compile("19001|混み合")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wanted:
    since: datetime.date | None = None
    until: datetime.date | None = None
    house: str | None = None
    committee: str | None = None

    def __post_init__(self) -> None:
        Filters(since=self.since, until=self.until)
        # The API would ignore an unknown house and send both.
        if self.house is not None and self.house not in HOUSES:
            raise QaBotError(f"There is no house {self.house!r}. Choose from {', '.join(HOUSES)}.")
        if not self.conditions:
            raise QaBotError("Say what to fetch: --since, --until, --house or --committee.")

    @property
    def conditions(self) -> dict[str, str]:
        names = "from", "until", "nameOfHouse", "nameOfMeeting"
        values = self.since, self.until, self.house, (self.committee or "").strip()
        return {name: str(value) for name, value in zip(names, values, strict=True) if value}


class _Meeting(BaseModel):
    model_config = ConfigDict(extra="allow")
    issueID: str = Field(pattern=r"^[0-9A-Za-z]{1,64}$")  # it becomes a file's name


class _Page(BaseModel):
    numberOfRecords: int
    nextRecordPosition: int | None = None
    meetingRecord: list[_Meeting] | None = None


class _Place(BaseModel):
    start: int = 1
    total: int | None = None


class _Passing(QaBotError):
    """A failure that waiting may cure."""


def download(wanted: Wanted, folder: Path, *, api: str = API, pause: float = PAUSE) -> int:
    """Save each matching meeting as a file of its own, and return how many match."""
    if urlsplit(api).scheme not in ("http", "https"):
        raise QaBotError(f"--api {api}: not a web address. Give one that starts https://.")
    if urlsplit(api).hostname == urlsplit(API).hostname:
        pause = max(pause, PAUSE)
    query = f"{api.rstrip('/')}/meeting?" + urlencode(
        wanted.conditions | {"recordPacking": "json", "maximumRecords": _MEETINGS_A_PAGE}
    )
    bookmark = folder / f".fetch-{hashlib.sha256(query.encode()).hexdigest()[:16]}.json"
    place = shaped(read_json(bookmark), _Place) if bookmark.exists() else _Place()
    while True:
        page = _page(f"{query}&startRecord={place.start}", pause)
        for meeting in page.meetingRecord or []:
            write_json(
                folder / f"{meeting.issueID}.json", {"meetingRecord": [meeting.model_dump()]}
            )
        total, following = page.numberOfRecords, page.nextRecordPosition
        if place.total not in (None, total):
            log.info("The list of meetings has changed, so it is read again from its start.")
            place = _Place()
        elif not following:
            bookmark.unlink(missing_ok=True)
            return total
        elif following <= place.start:
            raise QaBotError(f"{api}: its pages do not advance. Try again later.")
        else:
            place = _Place(start=following, total=total)
            log.info("Fetched %d of %d meetings.", following - 1, total)
        write_json(bookmark, place.model_dump())
        time.sleep(pause)


def _page(url: str, pause: float) -> _Page:
    with blaming(urlsplit(url).netloc):
        for tries in range(_TRIES):
            time.sleep(pause * 2**tries if tries else 0)
            try:
                return shaped(_reply(url), _Page)
            except _Passing as error:
                failure = error
        raise QaBotError(f"{failure} What was fetched is kept: run the command later to resume.")


def _reply(url: str) -> Any:
    # Imported here, because they would slow every command's start.
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    status = 200
    try:
        try:
            response = urlopen(Request(url, headers={"User-Agent": "qa-bot"}), timeout=_TIMEOUT)
        except HTTPError as refusal:
            response, status = refusal, refusal.code
        with response:
            data = read_bounded(response)
    except (OSError, HTTPException) as error:
        raise _Passing(f"cannot reach it ({getattr(error, 'reason', error)}).") from error
    try:
        reply = parse_json(decoded(data))
    except QaBotError:
        reply = None
    if status == 200 and isinstance(reply, dict) and "message" not in reply:
        return reply
    words = [reply.get("message"), *(reply.get("details") or [])] if isinstance(reply, dict) else []
    said = (
        f"HTTP {status}: {' '.join(map(str, filter(None, words)))[:300] or 'no whole JSON reply'}"
    )
    if status in (408, 429) or status >= 500 or _BUSY.search(said) or (status == 200 and not words):
        raise _Passing(f"it is busy or down ({said}).")
    raise QaBotError(f"it refused the request ({said}). Check the dates, house and committee.")
