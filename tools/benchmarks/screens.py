"""Every frame from the title through the first eight turns of each game, on a monitor and on a television."""

import gc
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from game.resources import ASSETS
from game.rules.protocol import TurnBegan
from game.ui.shapes import opaque_surface
from tools.benchmarks.figure import Figure, at_most
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt

Readings = dict[str, float]

_MONITOR, _TELEVISION = (1920, 1080), (3840, 2160)
_TURNS = 8
_BARE_FRAMES = 300
_TIMES_BARE = 1.8


def measure() -> list[Figure]:
    return [figure for game in ("croquet", "clover") for figure in _figures(game)]


def _figures(game: str) -> Iterator[Figure]:
    for size, slowest in ((_MONITOR, 33), (_TELEVISION, 66)):
        found, case = _in_a_process(game, size), f"{game.title()} at {size[0]}x{size[1]}"
        p99, bare = found["p99"], found["bare"]
        name = f"{case}: 99th-percentile frame of {found['frames']:,} (CPU {found['cpu_p99']:.1f} ms)"
        if size == _MONITOR:
            yield at_most(name, p99, 8, "ms", bare)
        else:
            yield Figure(name, p99, "ms", bare, f"at most {_TIMES_BARE}x", p99 <= _TIMES_BARE * bare)
        yield at_most(f"{case}: slowest frame (CPU {found['cpu_worst']:.0f} ms)", found["worst"], slowest, "ms")
        yield at_most(f"{case}: most memory", found["memory"], 400, "MB")


def _in_a_process(game: str, size: tuple[int, int]) -> Readings:
    env = os.environ | {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", __name__, game, *map(str, size)]
    found: Readings = json.loads(subprocess.check_output(command, cwd=ASSETS.parent, env=env).splitlines()[-1])
    return found


class Watch:
    """Times every frame that has something to draw, from its input to its flip."""

    def __init__(self, rig: Rig) -> None:
        self.wall: list[float] = []
        self.cpu: list[float] = []
        self.busy: list[bool] = []
        self.memory = 0.0
        self.in_real_time = True
        self._rig, self._frame, self._process = rig, rig.app.frame, psutil.Process()
        rig.app.frame = self._timed  # type: ignore[method-assign]

    def p99(self, times: list[float]) -> float:
        """With and without the many short frames of slow painting, whichever is worse."""
        return max(_p99(times), _p99([each for each, busy in zip(times, self.busy, strict=True) if not busy]))

    def _timed(self, seconds: float) -> bool:
        stage = self._rig.stage
        if stage.is_busy and self.wall:  # The game's own loop does not rest then.
            seconds = min(seconds, self.wall[-1] / 1000)
        began, cpu = time.perf_counter(), time.thread_time()
        drawn = self._frame(seconds)
        taken = time.perf_counter() - began
        if drawn:
            self.wall.append(1000 * taken)
            self.cpu.append(1000 * (time.thread_time() - cpu))
            self.busy.append(stage.is_busy)
            self.memory = max(self.memory, self._process.memory_info().rss / 1e6)
        if self.in_real_time and not stage.is_busy:
            time.sleep(max(0, seconds - taken))
        return drawn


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


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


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
    p99, cpu_p99, bare_p99 = watch.p99(watch.wall), watch.p99(watch.cpu), _p99(bare)
    slowest = {"worst": max(watch.wall), "cpu_worst": max(watch.cpu)}
    return {
        "frames": len(watch.wall),
        "p99": p99,
        "cpu_p99": cpu_p99,
        "bare": bare_p99,
        "memory": watch.memory,
    } | slowest


if __name__ == "__main__":
    secrets.randbits = Random(1).getrandbits  # type: ignore[assignment]  # The same match behind the title.
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Rig(Path(home), (int(sys.argv[2]), int(sys.argv[3])))) as opened,
    ):
        print(json.dumps(_readings(opened, sys.argv[1])))
