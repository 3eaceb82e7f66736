"""Gathers the licences of all that a bundle carries. A part with no known licence stops the build."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from game import __version__
from tools.bundle import HERE, TITLE

_TEXTS = HERE / "licence_texts"
_LICENCE_FILE = re.compile(r"(.*[_-])?(licen[cs]e|copying|notice|ofl|lgpl)([._-].*)?(?<!\.py)(?<!\.pyc)", re.IGNORECASE)
_PREFACE = f"""{TITLE} {__version__} carries the work of others. Each part is listed with the file here that has
its licence. They are unchanged, and each project publishes its source. Those under the LGPL are separate files in
_internal, which you may replace with your own builds.
"""


def write(folder: Path, sources: Iterable[str], libraries: Iterable[str]) -> None:
    """Takes the paths of the files that went in, and the names of the native libraries among them."""
    folder.mkdir()
    (folder / "python.txt").write_bytes(_licence_of_python().read_bytes())
    packages = [_add_package(folder, package) for package in _packages_with(sources)]
    python = f"Python {platform.python_version()}: python.txt"
    lines = [_PREFACE, python, "", *packages, "", *_add_libraries(folder, libraries)]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _licence_of_python() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = (path for place in places for path in place.glob("LICENSE*.txt"))
    return next(found, None) or sys.exit("This Python has come without its licence.")


def _packages_with(sources: Iterable[str]) -> list[metadata.Distribution]:
    """PyInstaller is among them, since the program begins with its code."""
    carried = set(map(Path, sources))
    found = {
        _name(package): package
        for package in metadata.distributions()
        if _name(package) == "pyinstaller" or any(Path(file.locate()) in carried for file in package.files or ())
    }
    return [found[name] for name in sorted(found)]


def _name(package: metadata.Distribution) -> str:
    return package.name.lower().replace("_", "-")


def _add_package(folder: Path, package: metadata.Distribution) -> str:
    name = _name(package)
    files = [file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
    if not files:
        sys.exit(f"The package {name} has come without its licence.")
    texts = {Path(file.locate()).read_bytes(): file for file in files}
    (folder / f"{name}.txt").write_bytes(
        b"\n\n".join(f"==== {file}\n\n".encode() + text for text, file in texts.items())
    )
    return f"{name} {package.version}: {name}.txt"


def _add_libraries(folder: Path, files: Iterable[str]) -> list[str]:
    names = {Path(file).name.lower().removeprefix("lib") for file in files}
    lines, unknown = [], set(names)
    for title, library in tomllib.loads((HERE / "libraries.toml").read_text("utf-8")).items():
        if own := {name for name in names if re.match(library["files"], name)}:
            unknown -= own
            text = folder / f"{library['licence']}.txt"
            if not text.exists():
                text.write_bytes((_TEXTS / text.name).read_bytes())
            lines.append(f"{title}{', copyright ' + library['by'] if 'by' in library else ''}: {text.name}")
    if unknown:
        sys.exit(f"No licence is known for {', '.join(sorted(unknown))}. See tools/bundle/libraries.toml.")
    return lines
