"""The SQLite record and the tantivy index derived from it."""

from qa_bot.index.folder import DEFAULT_INDEX, Index, add_meetings, open_record, remove_meetings

__all__ = ["DEFAULT_INDEX", "Index", "add_meetings", "open_record", "remove_meetings"]
