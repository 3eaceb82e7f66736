"""How much a temperament likes each move, over and above what the move is worth."""

from collections.abc import Sequence

from game.bots.protocol import RECALL, Sight
from game.bots.temperament import PLAIN, Temperament, yet_to_play
from game.rules.clover.cards import CARDS, LUCKY, Action
from game.rules.clover.events import CardMoved, Threatened
from game.rules.clover.moves import Give, Lay
from game.rules.clover.view import View
from game.rules.protocol import Event, Move, Seat, TurnBegan

_A_BLOW = 2.5
_A_GOOD_CARD = 1.5
_A_FANCY = 6.0
_CRUELTY = -50.0
"""Outweighs all but winning."""


def leanings(sight: Sight[View], temperament: Temperament) -> list[float]:
    """For each legal move, in the units of `rating`."""
    if temperament == PLAIN:
        return [0.0] * len(sight.moves)
    view = sight.view
    foe = last_foe(sight.history[-RECALL:], view.seat)
    spared = yet_to_play(sight.history, len(view.table.hands)) if temperament.merciful else set()

    def leaning(move: Move) -> float:
        victim = victim_of(view, move)
        blow = 0.0 if victim is None else _A_BLOW * (temperament.spite_for(victim, foe) - 1)
        return blow + _CRUELTY * (victim in spared) + (_for_the_card(move, temperament) if isinstance(move, Lay) else 0)

    return list(map(leaning, sight.moves))


def victim_of(view: View, move: Move) -> Seat | None:
    """Who is given a card, is skipped, is left to pick one, or loses the chance to give one."""
    if isinstance(move, Give):
        return move.seat
    if not isinstance(move, Lay):
        return None
    laid, covered = CARDS[move.card], CARDS[view.table.showing[move.pile]]
    hinders = laid.clover is Action.SKIP or laid.field is Action.PICK or covered.field is Action.GIVE
    return view.table.after(view.seat) if hinders else None


def last_foe(history: Sequence[Event], seat: Seat) -> Seat | None:
    """Who last sent the seat a skip or a gift."""
    foe = turn = None
    for event in history:
        match event:
            case TurnBegan():
                turn = event.seat
            case Threatened(seat=victim) | CardMoved(target=victim, action=Action.GIVE) if victim == seat:
                foe = turn
    return foe


def _for_the_card(lay: Lay, temperament: Temperament) -> float:
    kind = CARDS[lay.card]
    is_good = lay.card == LUCKY or kind.clover in (Action.SKIP, Action.REVERSE, Action.HANDS)
    stirs = kind.clover is Action.REVERSE or kind.field in (Action.PASS, Action.OPEN)
    fancy = temperament.daring * (kind.clover is Action.HANDS) + temperament.mischief * stirs
    return _A_GOOD_CARD * (1 - temperament.thrift) * is_good + _A_FANCY * fancy
