"""What is pending at a Croquet table."""

from game.rules.croquet.cards import Route, Window
from game.rules.croquet.reflections import foresee
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks, Link, Table
from game.rules.protocol import Seat
from game.wire.situation import Situation


class CroquetSituation(Situation, frozen=True, kw_only=True):
    asks: Asks
    """The decision that is up, or that this round leads to if all pass."""
    window: Window | None
    chain: tuple[Link, ...]
    ball: Seat
    """Whose ball is struck."""
    route: Route
    struck: Seat | None
    lifted: tuple[Seat, ...]
    scorers: tuple[Seat, ...]
    """Whose balls have gained a hoop in this stroke."""
    hoop_at_stake: int | None
    """The number of the hoop that the declared shot would make, counted along the ball's way."""
    peg_at_stake: bool
    to_discard: int
    getting_hard: bool
    cut_short: bool

    @property
    def croqueting(self) -> bool:
        return self.ball != self.turn


def _at_stake(table: Table) -> tuple[int | None, bool]:
    stroke = table.stroke
    if table.window is not Window.DECLARED or not stroke.route or table.turn.cut_short:
        return None, False
    leg, ball = foresee(table, stroke.ball, stroke.route), table.balls[stroke.ball]
    made = table.itineraries[stroke.ball].hoops_between(0, ball.progress if ball else 0)
    return len(made) + 1 if leg.hoops else None, leg.made_peg


def situation_of(state: Croquet) -> CroquetSituation:
    table, stroke = state.table, state.table.stroke
    hoop, peg = _at_stake(table)
    return CroquetSituation(
        turn=state.turn,
        asking=state.asking,
        finished=tuple(table.finished),
        over=state.actor is None,
        asks=Asks.SHOOT if state.prelude else table.asks,
        window=table.window,
        chain=table.chain,
        ball=stroke.ball,
        route=stroke.route,
        struck=stroke.struck,
        lifted=stroke.lifted,
        scorers=tuple(seat for seat in range(len(table.hands)) if table.hoops_gained(seat)),
        hoop_at_stake=hoop,
        peg_at_stake=peg,
        to_discard=table.to_discard,
        getting_hard=table.getting_hard,
        cut_short=table.turn.cut_short,
    )
