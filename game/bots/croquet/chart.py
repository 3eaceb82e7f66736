"""How many turns a ball has left to go, as a player judges it at a glance."""

from functools import lru_cache
from itertools import accumulate, pairwise

from game.bots.croquet.distances import BOUNCE_COST, Distances, Ways
from game.bots.memo import Memo
from game.rules.croquet.balls import Ball, Itinerary, Target
from game.rules.croquet.compass import OFFSETS, Field, neighbour
from game.rules.croquet.garden import Garden, Hoop

PACE = 4.2
"""Fields gained in an ordinary stroke."""
HOOP_COST = 0.3
"""Lining up for a hoop, less the extra shot that it earns."""
PEG_COST = 1.2
CLOSE = 3
"""Fields from a target within which nearer is no better: the ball needs a stroke all the same."""
OFF_LINE_COST = 0.3
IN_HOOP_GAIN = 0.7
HOME = -2.0
"""Finishing is worth more than the last stroke, since nothing can go wrong afterwards."""

_GARDENS_KEPT = 2
_BALLS_KEPT = 20_000


class Chart:
    """One itinerary through one garden."""

    def __init__(self, garden: Garden, itinerary: Itinerary) -> None:
        self.garden, self.home, self.targets = garden, itinerary.home, itinerary.targets
        self._distances = [_atlas(garden)[target] for target in self.targets]
        legs = [
            _atlas(garden)[following].of(_field_of(target)) / PACE + _cost_of(following)
            for target, following in pairwise(self.targets)
        ]
        self._beyond = list(accumulate(reversed(legs), initial=0.0))[::-1]
        self.to_go: Memo[Ball, float] = Memo(self._judge, _BALLS_KEPT)

    def distance(self, ball: Ball) -> int:
        """In fields, to the next target."""
        return 0 if ball.lifted else self._distances[ball.progress].of(ball.at)

    def _judge(self, ball: Ball) -> float:
        if ball.lifted:
            return HOME
        target = self.targets[ball.progress]
        turns = self._beyond[ball.progress] + _cost_of(target) + ball.hedge
        if ball.in_hoop:
            return turns - IN_HOOP_GAIN
        turns += max(self.distance(ball), CLOSE) / PACE - CLOSE / PACE / 2
        return turns if _is_in_line(ball.at, target) else turns + OFF_LINE_COST


@lru_cache(_GARDENS_KEPT)
def charts_of(garden: Garden, itineraries: tuple[Itinerary, ...]) -> tuple[Chart, ...]:
    """A chart for each seat."""
    charts = {itinerary: Chart(garden, itinerary) for itinerary in set(itineraries)}
    return tuple(charts[itinerary] for itinerary in itineraries)


@lru_cache(_GARDENS_KEPT)
def _atlas(garden: Garden) -> Memo[Target, Distances]:
    ways = Ways(garden)
    return Memo(lambda target: Distances(ways, _approaches(garden, target)), 2 * len(garden.hoops) + 2)


def _approaches(garden: Garden, target: Target) -> dict[Field, int]:
    """The fields from which the target is made, each with the steps that are left."""
    if not isinstance(target, Hoop):
        return {target: 0} | {field: 1 for field in _around(target) if field in garden.course}
    behind = (neighbour(target.at, target.facing.turned(eighths)) for eighths in (3, 4, 5))
    return {target.at: BOUNCE_COST} | {field: 2 for field in behind if field in garden.course}


def _around(field: Field) -> list[Field]:
    return [(field[0] + east, field[1] + south) for east, south in OFFSETS]


def _is_in_line(field: Field, target: Target) -> bool:
    """Whether a straight shot could make the target."""
    x, y = _field_of(target)
    east, south = x - field[0], y - field[1]
    if east and south and abs(east) != abs(south):
        return False
    if not isinstance(target, Hoop):
        return True
    forward_east, forward_south = OFFSETS[target.facing]
    return east * forward_east + south * forward_south > 0


def _field_of(target: Target) -> Field:
    return target.at if isinstance(target, Hoop) else target


def _cost_of(target: Target) -> float:
    return HOOP_COST if isinstance(target, Hoop) else PEG_COST
