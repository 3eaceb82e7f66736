"""The two processes that time phones at a real window, in real time. The window's prints one line of JSON."""

import gc
import json
import math
import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import pygame

from game.net.notes import Tap, VisitorNote
from game.net.page.phone import GuestPhone
from tools.puppet.phone import Phone
from tools.puppet.rig import Rig, dealt

_WARMING_SECONDS = 6
"""For the deal, and for the phones' process to start."""
_SECONDS_BETWEEN_TAPS = 0.15


def open_to_phones(rig: Rig, levels: Sequence[str | None], seed: int) -> str:
    """Deals Croquet with every person's seat free for a phone, and returns the invitation."""
    rig.app.reception.close(wait=True)
    rig.sit_down(dealt("croquet", levels, seed, open_hands=False))
    venue = rig.table.venue
    assert venue and rig.app.reception.open(venue) is None
    gathering = rig.app.reception.gathering
    assert gathering
    for member in venue.party.members:
        if not member.bot:
            gathering.guests.give(member.name)
    rig.frame()
    return gathering.invitations[0]


def tap_until_closed(url: str, count: int) -> None:
    """Each tap carries the time at which it is sent, where a race would have its own."""
    phones, random, tapped = [Phone(url).join() for _ in range(count)], Random(1), dict[Phone, float]()
    while all(phone.connected for phone in phones):
        for phone in phones:
            phone.read(0.002)
            if time.monotonic() - tapped.get(phone, 0) > _SECONDS_BETWEEN_TAPS and (key := phone.random_key(random)):
                tapped[phone] = time.monotonic()
                phone.send(Tap(phone.page.question, key, int(1000 * tapped[phone])))


class _Stopwatch:
    def __init__(self, rig: Rig) -> None:
        self._app, self._sent = rig.app, list[int]()
        self._times = defaultdict[str, list[float]](list)
        self._began = 0.0, 0.0
        _follow(GuestPhone, "hear", self._heard)
        _follow(rig.app.window, "draw", self._flipped)
        _follow(rig.app.window, "frame", self._ended)

    def run(self, seconds: float) -> dict[str, list[float]]:
        """As the game's own loop does. Returns milliseconds."""
        self._times.clear()
        clock, end = pygame.Clock(), time.monotonic() + seconds
        while time.monotonic() < end:
            passed = clock.tick(self._app.window.frame_rate) / 1000
            self._began = time.perf_counter(), time.thread_time()
            self._app.frame(passed)
            self._times["pages"].append(1000 * (time.thread_time() - self._began[1]))
        return self._times

    def _heard(self, _attendant: GuestPhone, note: VisitorNote) -> None:
        if isinstance(note, Tap) and note.milliseconds:
            self._sent.append(note.milliseconds)

    def _flipped(self) -> None:
        self._times["p99"].append(1000 * (time.perf_counter() - self._began[0]))
        self._times["cpu"].append(1000 * (time.thread_time() - self._began[1]))
        self._note_delays()

    def _ended(self, _seconds: float) -> None:
        """A tap that changes nothing on the screen has no flip."""
        self._note_delays()
        self._began = time.perf_counter(), time.thread_time()

    def _note_delays(self) -> None:
        self._times["delay"] += [1000 * time.monotonic() - sent for sent in self._sent]
        self._sent.clear()


def _follow(owner: object, method: str, then: Callable[..., None]) -> None:
    first = getattr(owner, method)

    def both(*arguments: object) -> object:
        result = first(*arguments)
        then(*arguments)
        return result

    setattr(owner, method, both)


def time_the_window(phones: int, seconds: int) -> dict[str, float]:
    with TemporaryDirectory() as home, closing(Rig(Path(home), (1920, 1080), beer_race=False)) as rig:
        gc.freeze()
        watch = _Stopwatch(rig)
        if phones:
            url = open_to_phones(rig, [None] * phones, 1)
            subprocess.Popen([sys.executable, "-m", "tools.benchmarks.phone_probes", "tap", url, str(phones)])
        else:
            rig.sit_down(dealt("croquet", ["normal"] * 6, 1))
        watch.run(_WARMING_SECONDS)
        times = watch.run(seconds)
    slow = {name: quantiles(each, n=100, method="inclusive")[-1] for name, each in times.items() if len(each) > 1}
    return {"delay": math.inf, **slow, "taps": len(times["delay"])}


if __name__ == "__main__":
    if sys.argv[1] == "tap":
        tap_until_closed(sys.argv[2], int(sys.argv[3]))
    else:
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        print(json.dumps(time_the_window(int(sys.argv[2]), int(sys.argv[3]))))
