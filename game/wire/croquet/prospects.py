"""Where a shot card can end, worked out from what every screen is shown."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, Route, Step, shot_route
from game.rules.croquet.compass import COMPASS, Direction, Field, neighbour
from game.rules.croquet.events import Rolled, Stop
from game.rules.protocol import Card


class ShotProspect(NamedTuple):
    direction: Direction
    """The one that is declared. For a diversion, its first step."""
    leg: Rolled

    @property
    def scores(self) -> bool:
        return bool(self.leg.hoops) or self.leg.made_peg

    @property
    def end(self) -> Field:
        return end_of(self.leg)


def end_of(leg: Rolled) -> Field:
    """Where the ball stops, or the field of what it hits."""
    last = leg.path[-1] if leg.path else leg.start
    return neighbour(last, leg.route[len(leg.path)].direction) if leg.stop is Stop.TREE else last


def prospects_of(
    card: Card | None, directions: Iterable[Direction], foresee: Callable[[Route], Rolled]
) -> list[ShotProspect]:
    """One for each direction, or for a diversion the best way to each field. None is the Little Quiet One."""
    if card == DIVERSION:
        return _diversions(foresee)
    return [ShotProspect(direction, foresee(shot_route(card, direction))) for direction in directions]


def _diversions(foresee: Callable[[Route], Rolled]) -> list[ShotProspect]:
    """Ways that have brought the ball to the same state go on as one, which leaves hundreds of the 32,768."""
    stopped: list[Rolled] = []
    rolling = [foresee(())]
    for _step in range(DIVERSION_STEPS):
        legs = [foresee((*leg.route, Step(way))) for leg in rolling for way in COMPASS]
        stopped += [leg for leg in legs if leg.stop is not Stop.REST]
        rolling = list({leg.ball: leg for leg in legs if leg.stop is Stop.REST}.values())
    worst_first = sorted((*stopped, *rolling), key=lambda leg: (len(leg.hoops) + leg.made_peg, leg.stop is Stop.REST))
    return list({end_of(leg): ShotProspect(leg.route[0].direction, leg) for leg in worst_first}.values())
