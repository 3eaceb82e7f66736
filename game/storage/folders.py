"""Where the player's own files go."""

import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path


class HomeError(Exception):
    """`CROQUET_CLOVER_HOME` names no place."""


def home_folder() -> Path:
    chosen = os.environ.get("CROQUET_CLOVER_HOME")
    if not chosen:
        return user_data_path("croquet-clover", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        user = Path(chosen).parts[0]
        raise HomeError(f"CROQUET_CLOVER_HOME begins with {user}, which is nobody’s home folder.") from None


def gardens_folder(home: Path | None = None) -> Path:
    return (home or home_folder()) / "gardens"


def show_folder(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder.resolve()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
