"""Text from files and keyboards, made safe to show."""

import json
import unicodedata

_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_LONGEST_NAME = 40


def plain(text: str) -> str:
    """Without control characters, which a terminal would obey and a font cannot draw."""
    if text.isprintable():
        return text
    return "".join(" " if char.isspace() else "" if unicodedata.category(char) in _UNSAFE else char for char in text)


def brief(name: str) -> str:
    """A name that leaves room for the rest of a sentence."""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or else what Windows calls ANSI."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
