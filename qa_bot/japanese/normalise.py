"""Forms of text for matching. What is stored and quoted is never normalised."""

import re
import unicodedata

from qa_bot.characters import repaired

# Some councils write ， for 、; a comma that groups digits is left alone.
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})")
_NAME_VARIANTS = str.maketrans(
    "髙﨑嵜德濵濱邊邉齋齊澤國櫻廣𠮷嶋嶌眞惠榮壽瀨瀧龍冨槇條萬黑渕淸ヶヵ",
    "高崎崎徳浜浜辺辺斎斉沢国桜広吉島島真恵栄寿瀬滝竜富槙条万黒淵清ケカ",
)
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def normalise(text: str) -> str:
    return _COMMA.sub("、", unicodedata.normalize("NFKC", repaired(text)))


def name_key(name: str | None) -> str:
    """A name or title without the spacing, width and old kanji that vary between documents."""
    return _VARIATION_SELECTOR.sub("", squeezed(name or "")).translate(_NAME_VARIANTS)


def squeezed(text: str) -> str:
    return "".join(normalise(text).split())


def council_key(name: str) -> str:
    """The government that a council belongs to: 架空町 for 架空町議会."""
    return re.sub("(?<=[都道府県市区町村])議会$|(?<=市)会$", "", name_key(name))
