"""A leg of a ball's way, as a line through the garden and as a stretch of time."""

import math

from pygame import Vector2

from game.points import Point
from game.rules.croquet.compass import Field, neighbour
from game.rules.croquet.events import Rolled, Stop
from game.scenes.croquet.mallet import Stance
from game.ui.clock import between, hump, part

_DOWNSWING, _CONTACT = 0.07, 0.035
_FREEZE, _REBOUND = 0.085, 0.03
_SLOW_MOTION = 1.3
"""Seconds, like those above."""
_LAST_STRETCH = 1.6
"""The fields that pass in slow motion."""
_SHORT_OF = {Stop.BALL: 0.85, Stop.TREE: 0.6, Stop.POST: 0.55, Stop.PEG: 0.55, Stop.HOME: 0.55}
"""How many steps from its middle a ball touches what it hits."""


def resting_place(leg: Rolled) -> Point:
    """Against what it has hit, though for the rules the two share a field."""
    spots = leg.start, *leg.path
    if leg.stop is Stop.TREE or not leg.path:
        return spots[-1]
    return between(spots[-1], spots[-2], _SHORT_OF.get(leg.stop, 0))


class Journey:
    """Distances are in steps, and times in seconds from the start of the clip."""

    def __init__(self, leg: Rolled, start: Point, stance: Stance | None, slow: bool) -> None:
        self._spots: list[Field] = [leg.start, *leg.path]
        self.end = self._spots[-1]
        self._start, self._rest = start, resting_place(leg)
        if leg.stop is Stop.TREE:
            self._spots.append(neighbour(self.end, leg.route[len(leg.path)].direction))
        self.obstacle = self._spots[-1]
        self.hits = leg.stop not in (Stop.REST, Stop.HEDGE)
        self.length = len(self._spots) - 1 - _SHORT_OF.get(leg.stop, 0)
        airborne = [False, *(step.airborne for step in leg.route[: len(leg.path)]), False]
        take_offs = [index for index in range(len(airborne) - 1) if airborne[index + 1] and not airborne[index]]
        self.flights = [(start, airborne.index(False, start + 1)) for start in take_offs]
        lands_last = self.flights and self.flights[-1][1] == len(leg.path)
        self._braking = 0.15 if lands_last else 1 if leg.stop is Stop.REST else 0.35
        self._travel = 0.13 + 0.075 * self.length + 0.15 * sum(end - start for start, end in self.flights)
        struck, croquet = stance is not None, stance is not None and stance.croquets
        self._travel *= 0.8 if croquet else 1
        self._slow_from = self._share_at(max(0, self.length - _LAST_STRETCH)) if slow else 1

        self.blow = _DOWNSWING * struck
        self.sets_off = self.blow + _CONTACT * struck + _FREEZE * croquet
        self.arrives = self.sets_off + self._travel + _SLOW_MOTION * slow
        self.thaws = self.arrives + _FREEZE * self.hits * (4 if slow else 1)
        self.seconds = self.thaws + _REBOUND * self.hits

    def along(self, time: float) -> float:
        slows = self.sets_off + self._travel * self._slow_from
        share = self._slow_from * part(time, self.sets_off, slows + 1e-9)
        share += (1 - self._slow_from) * part(time, slows, self.arrives + 1e-9)
        return self.length * (share + self._braking * share * (1 - share))

    def time_at(self, along: float) -> float:
        share = self._share_at(along)
        slowly = part(share, self._slow_from, 1 + 1e-9) * (self.arrives - self.sets_off - self._travel)
        return self.sets_off + self._travel * share + slowly

    def spot(self, time: float) -> Point:
        along = self.along(time)
        step = self._step(along)
        spot = between(self._spots[step] if step else self._start, self._spots[step + 1], along - step)
        return between(spot, self._rest, part(time, self.thaws, self.seconds)) if self.hits else spot

    def heading(self, time: float) -> int:
        """Degrees clockwise from north."""
        step = self._step(self.along(time))
        return round(Vector2(0, -1).angle_to(Vector2(self._spots[step + 1]) - self._spots[step]))

    def height(self, time: float) -> float:
        along = self.along(time)
        for start, landing in self.flights:
            end = min(landing, self.length)
            if start < along < end:
                return hump((along - start) / (end - start)) * (0.6 + 0.42 * (end - start))
        return 0

    def squash(self, time: float) -> float:
        """Flat against the mallet and whatever it hits, and drawn out while it is fast."""
        if self.blow <= time < self.sets_off or (self.hits and self.arrives <= time < self.thaws):
            return 0.3
        return -0.22 * (1 - part(time, self.sets_off, self.sets_off + 0.2)) if time > self.blow else 0

    def _step(self, along: float) -> int:
        return min(int(along), len(self._spots) - 2)

    def _share_at(self, along: float) -> float:
        lead = 1 + self._braking
        root = math.sqrt(max(0, lead * lead - 4 * self._braking * along / self.length))
        return min(1, (lead - root) / (2 * self._braking))
