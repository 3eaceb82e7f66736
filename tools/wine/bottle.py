"""A Windows of wine's making, with a Python and the game's packages in it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.puppet.xvfb import virtual_display
from tools.run import ROOT

PYTHON_VERSION = "3.12"
_REQUIREMENTS = ("requirements.txt", "requirements-dev.txt", "requirements-bundle.txt")
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
"""pip picks the wheels of another system, but still asks this one which packages are needed."""


@dataclass(frozen=True)
class Bottle:
    folder: Path
    display: str

    @property
    def python(self) -> Path:
        return self.folder / "python" / "python.exe"

    @property
    def drive(self) -> Path:
        return self.folder / "prefix" / "drive_c"

    @property
    def pictures(self) -> Path:
        (folder := self.folder / "pictures").mkdir(exist_ok=True)
        return folder

    @property
    def wheels(self) -> Path:
        return self.folder / "wheels"

    @property
    def bare_environment(self) -> dict[str, str]:
        """As on a player's machine, with no Python on the path."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON", "WINE"))}
        return kept | {
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        }

    @property
    def environment(self) -> dict[str, str]:
        folders = (self.python.parent, self.python.parent / "Library" / "bin")
        return self.bare_environment | {"WINEPATH": ";".join(map(on_windows, folders))}

    def run(self, *command: str | Path, cwd: Path | None = None, variables: Mapping[str, str] = {}) -> int:
        """Through a pipe, since Python cannot start on the handles that wine makes of a terminal or a file."""
        with subprocess.Popen(
            ["wine", *command],
            cwd=cwd,
            env={**self.environment, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program:
            subprocess.Popen(["cat"], stdin=program.stdout)
            return program.wait()

    def copy_checkout(self, name: str) -> Path:
        """A copy keeps a long run clear of edits, and Windows' `.venv` out of the checkout."""
        copy = self.folder / name
        copy.mkdir(exist_ok=True)
        for old in copy.iterdir():
            if old.name != ".venv":
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for file in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / file).is_file():
                (copy / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / file, copy / file)
        return copy


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def open_bottle(folder: Path) -> Iterator[Bottle]:
    folder.mkdir(parents=True, exist_ok=True)
    with virtual_display() as display:
        bottle = Bottle(folder, display)
        try:
            yield bottle
        finally:
            subprocess.run(["wineserver", "--kill"], env=bottle.environment)  # Only what runs in this bottle.


def set_up(bottle: Bottle) -> None:
    home = bottle.python.parent
    if not bottle.python.exists():
        create = ["micromamba", "create", "-qy", "-p", str(home), "--platform=win-64", "--override-channels"]
        packages = ["-c", "conda-forge", f"python={PYTHON_VERSION}", "pip"]
        subprocess.run([*create, *packages], env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    # Wine 8 has neither WMI nor CopyFile2, and Python does without both if it does not find them.
    (home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    (home / "Lib" / "sitecustomize.py").write_text("import _winapi\n\ndel _winapi.CopyFile2\n")
    _fetch_packages(bottle)
    if bottle.run("wineboot", "--init") or bottle.run("winecfg", "-v", "win10"):
        sys.exit("Wine could not make its Windows.")


def _fetch_packages(bottle: Bottle) -> None:
    """With this system's pip, which knows the way to the network. The launcher under wine finds the wheels here."""
    pip, site = [sys.executable, "-m", "pip", "--quiet", "--quiet"], bottle.python.parent / "Lib" / "site-packages"
    wanted = [f"--requirement={ROOT / name}" for name in _REQUIREMENTS]
    wanted += [*_ONLY_ON_WINDOWS, "--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    subprocess.run([*pip, "download", f"--dest={bottle.wheels}", *wanted], check=True)
    fetched = ["--no-index", f"--find-links={bottle.wheels}", "--ignore-requires-python"]  # It would ask this Python.
    subprocess.run([*pip, "install", "--upgrade", "--no-compile", f"--target={site}", *fetched, *wanted], check=True)
