"""The name, icon and version by which a desktop knows the program."""

import io
import shutil
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game import __version__
from game.resources import ASSETS
from tools.bundle import HERE, PROGRAM, TITLE

_ICON_SIZES = (256, 128, 64, 48, 32, 24, 16)
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def add_entry(folder: Path) -> None:
    """For Linux."""
    icon(_ICON_SIZES[0]).save(folder / f"{PROGRAM}.png")
    for name in (f"{PROGRAM}.desktop", "add-to-menu"):
        shutil.copyfile(HERE / name, folder / name)
        (folder / name).chmod(0o755)


def windows_marks(work: Path) -> dict[str, Any]:
    """As arguments for PyInstaller's `EXE`."""
    from PyInstaller.utils.win32 import versioninfo as info

    largest, *smaller = map(icon, _ICON_SIZES)
    largest.save(work / "icon.ico", sizes=[(size, size) for size in _ICON_SIZES], append_images=smaller)
    numbers = (*(int(part) for part in __version__.split(".")), 0)
    words = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "OriginalFilename": f"{PROGRAM}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    table = info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])])]
    return {"icon": str(work / "icon.ico"), "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)}


def icon(size: int) -> Image.Image:
    drawn = pygame.image.load_sized_svg(io.BytesIO((ASSETS / "art" / "icon.svg").read_bytes()), (size, size))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
