"""Croquet's umpire."""

from collections.abc import Mapping

from game.bots.croquet.outlook import Outlook
from game.bots.croquet.reacting import react
from game.host.umpire import Umpire
from game.rules.croquet import events
from game.rules.croquet.cards import CANCELS, CARDS, GREEN, Window
from game.rules.croquet.moves import Play, Slowest
from game.rules.croquet.pauses import HARM_THE_ACTIVE
from game.rules.croquet.reflections import foresee
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Asks, Table
from game.rules.protocol import NOBODY, PASS, Card, Drew, Event, Finished, Move, Pause, Reshuffled, Seat, TurnSkipped
from game.wire.croquet.shown import opening
from game.wire.croquet.situation import situation_of

_AFTER_THE_ROLL = 0.4
_AIMING = 0.2
_SECONDS: dict[type[Event], float] = {
    events.ShotDeclared: 0.6,
    events.Rolled: 0.7,
    events.Reflected: 0.7,
    events.CardPlayed: 0.9,
    events.TookEffect: 0.6,
    events.Cancelled: 0.4,
    events.BallPut: 0.35,
    events.HoopRuled: 0.6,
    events.CardTaken: 0.4,
    events.BeerFetched: 1.0,
    Drew: 0.1,
    Reshuffled: 0.5,
    TurnSkipped: 0.8,
    Finished: 1.7,
}


def at_stake(state: Croquet) -> bool:
    table, stroke = state.table, state.table.stroke
    if table.chain:
        return True
    if table.window is Window.DECLARED:
        return bool(stroke.route) and not table.turn.cut_short and (table.croqueting or _would_score(table))
    return table.window is Window.AFTER and any(_met_its_target(table, seat) for seat in set(stroke.moved))


def _would_score(table: Table) -> bool:
    leg = foresee(table, table.stroke.ball, table.stroke.route)
    return bool(leg.hoops) or leg.made_peg


def _met_its_target(table: Table, seat: Seat) -> bool:
    """Whether a ball has just made a hoop or peg, or touched or overflown the hoop that it needs."""
    before, ball = table.stroke.before[seat], table.balls[seat]
    if not (before and ball):
        return False
    if ball.progress != before.progress:
        return True
    gap = getattr(table.itineraries[seat].targets[ball.progress], "at", None)
    return (seat, gap) in table.stroke.touched


def _bears_on(state: Croquet, seat: Seat) -> bool:
    """Whether the seat can stop or mend what is happening, or a sound player would spend a card on this stake."""
    table = state.table
    if table.turn.cut_short and not table.chain and table.window is not Window.AFTER:
        return False
    if state.pause(seat) is Pause.STOP:
        return True
    return at_stake(state) and react(Outlook(state.view(seat).table, seat), state.claims(seat)).move != PASS


def _lingers(state: Croquet) -> float:
    if state.table.chain:
        return 0
    return _AIMING if state.prelude else _AFTER_THE_ROLL if state.window == Window.AFTER else 0


def _queued(state: Croquet, seat: Seat, move: Move) -> tuple[Card, bool] | None:
    assert isinstance(move, Play)
    if move.card in HARM_THE_ACTIVE and seat == state.turn:
        return None
    return move.card, move.target is None and move.card not in CANCELS


def _losing(state: Croquet) -> Mapping[Seat, Move]:
    return {seat: Slowest(seat) for seat in state.table.playing} if state.table.asks is Asks.BEER else {}


CROQUET: Umpire[Croquet] = Umpire(
    opening=lambda state: opening(state.view(NOBODY)),
    situation=situation_of,
    at_stake=at_stake,
    bears_on=_bears_on,
    lingers=_lingers,
    all_at_once=lambda _state: False,
    foregone=lambda _state: None,
    hand=lambda state, seat: state.table.hands[seat],
    why_not=lambda state, seat, card: state.objection(seat, Play(card)),
    can_queue=lambda card: card in CARDS and card not in GREEN,
    queued=_queued,
    losing=_losing,
    seconds=lambda event: _SECONDS.get(type(event), 0),
)
