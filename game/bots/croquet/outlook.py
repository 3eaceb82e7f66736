"""A table as one seat judges it: who is how far from home, and whose setback is worth how much."""

from collections.abc import Mapping
from functools import cached_property
from math import exp

from game.bots.croquet.chart import Chart, charts_of
from game.bots.croquet.worth import WORTH
from game.bots.temperament import PLAIN, Temperament
from game.rules.croquet.balls import Ball
from game.rules.croquet.table import Table
from game.rules.protocol import Card, Seat

_LEAD_SCALE = 4.0
"""A rival who is this many turns behind the leading rival matters about a third as much."""
_SHARED_HARM = 0.75
"""Among several rivals, setting one back also helps the others."""


class Outlook:
    """It reads no hand but the seat's own, so a search can use it on a table with all its cards dealt."""

    def __init__(
        self,
        table: Table,
        seat: Seat,
        worth: Mapping[Card, float] = WORTH,
        charts: tuple[Chart, ...] = (),
        temperament: Temperament = PLAIN,
        foe: Seat | None = None,
    ) -> None:
        self.worth, self.temperament, self._foe = worth, temperament, foe
        self.table, self.seat, self.hand = table, seat, table.hands[seat]
        self.charts = charts or charts_of(table.garden, table.itineraries)

    def ball(self, seat: Seat) -> Ball:
        return self.table.balls[seat] or Ball(self.charts[seat].home)

    def to_go(self, seat: Seat) -> float:
        return self.charts[seat].to_go[self.ball(seat)]

    @cached_property
    def rivals(self) -> list[Seat]:
        return [seat for seat in self.table.playing if seat != self.seat]

    @cached_property
    def best_rival(self) -> float:
        """The turns that the leading rival has to go."""
        return min(map(self.to_go, self.rivals))

    def stake(self, seat: Seat) -> float:
        """What it is worth to this seat when `seat` saves a turn."""
        if seat == self.seat:
            return 1.0
        share = 1.0 if len(self.rivals) == 1 else _SHARED_HARM
        share *= self.temperament.spite_for(seat, self._foe)
        return -share * exp(min(self.best_rival - self.to_go(seat), 0) / _LEAD_SCALE)
