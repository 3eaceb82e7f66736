"""The start, the frames, the rest and the memory of the real window, at 1920 by 1080."""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import fmean, median

from game.resources import ASSETS
from tools.benchmarks.figure import Figure, at_most

_FRAME = 1000 / 60
_STARTS = 11
_BARE_WINDOW = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1600, 900))
window.get_surface().fill("darkgreen")
window.flip()
os._exit(0)
"""
_TITLE = """
import os
from game.cli import main
from game.ui.window import GameWindow
GameWindow.draw = lambda window, draw=GameWindow.draw: (draw(window), os._exit(0))
main([])
"""


def measure_start() -> list[Figure]:
    runs = [(_seconds_to_run(_TITLE), _seconds_to_run(_BARE_WINDOW)) for _ in range(_STARTS)]
    ours, bare = map(median, zip(*runs, strict=True))
    return [Figure("process start to first title frame", ours, "s", bare, "at most 2.5x", ours <= 2.5 * bare)]


def measure_frames() -> list[Figure]:
    found = _probe("frames")
    return [
        at_most(f"99th-percentile frame of {found['frames']:,}, five hard bots", found["p99"], 8, "ms", _FRAME),
        at_most("slowest frame of that game", found["worst"], 33, "ms", _FRAME),
    ]


def measure_rest() -> list[Figure]:
    return [at_most("CPU at the table after ten seconds without input", _probe("idle")["cpu"], 3, "%", 100)]


def measure_memory() -> list[Figure]:
    after = _probe("memory")
    # The window's size comes round every four games.
    middle, late = (fmean(after[str(number)] for number in range(first, first + 4)) for first in (9, 17))
    return [
        *(at_most(f"memory after game {number}", after[number], 250, "MB") for number in ("1", "20")),
        at_most("memory's growth from games 9-12 to games 17-20", late - middle, 5, "MB"),
    ]


def measure_largest() -> list[Figure]:
    found = _probe("largest")
    return [
        at_most("largest garden: from its file to its first frame", found["loading"], 1.2, "s"),
        at_most("largest garden: 99th-percentile frame", found["p99"], round(_FRAME, 1), "ms", _FRAME),
        at_most("largest garden: memory", found["memory"], 400, "MB"),
    ]


def _probe(name: str) -> dict[str, float]:
    readings: dict[str, float] = json.loads(run_python("-m", "tools.benchmarks.probes", name).splitlines()[-1])
    return readings


def _seconds_to_run(script: str) -> float:
    began = time.perf_counter()
    run_python("-c", script)
    return time.perf_counter() - began


def run_python(*arguments: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"CROQUET_CLOVER_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's second start finds its modules compiled.
        return subprocess.check_output([sys.executable, *arguments], cwd=ASSETS.parent, env=env, text=True)
