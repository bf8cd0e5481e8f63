"""Forms of text for matching. What is stored and quoted is never normalised."""

import re
import unicodedata

# Some councils write ， for 、; a comma that groups digits is left alone.
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})")
_NAME_VARIANTS = str.maketrans("髙﨑嵜德濵濱邊邉齋齊澤國櫻廣", "高崎崎徳浜浜辺辺斎斉沢国桜広")


def normalise(text: str) -> str:
    return _COMMA.sub("、", unicodedata.normalize("NFKC", text))


def name_key(name: str | None) -> str:
    """A name or title without the spacing, width and old kanji that vary between documents."""
    return "".join(normalise(name or "").split()).translate(_NAME_VARIANTS)
