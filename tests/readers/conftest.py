import pytest

from qa_bot import read_minutes


@pytest.fixture
def saved(tmp_path):
    def save(content, name="minutes", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(saved):
    """Each turn of a file with this content, as (speaker, role, side, text)."""

    def turns(content, details=None):
        meetings = read_minutes(saved(content), details)
        return [(t.speaker, t.role, t.side, t.text) for m in meetings for t in m.turns]

    return turns
