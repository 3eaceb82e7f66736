"""Swapping gardens: Share, and what is dropped on the window."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.gardens.starter import write_starter
from game.scenes.dialogs.dropped_garden import DroppedGarden
from game.scenes.dialogs.garden_sheet import GardenSheet
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig


def drop(rig: Rig, *paths: Path) -> None:
    """All at once. Waits until a garden has been checked."""
    for path in paths:
        rig.post(pygame.DROPFILE, file=str(path))
    rig.frame()
    rig.until(lambda: not isinstance(rig.top, DroppedGarden) or rig.top.is_ready)


def swap_gardens(rig: Rig) -> Iterator[str]:
    mouse = Mouse(rig)
    mouse.press("play-croquet")
    mouse.press("garden")
    rig.until(lambda: rig.top.work_ahead() or any(widget.key == "share" for widget in rig.top.focus.widgets))
    mouse.press("share")
    yield _settled(rig, "share")
    rig.stage.unwind(1)
    with tempfile.TemporaryDirectory() as folder:
        drop(rig, garden := write_starter(Path(folder) / "Rosenhaven.tmx"))
        yield _settled(rig, "dropped")
        mouse.press("ok")
        (torn := garden.with_suffix(".zip")).write_bytes(b"PK")
        drop(rig, torn)
        yield _settled(rig, "dropped-damaged")


def _settled(rig: Rig, name: str) -> str:
    sheet = rig.top
    assert isinstance(sheet, GardenSheet)
    rig.until(lambda: sheet.follow_up() and sheet.work_ahead())
    rig.wait(0.4)
    return name
