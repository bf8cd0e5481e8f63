"""Characters that software, not the writer, put into a text."""

import re
from unicodedata import normalize

# PDFs often give a radical for the kanji that looks the same. NFKC knows only the Kangxi block,
# and gives old forms for some of that.
_KANJI_OF_RADICAL = dict(
    zip(
        "⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⼾⾭⿈⿊",
        "母民虎西長青食骨鬼麦黄斉歯竜亀戸青黄黒",
        strict=True,
    )
)
# macOS can save で as て and a mark. NFC over the whole text would also respell names.
_ARTEFACT = re.compile("[\u2e80-\u2fd5\u3099\u309a]")
_WITH_ITS_KANA = re.compile("[\u2e80-\u2fd5]|.[\u3099\u309a]")


def repaired(text: str) -> str:
    return _WITH_ITS_KANA.sub(_meant, text) if _ARTEFACT.search(text) else text


def _meant(match: re.Match[str]) -> str:
    return _KANJI_OF_RADICAL.get(match[0]) or normalize("NFKC", match[0])
