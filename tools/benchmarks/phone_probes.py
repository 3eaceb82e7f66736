"""The two processes that time phones at a real window, in real time. The window's prints one line of JSON."""

import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import pygame

from game.net.notes import Note, Tap
from game.net.page.phone import Phone as Attendant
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
        self.frames: list[float] = []
        self.cpu: list[float] = []
        self.pages: list[float] = []
        """The CPU time that follows each frame."""
        self.delays: list[float] = []
        self._app, self._frame, self._sent = rig.app, rig.app.window.frame, list[int]()
        self._flipped = 0.0
        hear = Attendant.hear

        def note_the_time(attendant: Attendant, note: Note) -> None:
            if isinstance(note, Tap) and note.milliseconds:
                self._sent.append(note.milliseconds)
            hear(attendant, note)

        Attendant.hear = note_the_time  # type: ignore[method-assign, assignment]
        rig.app.window.frame = self._to_the_flip  # type: ignore[method-assign]

    def run(self, seconds: float) -> None:
        """As the game's own loop does."""
        self.frames, self.cpu, self.pages, self.delays = [], [], [], []
        clock, end = pygame.Clock(), time.monotonic() + seconds
        while time.monotonic() < end:
            self._app.frame(clock.tick(self._app.window.frame_rate) / 1000)
            self.pages.append(1000 * (time.thread_time() - self._flipped))

    def _to_the_flip(self, seconds: float) -> bool:
        began, cpu = time.perf_counter(), time.thread_time()
        if drawn := self._frame(seconds):
            self.frames.append(1000 * (time.perf_counter() - began))
            self.cpu.append(1000 * (time.thread_time() - cpu))
        self._flipped = time.thread_time()
        self.delays += [1000 * time.monotonic() - sent for sent in self._sent]
        self._sent.clear()
        return drawn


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
        watch.run(seconds)
    times = {"p99": watch.frames, "cpu": watch.cpu, "pages": watch.pages, "delay": watch.delays}
    return {name: quantiles(each, n=100, method="inclusive")[-1] for name, each in times.items() if each} | {
        "taps": len(watch.delays)
    }


if __name__ == "__main__":
    if sys.argv[1] == "tap":
        tap_until_closed(sys.argv[2], int(sys.argv[3]))
    else:
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        print(json.dumps(time_the_window(int(sys.argv[2]), int(sys.argv[3]))))
