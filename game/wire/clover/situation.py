"""What is pending at a Clover table."""

from game.rules.clover.cards import Action
from game.rules.clover.state import Clover
from game.rules.clover.table import Asks
from game.rules.protocol import Seat
from game.wire.situation import Situation


class CloverSituation(Situation, frozen=True, kw_only=True):
    asks: Asks
    threat: Action | None
    rival: Seat
    """Who is being picked from, given to or skipped."""
    step: int
    """1 while play goes clockwise, -1 while it does not."""


def situation_of(state: Clover) -> CloverSituation:
    table = state.table
    return CloverSituation(
        turn=table.turn,
        asking=state.asking,
        finished=tuple(state.finished),
        over=table.actor is None,
        asks=table.asks,
        threat=table.threat,
        rival=table.rival,
        step=table.step,
    )
