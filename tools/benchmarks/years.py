"""The menus after years of play: the title, the list of matches and the statistics, with thousands of matches."""

import gc
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.match.match import Match
from game.match.record import Record
from game.match.replay import replay
from game.match.thinking import question_for
from game.rules.protocol import NOBODY, PASS, TABLE, Move
from game.storage import chronicle
from game.storage.results import Result, Scorecard, account_of
from game.storage.scribe import Scribe
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.frames import FrameTimer, Readings, TimedFrame, in_a_process, megabytes
from tools.benchmarks.picker import measure_picker
from tools.puppet.devices import Mouse
from tools.puppet.rig import Rig, dealt

Screens = dict[str, Readings]

_COUNTS = (2_000, 20_000)
_FEW = 100
"""The baseline: what the same screens cost with hardly anything to read."""
_ONE_UNFINISHED_IN = 10
_FRAME_LIMIT, _MEMORY_LIMIT = 50, 250


def measure() -> list[Figure]:
    (few,) = _starts(_FEW, 1)
    menus = [
        figure
        for count in _COUNTS
        for start, found in zip(("first start", "next start"), _starts(count, 2), strict=True)
        for figure in _figures(f"{count:,} matches, {start}", found, few)
    ]
    return [*menus, *measure_picker()]


def _starts(count: int, starts: int) -> list[Screens]:
    with tempfile.TemporaryDirectory() as home:
        _fill(Path(home), count)
        found = []
        for _ in range(starts):
            found.append(in_a_process(__name__, home))
            _chronicle(Path(home))
        return found


def _figures(case: str, found: Screens, few: Screens) -> Iterator[Figure]:
    for name, screen in found.items():
        words = f"{case}: slowest frame of {name} (ready in {screen['wait']:.2f} s; CPU at most {screen['cpu']:.0f} ms)"
        yield at_most(words, screen["worst"], _FRAME_LIMIT, "ms", few[name]["worst"])
    memory, least = (max(screen["memory"] for screen in each.values()) for each in (found, few))
    yield at_most(f"{case}: memory", memory, _MEMORY_LIMIT, "MB", least)


def _fill(home: Path, count: int) -> None:
    """With whole matches of both games as version 1.0 left them: each with its spare copy, and no index."""
    records = [msgspec.to_builtins(_played(game)) for game in ("croquet", "clover")]
    results = {}
    for folder in ("saves", "finished"):
        (home / folder).mkdir()
    for number in range(count):
        record, saved = records[number // _ONE_UNFINISHED_IN % 2], 1.6e9 + 3600 * number
        name = time.strftime("%Y%m%d-%H%M%S-000000", time.gmtime(saved))
        data = msgspec.json.encode(record | {"saved": saved, "turns": 60, "winner": 1})
        for ending in ("json", "json.bak"):
            (home / ("finished" if number % _ONE_UNFINISHED_IN else "saves") / f"{name}.{ending}").write_bytes(data)
        feats = {"hoops": 6, "croquets": 2, "hedges": 1} if record["game"] == "croquet" else {}
        scores = tuple(Scorecard(record["players"][seat], seat == number % 3, 15, feats) for seat in range(2))
        results[name] = Result(record["game"], scores)
    for ending in ("json", "json.bak"):
        (home / f"statistics.{ending}").write_bytes(msgspec.json.encode({"format": 1, "results": results}))


def _chronicle(home: Path) -> None:
    """As if the statistics had stayed open until every record was read."""
    accounts = {game: account_of(replay(_played(game))) for game in ("croquet", "clover")}
    results = msgspec.convert(json.loads((home / "statistics.json").read_bytes())["results"], dict[str, Result])
    marked = {name: replace(accounts[each.game], of_result=chronicle.mark(each)) for name, each in results.items()}
    chronicle.write(Scribe(home), marked)


@cache
def _played(game: str) -> Record:
    match = replay(dealt(game, [None, None, "normal", "normal"], 1))
    while not match.state.finished:
        match.submit(match.state.chance() if match.state.actor == TABLE else _move(match))
    return match.record


def _move(match: Match) -> Move:
    return PASS if match.state.actor == NOBODY else question_for(match, "normal").answer().move


class _Watch:
    """Times every frame, from its input to its flip."""

    def __init__(self, rig: Rig) -> None:
        self.screens: Screens = {}
        self._rig, self._worst, self._cpu = rig, 0.0, 0.0
        FrameTimer(rig, self._note, cpu_clock=time.process_time)

    def visit(self, screen: str, keys: list[str], ready: Callable[[], object]) -> None:
        self._worst, self._cpu, began = 0, 0, time.perf_counter()
        for key in keys:
            Mouse(self._rig).press(key)
        self._rig.until(ready, 3600)
        wait = time.perf_counter() - began
        self._rig.wait(0.5)
        self.screens[screen] = {"worst": self._worst, "cpu": self._cpu, "wait": wait, "memory": megabytes()}

    def _note(self, frame: TimedFrame) -> None:
        self._worst, self._cpu = max(self._worst, frame.wall), max(self._cpu, frame.cpu)
        frame.wait_out()


def _walk(rig: Rig) -> Screens:
    def offered(prefix: str) -> list[str]:
        return [widget.key for widget in rig.top.focus.widgets if widget.key.startswith(prefix)]

    rig.frame()  # The first frame is what the part `start` measures.
    gc.freeze()  # As the game's own loop does.
    watch = _Watch(rig)
    watch.visit("the title", [], lambda: rig.app.saves.shelf().matches)
    rig.wait(2)
    watch.visit("the Unfinished list", ["matches"], lambda: offered("open"))
    watch.visit("the Finished list", ["finished"], lambda: offered("open"))
    doomed = offered("delete")[0]
    watch.visit("a delete", [doomed, "yes"], lambda: offered("delete") and not offered(doomed))
    watch.visit("the title again", ["close"], lambda: offered("continue"))
    watch.visit("the statistics", ["statistics"], lambda: offered("overview"))
    watch.visit("its other pages", ["croquet", "trend", "rivals", "achievements", "gardens"], rig.top.work_ahead)
    return watch.screens


if __name__ == "__main__":
    with closing(Rig(Path(sys.argv[1]), (1920, 1080))) as window:
        print(json.dumps(_walk(window)))
