"""What PyInstaller cannot find by following imports, and what it finds that the game does without."""

import re
from pathlib import PurePath

from game.i18n import LANGUAGES
from game.resources import ASSETS, MAPS
from game.ui.fonts import packaged_files
from tools.bundle import ROOT

UNUSED_MODULES = [
    "_curses", "_pytest", "_sqlite3", "_tkinter", "mypy", "numpy.f2py", "numpy.testing", "pkg_resources", "PIL._avif",
    "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "pydoc", "pygments", "pytest", "readline", "rich",
    "setuptools", "tkinter", "unittest", "psutil",
]  # fmt: skip
"""The packages would use these if they were asked to. Some are there only where the tests have been installed."""

_UNUSED_FONT = "freesansbold.ttf"
_LEFT_TO_THE_SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|z)\.so")
"""Every Linux has these, and its graphics and sound drivers fail if they are given older ones."""


def modules_imported_by_name() -> list[str]:
    own = (path.relative_to(ROOT).with_suffix("").parts for path in (ROOT / "game").rglob("[!_]*.py"))
    return sorted({".".join(parts) for parts in own} | {path.parent.parent.name for path in packaged_files()})


def data_files() -> list[tuple[str, str]]:
    """Each with the folder that it goes into."""
    fonts = [(str(path), f"{path.parent.parent.name}/{path.parent.name}") for path in packaged_files()]
    return [(str(ASSETS), "assets"), (str(MAPS), "maps"), *fonts]


def is_needed(name: str) -> bool:
    path = PurePath(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":  # Babel knows a thousand languages.
        return path.stem in ("root", *LANGUAGES)
    return path.name != _UNUSED_FONT and not _LEFT_TO_THE_SYSTEM.match(name)
