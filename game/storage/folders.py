"""Where the player's own files go."""

import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("CROQUET_CLOVER_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("croquet-clover", appauthor=False)


def gardens_folder(home: Path | None = None) -> Path:
    return (home or home_folder()) / "gardens"


def show_folder(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder.resolve()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
