"""What the benchmarks of a real window share: a timer of frames, and a process of their own."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from statistics import quantiles
from typing import Any, NamedTuple

import psutil

from game.resources import ASSETS
from tools.puppet.rig import Rig

Readings = dict[str, float]

SOFTWARE_ONLY = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
_PROCESS = psutil.Process()


class TimedFrame(NamedTuple):
    """From its input to its flip, in milliseconds."""

    wall: float
    cpu: float
    game_time: float
    drawn: bool

    def wait_out(self) -> None:
        """Keeps the game to real time."""
        time.sleep(max(0, self.game_time - self.wall) / 1000)


class FrameTimer:
    """Hands each of a rig's frames to `note`, until it is stopped. `pace` may alter the seconds that one covers."""

    def __init__(
        self,
        rig: Rig,
        note: Callable[[TimedFrame], None],
        pace: Callable[[float], float] = lambda seconds: seconds,
        cpu_clock: Callable[[], float] = time.thread_time,
    ) -> None:
        self._app, self._frame = rig.app, rig.app.frame
        self._note, self._pace, self._cpu_clock = note, pace, cpu_clock
        rig.app.frame = self._timed  # type: ignore[method-assign]

    def stop(self) -> None:
        self._app.frame = self._frame  # type: ignore[method-assign]

    def _timed(self, seconds: float) -> bool:
        seconds = self._pace(seconds)
        began, cpu_began = time.perf_counter(), self._cpu_clock()
        drawn = self._frame(seconds)
        wall, cpu = time.perf_counter() - began, self._cpu_clock() - cpu_began
        self._note(TimedFrame(1000 * wall, 1000 * cpu, 1000 * seconds, drawn))
        return drawn


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def megabytes() -> float:
    resident: int = _PROCESS.memory_info().rss
    return resident / 1e6


def in_a_process(module: str, *arguments: str, env: Mapping[str, str] = {}) -> dict[str, Any]:
    """Runs a module whose last line of output is its readings, as JSON."""
    command = [sys.executable, "-m", module, *arguments]
    output = subprocess.check_output(command, cwd=ASSETS.parent, env={**os.environ, **env})
    readings: dict[str, Any] = json.loads(output.splitlines()[-1])
    return readings
