"""The measurements that need a process of their own. Each prints its readings as one line of JSON."""

import gc
import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.match.worker import WorkerThinker
from game.scenes import launch
from game.scenes.play.results import Results
from tools.benchmarks.frames import FrameTimer, Readings, TimedFrame, megabytes, p99
from tools.benchmarks.largest import write_largest_garden
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt

_SIZES = ((1280, 720), (1600, 900), (960, 540), (1920, 1080))


def frames(rig: Rig) -> Readings:
    rig.sit_down(dealt("croquet", [None, *["hard"] * 5], 1))
    return _timed_frames(rig, lambda: isinstance(rig.top, Results))


def largest(rig: Rig) -> Readings:
    path = write_largest_garden(rig.app.scribe.home)
    began = time.perf_counter()
    rig.sit_down(dealt("croquet", [None, "normal", "normal", "normal"], 1, str(path)))
    rig.finish_preparing()
    rig.frame()
    loading = time.perf_counter() - began
    return _timed_frames(rig, lambda: rig.match.state.turns > 40) | {"loading": loading, "memory": megabytes()}


def idle(rig: Rig) -> Readings:
    """In the game's own loop, with its sound."""
    rig.sit_down(dealt("croquet", [None, "normal", "normal", "normal"], 1))
    began = time.perf_counter()
    readings: list[tuple[float, float]] = []
    frame = rig.app.frame

    def watch(seconds: float) -> bool:
        if time.perf_counter() - began > 10 * (len(readings) + 1):
            readings.append((time.process_time(), time.perf_counter()))
        if len(readings) == 2:
            rig.post(pygame.QUIT)
        return frame(seconds)

    rig.app.frame = watch  # type: ignore[method-assign]
    launch.run(rig.app, print)
    (cpu, wall), (later_cpu, later_wall) = readings
    return {"cpu": 100 * (later_cpu - cpu) / (later_wall - wall)}


def memory(rig: Rig) -> Readings:
    rig.app.change(speed="instant")
    rig.stage.speaker.start()
    readings = {}
    for number in range(1, 21):
        game, garden = ("clover" if number % 3 == 0 else "croquet"), ("lily-pond", "standard")[number % 2]
        rig.sit_down(dealt(game, [None, "normal", "normal", "easy"], number, garden))
        rig.finish_preparing()
        People(rig, Mouse(rig)).play_to_the_results()
        readings[str(number)] = megabytes()
        rig.resize(_SIZES[number % len(_SIZES)])
    return readings


def _timed_frames(rig: Rig, done: Callable[[], object]) -> Readings:
    """Every frame that is drawn, from its input to its flip. The frames follow each other without rest."""
    drawn: list[float] = []

    def note(frame: TimedFrame) -> None:
        if frame.drawn:
            drawn.append(frame.wall)
        else:
            time.sleep(0.001)

    FrameTimer(rig, note)
    People(rig, Mouse(rig)).play_until(done)
    return {"p99": p99(drawn), "worst": max(drawn), "frames": len(drawn)}


if __name__ == "__main__":
    probe = {each.__name__: each for each in (frames, largest, idle, memory)}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as home, closing(Rig(Path(home), (1920, 1080), thinker=WorkerThinker())) as rig:
        gc.freeze()  # As the game's own loop does.
        rig.wait(3)
        print(json.dumps(probe(rig)))
