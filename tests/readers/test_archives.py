import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

from qa_bot import QaBotError, files, read_each, read_minutes
from qa_bot.readers import archives, sources

TEXT = "架空町議会 2024-03-05\n○町長（架空太郎君）　来年度に着工いたします。".encode()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(data):
    buffer, entry = io.BytesIO(), tarfile.TarInfo("a.txt")
    entry.size = len(data)
    link = tarfile.TarInfo("link.txt")
    link.type, link.linkname = tarfile.SYMTYPE, "minutes"
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(entry, io.BytesIO(data))
        archive.addfile(link)
    return buffer.getvalue()


def single_page_file(data):
    return (
        b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n'
        b"--b\nContent-Type: text/html\n\n<pre>" + data + b"</pre>\n--b--\n"
    )


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lzma.compress,
        tarred,
        single_page_file,
        lambda data: zipped({"a/b.gz": gzip.compress(data), "__MACOSX/._b": b"\0", "a/c.png": b""}),
    ],
)
def test_packed_as_unpacked(read, pack):
    assert read(pack(TEXT)) == read(TEXT)


def test_a_bad_member_is_named_and_the_rest_are_read(saved):
    path = saved(zipped({"bad.txt": b"", "会議録.txt": TEXT}), "all.zip")
    bad, good = read_each([path])
    assert "all.zip/bad.txt: the file is empty" in str(bad.error)
    assert good.meetings[0].turns[0].file == "all.zip/会議録.txt"


def test_a_members_path_reaches_nothing(saved, tmp_path):
    path = saved(zipped({"../out.txt": TEXT, str(tmp_path / "root.txt"): TEXT}), "in/all.zip")
    assert len(read_minutes(path)) == 2
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]


def nested(depth):
    return gzip.compress(nested(depth - 1)) if depth else TEXT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (nested(5), "over 4 deep"),
        (zipped({"a": TEXT})[:-9], "damaged or cut short"),
        (gzip.compress(TEXT)[:-9], "damaged or cut short"),
        (zipped({"a.png": b""}), "holds no documents"),
        (zipped({"a": b" " * 9000}), "holds over .* MB"),
        (zipped({"[Content_Types].xml": b" " * 9000}), "unpacks to over .* MB"),
        (zipped(dict.fromkeys("abcdefg", TEXT)), "over 6 files"),
        (zipped(dict.fromkeys("abcdef", TEXT + b" " * 3000)), "unpacks to over .* GB"),
    ],
    ids=range(8),
)
def test_limits(saved, monkeypatch, content, message):
    monkeypatch.setattr(files, "LARGEST_FILE", 5000)
    monkeypatch.setattr(sources, "LARGEST_UNPACKED", 10_000)
    monkeypatch.setattr(archives, "MOST_MEMBERS", 6)
    with pytest.raises(QaBotError, match=message):
        read_minutes(saved(content))
