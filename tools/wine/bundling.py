"""Builds the Windows bundle, and unpacks and plays it as a player would."""

import io
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image

from game import __version__
from tools.bundle import PROGRAM
from tools.bundle.desktop import icon
from tools.check_bundle.system import FOLDER, System
from tools.check_bundle.trial import Trial
from tools.check_bundle.trials import try_all
from tools.wine.bottle import Bottle, on_windows

_WINDOWED = 2
_SUBSYSTEM_AT = 92
"""Bytes into the PE header."""


def build(bottle: Bottle) -> None:
    checkout, pip = bottle.copy_checkout("built"), {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": on_windows(bottle.wheels)}
    if bottle.run(bottle.python, "tools/run.py", "bundle", cwd=checkout, variables=pip):
        sys.exit("The Windows bundle could not be built.")


def play(bottle: Bottle, trials: Iterable[Callable[[Trial], None]]) -> None:
    check_marks(program := unpack(bottle))
    workers = partial(_workers_in, bottle)
    try_all(System(program, bottle.bare_environment, bottle.pictures, workers, ("wine",), on_windows, grain=16), trials)


def unpack(bottle: Bottle) -> Path:
    """Returns the program, in a folder with spaces and Danish letters."""
    archive = next(bottle.folder.glob("built/dist/*.zip"), None) or sys.exit("There is no bundle. Build it first.")
    folder = bottle.drive / FOLDER
    shutil.rmtree(folder, ignore_errors=True)
    shutil.unpack_archive(archive, folder)
    # Windows has this library. That of wine 8 lacks functions that numpy calls, and gives way only to one put here.
    shutil.copy(bottle.python.with_name("ucrtbase.dll"), folder / PROGRAM)
    return folder / PROGRAM / f"{PROGRAM}.exe"


def check_marks(program: Path) -> None:
    content = program.read_bytes()
    assert content[content.index(b"PE\0\0") + _SUBSYSTEM_AT] == _WINDOWED, "it would open a console"
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in content, "it lacks its version"
    icons = [Image.open(io.BytesIO(content[found.start() :])) for found in re.finditer(b"\x89PNG\r\n", content)]
    assert icon(256).tobytes() in (each.tobytes() for each in icons), "it lacks its icon"


def _workers_in(bottle: Bottle) -> int:
    """As Linux sees them, since the `tasklist` of wine 8 lists nothing."""
    count, mark = 0, f"WINEPREFIX={bottle.environment['WINEPREFIX']}\0".encode()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                count += mark in (process / "environ").read_bytes()
    return count
