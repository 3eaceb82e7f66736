"""Where the player's own files go."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("CROQUET_CLOVER_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("croquet-clover", appauthor=False)


def gardens_folder() -> Path:
    return home_folder() / "gardens"
