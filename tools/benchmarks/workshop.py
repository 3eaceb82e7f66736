"""Painting in the real workshop at 1920 by 1080, in a usual garden and in the largest."""

import gc
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from math import sin
from pathlib import Path

from game.resources import MAPS
from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.workshop.entrance import open_workshop
from game.scenes.workshop.scene import Workshop
from game.ui.chores import finish
from game.workshop.opening import open_draft
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.frames import SOFTWARE_ONLY, Readings, in_a_process
from tools.benchmarks.largest import write_largest_garden
from tools.benchmarks.screens import Watch
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig

_FRAME = round(1000 / 60, 1)
_GARDENS = {"usual": "the lily pond", "largest": "128 x 128"}
_STROKES = (("hedge", "small"), ("water", "large"), ("lawn", "large"))
_MOVES = 120
"""Of the mouse in a stroke, one in each frame. It crosses the lawn about twice."""


def measure() -> Iterator[Figure]:
    for garden, name in _GARDENS.items():
        doings = in_a_process(__name__, garden, env=SOFTWARE_ONLY)
        for doing, found in doings.items():
            case = f"workshop, {name}, {doing}"
            yield at_most(f"{case}: 99th-percentile frame of {found['frames']:,}", found["p99"], _FRAME, "ms")
            yield at_most(f"{case}: the same in CPU time", found["cpu_p99"], _FRAME, "ms")
            yield at_most(f"{case}: slowest frame", found["worst"], _FRAME, "ms")
            yield at_most(f"{case}: the same in CPU time", found["cpu_worst"], _FRAME, "ms")
            yield at_most(f"{case}: CPU time until all is in its real look", found["settling"], 1, "s")
        yield at_most(f"workshop, {name}: most memory", max(each["memory"] for each in doings.values()), 250, "MB")


class _Gardener:
    def __init__(self, rig: Rig, path: Path) -> None:
        self._rig, self._mouse = rig, Mouse(rig)
        self._mouse.press("play-croquet")
        self._mouse.press("garden")
        picker = rig.top
        assert isinstance(picker, GardenPicker)
        open_workshop(picker, open_draft(path).draft)
        assert isinstance(rig.top, Workshop)
        self._workshop = rig.top
        self._settling: list[float] = []
        finish(self._workshop.view.work_ahead)
        rig.finish_preparing()
        rig.wait(1)

    def watched(self, do: Callable[[], None]) -> Readings:
        watch, self._settling = Watch(self._rig), []
        do()
        watch.timer.stop()
        return watch.readings() | {"settling": max(self._settling)}

    def paint(self) -> None:
        for number, (tool, brush) in enumerate(_STROKES):
            self._mouse.press(f"tool-{tool}")
            self._mouse.press(f"brush-{brush}")
            self._drag(number)

    def look_about(self) -> None:
        for key in ("theme", "zoom-in", "zoom-in", "zoom-out", "zoom-out"):
            self._mouse.press(key)
            self._settle()
            self._rig.wait(0.3)

    def _drag(self, number: int) -> None:
        before, viewport = self._workshop.bench.draft, self._workshop.view.viewport
        width, height = before.size
        for move in range(_MOVES):
            x, y = 0.5 + 0.4 * sin(move / 20 + number), 0.5 + 0.4 * sin(move / 13 + 2 * number)
            self._mouse.move(viewport.at((x * width, y * height)))
            if not move:
                self._mouse.button(True)
            self._rig.frame()
        self._mouse.button(False)
        assert self._workshop.bench.draft != before, "the brush painted nothing"
        self._settle()

    def _settle(self) -> None:
        began = time.thread_time()
        self._rig.frame()
        while not self._workshop.view.is_settled:
            self._rig.frame()
        self._settling.append(time.thread_time() - began)


def _readings(rig: Rig, garden: str) -> dict[str, Readings]:
    path = write_largest_garden(rig.app.scribe.home) if garden == "largest" else MAPS / "lily-pond.tmx"
    gc.freeze()  # As the game's own loop does.
    gardener = _Gardener(rig, path)
    return {"painting": gardener.watched(gardener.paint), "themes and zooms": gardener.watched(gardener.look_about)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home), (1920, 1080))) as window:
        print(json.dumps(_readings(window, sys.argv[1])))
