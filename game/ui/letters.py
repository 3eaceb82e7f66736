"""Text as a reader counts it: a letter is a character together with the marks on it."""

import unicodedata
from functools import lru_cache

_MOST_MARKS = 4
_UNSEEN_KINDS = ("Cc", "Cf", "Cs", "Zl", "Zp")
_UNSEEN_NAMES = ("VARIATION SELECTOR", "GRAPHEME JOINER", "HANGUL FILLER", "EMOJI MODIFIER")


def letters(text: str) -> list[str]:
    """Without the characters that have no shape of their own."""
    found: list[str] = []
    for char in filter(_has_a_shape, unicodedata.normalize("NFC", text)):
        if not found or found[-1] == " " or not unicodedata.category(char).startswith("M"):
            found.append(char)
        elif len(found[-1]) <= _MOST_MARKS:
            found[-1] += char
    return found


def script_of(letter: str) -> str:
    """As Unicode's names of characters begin: ARABIC, THAI, CJK."""
    return unicodedata.name(letter[0], "").partition(" ")[0]


def runs_leftwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")


@lru_cache(maxsize=4096)
def _has_a_shape(char: str) -> bool:
    name = unicodedata.name(char, "")
    return unicodedata.category(char) not in _UNSEEN_KINDS and not any(part in name for part in _UNSEEN_NAMES)
