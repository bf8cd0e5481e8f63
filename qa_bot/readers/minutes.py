"""From paths to meetings: find the files, and give each to the reader that knows its shape."""

from collections.abc import Iterable
from pathlib import Path

from qa_bot.errors import QaBotError
from qa_bot.files import blaming, read_json
from qa_bot.readers import diet_json, poliinfo_budget, poliinfo_days, poliinfo_rows
from qa_bot.readers.details import Details
from qa_bot.records import Meeting

SAMPLE = Path(__file__).parent.parent / "sample"
SAMPLE_COUNCIL = "架空町"

_SUFFIXES = (".json", ".json.xz")
_READER_BY_FIELD = {
    "Proceeding": poliinfo_days.read,
    "Utterance": poliinfo_rows.read,
    "proceeding": poliinfo_budget.read,
    "speechRecord": diet_json.read,
}
_LISTS_OF_MEETINGS = ("local", "diet", "meetingRecord")


def minutes_files(paths: Iterable[Path | str]) -> list[Path]:
    """The files named, and the JSON files anywhere under the folders named."""
    files: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise QaBotError(f"{path}: no such file or folder. Check the path.")
        found = _json_files_under(path) if path.is_dir() else [path]
        if not found:
            raise QaBotError(f"{path}: no minutes here. Give a folder of .json or .json.xz files.")
        files += found
    return list(dict.fromkeys(files))


def _json_files_under(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.is_file()
        and file.name.lower().endswith(_SUFFIXES)
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def read_minutes(path: Path | str, details: Details | None = None) -> list[Meeting]:
    data = read_json(Path(path))
    groups = [data]
    if isinstance(data, dict):
        groups = [data[name] for name in _LISTS_OF_MEETINGS if name in data] or [[data]]
    with blaming(path):
        meetings = [
            meeting
            for records in groups
            if records
            for meeting in _read_records(records, details or Details())
            if meeting.turns
        ]
        if not meetings:
            raise QaBotError("it holds no speech. Check that these are the minutes themselves.")
        _refuse_namesakes(meetings)
    return meetings


def _refuse_namesakes(meetings: list[Meeting]) -> None:
    """The index would take the second for a new edition of the first, and lose that one."""
    first_with_id: dict[str, Meeting] = {}
    for meeting in meetings:
        if first_with_id.setdefault(meeting.id, meeting).turns != meeting.turns:
            raise QaBotError(
                f"two different meetings of {meeting.date} have the title {meeting.title!r}. "
                "Give each its own."
            )


def _read_records(records: object, details: Details) -> list[Meeting]:
    if isinstance(records, list) and isinstance(records[0], dict):
        for field, read in _READER_BY_FIELD.items():
            if field in records[0]:
                return read(records, details)
    raise QaBotError(
        "not minutes in a known shape. Give NTCIR PoliInfo minutes or the Diet's meeting JSON, "
        f"whose records have one of the fields {', '.join(_READER_BY_FIELD)}."
    )
