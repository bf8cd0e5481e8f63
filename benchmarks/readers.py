"""Each reader on a usual file, and on one ten times as large.

Usage: python -m benchmarks.readers DATA
Each reading has a process of its own, so that its peak memory is its own too.
"""

import csv
import datetime
import io
import json
import multiprocessing
import re
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import docx
import openpyxl
import pypdfium2

from qa_bot import Details, read_each, read_minutes

DETAILS = Details("架空町", datetime.date(2024, 1, 1))
TEXT = "formats/kokkai-2025-04-25.txt"


def repeated(file: str, pattern: str, data: Path, times: int) -> bytes:
    """The file with the stretch that holds its speeches written several times over."""
    text = (data / file).read_text("utf-8")
    return re.sub(pattern, lambda match: match[0] * times, text, count=1, flags=re.DOTALL).encode()


def repeated_json(file: str, key: str | None, data: Path, times: int) -> bytes:
    content = json.loads((data / file).read_bytes())
    return json.dumps({key: content[key] * times} if key else content * times).encode()


def pdf(data: Path, times: int) -> bytes:
    joined, buffer = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(times):
        joined.import_pages(pypdfium2.PdfDocument(data / "formats/kyoto-2024-05-17.pdf"))
    joined.save(buffer)
    return buffer.getvalue()


def word(data: Path, times: int) -> bytes:
    document, buffer = docx.Document(), io.BytesIO()
    for line in (data / TEXT).read_text("utf-8").splitlines() * times:
        document.add_paragraph(line)
    document.save(buffer)
    return buffer.getvalue()


def table(kind: str, data: Path, times: int) -> bytes:
    header = ["speaker", "role", "text"]
    rows = [[t.speaker, t.role, t.text] for t in read_minutes(data / TEXT)[0].turns] * times
    if kind == "jsonl":
        return "\n".join(json.dumps(dict(zip(header, row, strict=True))) for row in rows).encode()
    if kind == "csv":
        csv.writer(text := io.StringIO()).writerows([header, *rows])
        return text.getvalue().encode()
    workbook, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in [header, *rows]:
        workbook.active.append(row)
    workbook.save(buffer)
    return buffer.getvalue()


def web_page(data: Path, times: int) -> bytes:
    return ("<html>" + (data / TEXT).read_text("utf-8").replace("\n", "<br>") * times).encode()


MAKERS: list[Callable[[Path, int], bytes]] = [
    partial(repeated, TEXT, "○委員長.*"),
    partial(repeated, "formats/aomori-2024-12-25.html", '<div class="page-text__voice".*</p>'),
    partial(repeated, "formats/tsukuba-2024-12-26.html", "(?i)<br>.*<br>"),
    partial(repeated, "formats/kokkai-2023-11-08.xml", "<record>.*</record>"),
    partial(repeated_json, "formats/hakodate-2024-02-22.json", "tenant_minutes"),
    partial(repeated_json, "minutes/tokyo_2020.json", None),
    partial(repeated_json, "minutes/fukuoka_ibaraki_otaru_diet.json", "local"),
    partial(repeated_json, "ntcir/sample_utterances.json", None),
    web_page,
    pdf,
    word,
    *(partial(table, kind) for kind in ("csv", "xlsx", "jsonl")),
]


def peak_megabytes() -> float:
    match = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    assert match
    return int(match[1]) / 1024


def measured(path: Path) -> tuple[str | None, float, float]:
    before, seconds = peak_megabytes(), []
    for _ in range(3):
        start = time.perf_counter()
        (reading,) = read_each([path], DETAILS)
        seconds.append(time.perf_counter() - start)
        if reading.error:
            raise reading.error
        name = reading.format
        del reading
    return name, min(seconds), peak_megabytes() - before


def main(data: Path, path: Path) -> None:
    print("format | MB | ms | ms, ten times | peak MB added | peak MB added, ten times")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for make in MAKERS:
            results = []
            for times in (1, 10):
                size = path.write_bytes(make(data, times)) / 1e6
                results.append((size, *pool.apply(measured, (path,))))
            (size, name, seconds, memory), (_, _, more_seconds, more_memory) = results
            times_taken = f"{1000 * seconds:.0f} | {1000 * more_seconds:.0f}"
            print(f"{name} | {size:.2f} | {times_taken} | {memory:.0f} | {more_memory:.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder, "minutes"))
