"""Clover's umpire."""

from game.host.umpire import Umpire
from game.rules.clover import events
from game.rules.clover.cards import Pile
from game.rules.clover.moves import Lay
from game.rules.clover.state import Clover
from game.rules.clover.table import Asks
from game.rules.protocol import NOBODY, Drew, Event, Finished, Move, Reshuffled, TurnSkipped
from game.wire.clover.shown import opening
from game.wire.clover.situation import situation_of

_SECONDS: dict[type[Event], float] = {
    events.Laid: 0.6,
    events.FieldRuns: 0.55,
    events.CardMoved: 0.6,
    events.PassedOn: 0.8,
    events.HandsMoved: 1.0,
    events.LuckShown: 1.6,
    events.Reversed: 0.7,
    events.DrewNothing: 0.6,
    Drew: 0.4,
    Reshuffled: 0.6,
    TurnSkipped: 0.9,
    Finished: 1.7,
}


def _lone_card(state: Clover) -> Move | None:
    """By the size of the hand, which is public. Two cards alike are no choice either, but that is a secret."""
    lone = state.table.asks is Asks.HAND_ON and state.actor is not None and len(state.table.hands[state.actor]) == 1
    return state.moves()[0] if lone else None


CLOVER: Umpire[Clover] = Umpire(
    opening=lambda state: opening(state.view(NOBODY)),
    situation=situation_of,
    at_stake=lambda _state: True,
    bears_on=lambda state, seat: bool(state.claims(seat)),
    lingers=lambda _state: 0,
    all_at_once=lambda state: state.table.asks is Asks.HAND_ON,
    foregone=_lone_card,
    hand=lambda state, seat: state.table.hands[seat],
    why_not=lambda state, seat, card: state.objection(seat, Lay(card, Pile.N)),
    can_queue=lambda _card: False,
    queued=lambda _state, _seat, _move: None,
    losing=lambda _state: {},
    seconds=lambda event: _SECONDS.get(type(event), 0),
)
