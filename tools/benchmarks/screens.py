"""Every frame from the title through the first eight turns of each game, on a monitor and on a television."""

import gc
import json
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from game.rules.protocol import TurnBegan
from game.ui.shapes import opaque_surface
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.frames import SOFTWARE_ONLY, FrameTimer, Readings, TimedFrame, in_a_process, megabytes, p99
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt

_MONITOR, _TELEVISION = (1920, 1080), (3840, 2160)
_TURNS = 8
_BARE_FRAMES = 300
_TIMES_BARE = 1.8


def measure() -> list[Figure]:
    return [figure for game in ("croquet", "clover") for figure in _figures(game)]


def _figures(game: str) -> Iterator[Figure]:
    for size, slowest in ((_MONITOR, 33), (_TELEVISION, 66)):
        found = in_a_process(__name__, game, *map(str, size), env=SOFTWARE_ONLY)
        case = f"{game.title()} at {size[0]}x{size[1]}"
        slow, bare = found["p99"], found["bare"]
        name = f"{case}: 99th-percentile frame of {found['frames']:,} (CPU {found['cpu_p99']:.1f} ms)"
        if size == _MONITOR:
            yield at_most(name, slow, 8, "ms", bare)
        else:
            yield Figure(name, slow, "ms", bare, f"at most {_TIMES_BARE}x", slow <= _TIMES_BARE * bare)
        yield at_most(f"{case}: slowest frame (CPU {found['cpu_worst']:.0f} ms)", found["worst"], slowest, "ms")
        yield at_most(f"{case}: most memory", found["memory"], 400, "MB")


class Watch:
    """Times every frame that has something to draw, from its input to its flip."""

    def __init__(self, rig: Rig) -> None:
        self._wall: list[float] = []
        self._cpu: list[float] = []
        self._busy: list[bool] = []
        self._memory = 0.0
        self.in_real_time = True
        self._stage = rig.stage
        self.timer = FrameTimer(rig, self._note, self._pace)

    def readings(self) -> Readings:
        return {
            "frames": len(self._wall),
            "p99": self._p99(self._wall),
            "cpu_p99": self._p99(self._cpu),
            "worst": max(self._wall),
            "cpu_worst": max(self._cpu),
            "memory": self._memory,
        }

    def _p99(self, times: list[float]) -> float:
        """With and without the many short frames of slow painting, whichever is worse."""
        return max(p99(times), p99([each for each, busy in zip(times, self._busy, strict=True) if not busy]))

    def _pace(self, seconds: float) -> float:
        """The game's own loop does not rest while the stage is busy."""
        return min(seconds, self._wall[-1] / 1000) if self._stage.is_busy and self._wall else seconds

    def _note(self, frame: TimedFrame) -> None:
        if frame.drawn:
            self._wall.append(frame.wall)
            self._cpu.append(frame.cpu)
            self._busy.append(self._stage.is_busy)
            self._memory = max(self._memory, megabytes())
        if self.in_real_time and not self._stage.is_busy:
            frame.wait_out()


def play(rig: Rig, watch: Watch, game: str) -> None:
    """The menus run in real time, since sound is made and maps are read beside their frames."""
    mouse = Mouse(rig)
    rig.until(lambda: getattr(rig.top, "shows_garden", False))
    rig.wait(3)
    mouse.press(f"play-{game}")
    rig.until(lambda: getattr(rig.top, "is_complete", True))
    rig.wait(1)
    watch.in_real_time = False
    rig.sit_down(dealt(game, [None, "normal", "normal", "normal"], 1))
    told = rig.display.timeline.told
    People(rig, mouse).play_until(lambda: sum(isinstance(event, TurnBegan) for event in told) > _TURNS)


def _bare_frames(rig: Rig) -> list[float]:
    picture, window, taken = opaque_surface(rig.screen.size), rig.app.window.native, []
    picture.fill("darkgreen")
    for _ in range(_BARE_FRAMES):
        began = time.perf_counter()
        window.get_surface().blit(picture)
        window.flip()
        taken.append(1000 * (time.perf_counter() - began))
    return taken


def _readings(rig: Rig, game: str) -> Readings:
    bare = _bare_frames(rig)
    rig.frame()  # The first frame is what the part `start` measures.
    gc.freeze()  # As the game's own loop does.
    rig.stage.speaker.start()
    play(rig, watch := Watch(rig), game)
    bare += _bare_frames(rig)
    return watch.readings() | {"bare": p99(bare)}


if __name__ == "__main__":
    secrets.randbits = Random(1).getrandbits  # type: ignore[assignment]  # The same match behind the title.
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Rig(Path(home), (int(sys.argv[2]), int(sys.argv[3])))) as opened,
    ):
        print(json.dumps(_readings(opened, sys.argv[1])))
