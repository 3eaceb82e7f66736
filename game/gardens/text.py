"""Text from other people's files: how to decode it, compare it and show it."""

import re
import unicodedata

from game.plain import decode_text, plain

_SEPARATORS = str.maketrans("", "", " \t\r\n\N{NO-BREAK SPACE}-_")
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)", re.IGNORECASE)


def decoded(data: bytes) -> str:
    """Without what editors leave before and after a document."""
    return decode_text(data).lstrip("\ufeff \t\r\n").rstrip("\0\x1a \t\r\n")


def key(name: str) -> str:
    """One spelling for `Start Peg`, `start-peg` and `start_peg`."""
    return name.translate(_SEPARATORS).casefold()


def file_key(name: str) -> str:
    """Windows ignores letter case in file names, and macOS may spell å as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def plain_name(name: str) -> str:
    """A file name that every system takes."""
    name = re.sub(r"[^\w .,'()&!+-]", "_", unicodedata.normalize("NFC", name)).strip(". ") or "_"
    return f"_{name}" if _DEVICE.match(name) else name


def shown(text: object, longest: int = 80) -> str:
    """One line that cannot steer a terminal or trip a font."""
    line = unicodedata.normalize("NFC", " ".join(str(text)[: 4 * longest].split()))
    line = plain(line).strip()
    return line if len(line) <= longest else line[: longest - 1] + "…"


def shown_path(path: object) -> str:
    return shown(path, 1000)
