"""Phones at the window's table, on loopback: their delay, their cost to the frames, their first load and their pace."""

import json
import re
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from game.net import limits
from game.net.files import served_files
from game.ui.clock import TICKS_A_SECOND
from tools.benchmarks import pace, pace_wins
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.phone_probes import open_to_phones
from tools.benchmarks.window import run_python
from tools.puppet.phone import Phone
from tools.puppet.phone_player import PhonePlayer
from tools.puppet.rig import Rig, go_headless


def measure(seconds: int, seeds: int) -> list[Figure]:
    return [*(_frames(seconds) if seconds else ()), *(Figure(*row) for row in _last_line(__name__, seeds))]


def _frames(seconds: int) -> list[Figure]:
    none, six = (_last_line("tools.benchmarks.phone_probes", "window", phones, seconds) for phones in (0, 6))
    return [
        at_most(f"from a tap's message to the frame, 99th percentile of {six['taps']}", six["delay"], 50, "ms"),
        *(
            Figure(name, six[kind], "ms", none[kind], "at most 1.15x", six[kind] <= 1.15 * none[kind])
            for kind, name in [("p99", "99th-percentile frame with six phones"), ("cpu", "the same in CPU time")]
        ),
        at_most("making their pages after a frame, 99th percentile in CPU time", six["pages"], 8, "ms"),
    ]


def _last_line(module: str, *arguments: object) -> Any:
    return json.loads(run_python("-m", module, *map(str, arguments)).splitlines()[-1])


def _first_load(rig: Rig) -> Figure:
    """More than a browser asks for: every file that is served, and every picture that is named up to the table."""
    url = open_to_phones(rig, [None, "normal", "normal", "normal"], 1)
    phone = Phone(url, rig.frame).join()
    phone.until(lambda: phone.page.wanted)
    phone.cut()
    heard = b"".join(phone.replies)
    pictures = {f"{url}/pictures/{name}" for name in re.findall(r'"([^"]+\.webp)"', heard.decode())}
    files = {urljoin(url, f"files/{name}") for name in served_files()}
    fetch = build_opener(ProxyHandler({})).open
    size = len(heard) + sum(len(fetch(each).read()) for each in pictures | files)
    return at_most("the page's first load", size / 1e6, 1, "MB")


def _pace(rig: Rig, seeds: int) -> list[Figure]:
    limits.NOTES_A_SECOND = 1_000_000  # The game's time runs far ahead of the clock's.
    tally = pace.Demands()
    for seed in range(seeds):
        url = open_to_phones(rig, [None] * 4, seed)
        players = [PhonePlayer(Phone(url, rig.frame).join(), lambda: rig.host, patient=True) for _ in range(4)]
        with pace.counting(rig, seed, range(4), tally):
            while not (rig.host.director.ended and rig.display.at_rest):
                for player in players:
                    player.act(pace_wins.QUEUED)
                rig.frame()
        for player in players:
            player.phone.cut()
    return [
        at_most("Four phones: curtains", tally.curtains / tally.turns, 0, "a turn"),
        at_most("Four phones: a turn", tally.ticks / tally.turns / TICKS_A_SECOND, 7.5, "s"),
    ]


if __name__ == "__main__":
    go_headless()
    with TemporaryDirectory() as home, closing(Rig(Path(home))) as rig:
        rig.app.window.draw = lambda: None  # type: ignore[method-assign]
        print(json.dumps([_first_load(rig), *(_pace(rig, seeds) if (seeds := int(sys.argv[1])) else ())]))
