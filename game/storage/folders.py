"""Where the player's own files go."""

import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path, user_documents_path


class HomeError(Exception):
    """`CROQUET_CLOVER_HOME` names no place."""


def home_folder() -> Path:
    chosen = os.environ.get("CROQUET_CLOVER_HOME")
    if not chosen:
        return _usual_home()
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        user = Path(chosen).parts[0]
        raise HomeError(f"CROQUET_CLOVER_HOME begins with {user}, which is nobody’s home folder.") from None


def gardens_folder(home: Path | None = None) -> Path:
    return (home or home_folder()) / "gardens"


def folders_to_share_in(home: Path) -> list[Path]:
    """The easiest to find comes first. A game that has been given a home of its own keeps to that."""
    familiar = [user_desktop_path(), user_documents_path()] if home == _usual_home() else []
    return [*filter(os.path.isdir, familiar), home / "packs"]


def show_file(path: Path) -> None:
    """In its folder, and marked where the system can do that."""
    if sys.platform == "win32":
        subprocess.Popen(["explorer", "/select,", path.resolve()])
    elif sys.platform == "darwin":
        subprocess.Popen(["open", "-R", path.resolve()])
    else:
        show_folder(path.parent)


def show_folder(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        subprocess.Popen([opener, folder.resolve()], stdout=quiet, stderr=quiet, env=_players_environment())


def _players_environment() -> dict[str, str]:
    """A bundle puts its own libraries first, and the system's file manager may not start with those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if before := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = before
    return environment


def _usual_home() -> Path:
    return user_data_path("croquet-clover", appauthor=False)
