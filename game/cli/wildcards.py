"""Windows' shells hand over `*.tmx` as it was typed."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def expanded(paths: Iterable[Path]) -> Iterator[Path]:
    """A pattern that matches nothing stays, to be reported as missing."""
    for path in paths:
        yield from _matches(str(path)) or [path]


def _matches(pattern: str) -> list[Path]:
    if not {"*", "?"} & set(pattern) or os.path.lexists(pattern):
        return []
    # Brackets are ordinary letters on Windows, and `Path.glob` takes no absolute pattern.
    return sorted(map(Path, glob.glob(pattern.replace("[", "[[]"))))  # noqa: PTH207
