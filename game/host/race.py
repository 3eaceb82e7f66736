"""Judges the race for the beer. Each device times its own player, so that lag decides nothing."""

from collections.abc import Mapping
from random import Random

from game.rules.chance import one_of
from game.rules.protocol import Seat
from game.wire.messages import TICKS_A_SECOND, BeerRace

_DELAY = (2.6, 4.6)
_PATIENCE = 3.0
_VERDICT = 1.3
WAY_BACK = 2.5
"""The lag that is allowed for a runner whose line is cut, or has only just been made anew."""
_REACTIONS = {"expert": (0.22, 0.38), "hard": (0.26, 0.46), "normal": (0.36, 0.7)}
_SLOW_REACTION = (0.5, 1.1)


class Starter:
    def __init__(
        self, runners: Mapping[Seat, str | None], chance: Random, unready: Mapping[Seat, int | None] | None = None
    ) -> None:
        """`runners` has each bot's level, and None for a person. Times are in seconds.

        `unready` has those who are first asked whether they are ready, with the ticks that each is waited for, or None.
        """
        self.unready = dict(unready or {})
        self.loser: Seat | None = None
        self._runners, self._chance = runners, chance
        self.start_again()

    def start_again(self) -> None:
        """After a pause, so that nobody can wait out the call."""
        if self.loser is None:
            self._ticks, self._call = 0, round(self._between(_DELAY) * TICKS_A_SECOND)
            self._times = {
                seat: self._between(_REACTIONS.get(level, _SLOW_REACTION))
                for seat, level in self._runners.items()
                if level
            }
            self._false_start, self._closes = False, 0.0

    @property
    def over(self) -> bool:
        return self.loser is not None and self._since_the_call >= self._closes

    @property
    def shown(self) -> BeerRace:
        now = self._since_the_call if self.loser is None else self._closes - _VERDICT
        safe = tuple(seat for seat, time in self._times.items() if time <= now and seat != self.loser)
        return BeerRace(tuple(self._runners), now >= 0, safe, self.loser, self._false_start, tuple(self.unready))

    def awaits(self, seat: Seat) -> bool:
        return self.loser is None and not self.unready and seat in self._runners and seat not in self._times

    def ready(self, seat: Seat) -> None:
        del self.unready[seat]

    def press(self, seat: Seat, milliseconds: int | None, lag: float) -> None:
        """A time that the link's round trip rules out is not believed."""
        now = self._since_the_call
        if milliseconds is None or now < 0:
            self._false_start = True
            self._lose(seat)
        else:
            self._times[seat] = max(0, now - lag, min(now, max(0, min(milliseconds, 60_000)) / 1000))

    def tick(self, lags: Mapping[Seat, float]) -> None:
        if self.unready:
            self.unready = {seat: left and left - 1 for seat, left in self.unready.items() if left is None or left > 1}
            return
        self._ticks += 1
        now = self._since_the_call
        if self.loser is not None or now < 0:
            return
        # The best time that a runner who has not been heard from can still have.
        silent = {seat: now - lags.get(seat, WAY_BACK) for seat in self._runners if seat not in self._times}
        times = self._times | silent
        slowest, next_slowest, *_rest = sorted(times, key=times.__getitem__, reverse=True)
        if len(silent) > 1:
            if min(silent.values()) >= _PATIENCE:
                self._lose(one_of(list(silent), self._chance))
        elif (slowest in silent or not silent) and times[next_slowest] <= now:
            self._lose(slowest)

    @property
    def _since_the_call(self) -> float:
        return (self._ticks - self._call) / TICKS_A_SECOND

    def _lose(self, seat: Seat) -> None:
        self.loser, self._closes = seat, self._since_the_call + _VERDICT

    def _between(self, seconds: tuple[float, float]) -> float:
        return seconds[0] + (seconds[1] - seconds[0]) * self._chance.random()
