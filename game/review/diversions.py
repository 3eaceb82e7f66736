"""A diversion with all its steps is one decision, so it is judged by the way that its player really chose."""

from collections.abc import Sequence

from game.bots.croquet.aiming import Lie
from game.bots.croquet.playouts import Playouts
from game.rules.croquet.cards import DIVERSION, DIVERSION_STEPS, Route, Step
from game.rules.croquet.events import Stop
from game.rules.croquet.moves import Divert, Shoot
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Table
from game.rules.protocol import Move


class Diversion(Shoot, frozen=True):
    route: Route


def joined(moves: Sequence[Move]) -> Move:
    """A move, and those that continue it."""
    first, route = moves[0], tuple(Step(move.direction) for move in moves if isinstance(move, Divert))
    return Diversion(first.card, first.direction, route) if isinstance(first, Shoot) and route else first


def planned(lie: Lie, move: Move) -> Move:
    """A diversion gets the steps that a bot would take."""
    if not (isinstance(move, Shoot) and move.card == DIVERSION):
        return move
    route: Route = ()
    while len(route) < DIVERSION_STEPS and (leg := lie.roll(route)).stop is Stop.REST:
        route += (Step(lie.divert(leg.ball, DIVERSION_STEPS - len(route)).direction),)
    return Diversion(move.card, move.direction, route)


class WholeStrokes(Playouts):
    def play_out(self, dealt: Table, move: Move) -> float:
        if not isinstance(move, Diversion):
            return super().play_out(dealt, move)
        state = Croquet(dealt.copy(), lingers=True)
        *first, last = Shoot(move.card, move.direction), *(Divert(step.direction) for step in move.route)
        for part in first:
            state.apply(part)
        return super().play_out(state.table, last)
