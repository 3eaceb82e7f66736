"""The garden picker with eight of the largest gardens, at 1920 by 1080."""

import gc
import json
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.scenes.dialogs.gardens import GardenPicker
from game.storage.folders import gardens_folder
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.frames import FrameTimer, Readings, TimedFrame, in_a_process, megabytes
from tools.benchmarks.largest import write_largest_garden
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig

_GARDENS = 8


def measure_picker() -> Iterator[Figure]:
    found = in_a_process(__name__)
    yield at_most(f"picker, eight 128 x 128 gardens: slowest of {found['frames']} frames", found["worst"], 50, "ms")
    yield at_most("picker, eight 128 x 128 gardens: most memory", found["memory"], 250, "MB")


def _probe(rig: Rig) -> Readings:
    """From the press that opens the picker, over both pages and every large garden, to the choice of one."""
    paths, mouse = _write_gardens(gardens_folder(rig.app.scribe.home)), Mouse(rig)
    mouse.press("play-croquet")
    rig.wait(1)
    milliseconds: list[float] = []
    memory: list[float] = []

    def note(frame: TimedFrame) -> None:
        milliseconds.append(frame.wall)
        memory.append(megabytes())
        frame.wait_out()

    FrameTimer(rig, note)
    mouse.press("garden")
    picker = rig.top
    assert isinstance(picker, GardenPicker)
    rig.until(lambda: picker.is_complete)
    for path in paths:
        while all(widget.key != str(path) for widget in picker.focus.widgets):
            mouse.press("page")
        mouse.move(rig.widget(str(path)).rect.center)
        rig.wait(0.1)
        rig.until(lambda: picker.is_complete)
    mouse.press(str(paths[-1]))
    rig.wait(0.5)
    return {"worst": max(milliseconds), "frames": len(milliseconds), "memory": max(memory)}


def _write_gardens(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    return [write_largest_garden(folder).rename(folder / f"largest-{number}.tmx") for number in range(_GARDENS)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home), (1920, 1080))) as window:
        gc.freeze()  # As the game's own loop does.
        print(json.dumps(_probe(window)))
