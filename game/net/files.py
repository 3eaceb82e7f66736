"""The fixed list of files that the web server gives out."""

from pathlib import Path

from game.resources import ASSETS
from game.ui.fonts import FontFace, own_file

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
"""Stated here, since Windows may have a wrong one for scripts."""


def served_files() -> dict[str, tuple[Path, str]]:
    """By the name that is asked for. No request is ever made into a path."""
    art = ASSETS / "art"
    drawings = [art / "icon.svg", *art.glob("icons/*.svg"), *art.glob("emblems/*.svg"), art / "cards" / "beer.svg"]
    paths = {path.name: path for path in (ASSETS / "page").iterdir() if path.suffix in _KINDS}
    paths |= {f"art/{path.relative_to(art).as_posix()}": path for path in drawings}
    paths |= {f"fonts/{face.name.lower()}.ttf": own_file(face) for face in FontFace}
    return {name: (path, _KINDS[path.suffix]) for name, path in paths.items()}
