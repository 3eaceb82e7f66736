"""What a temperament makes of the match so far: whom it spares, and who has crossed it."""

from collections.abc import Sequence

from game.bots.croquet.outlook import Outlook
from game.bots.croquet.worth import WORTH
from game.bots.protocol import RECALL, Sight
from game.bots.temperament import PLAIN, Temperament, yet_to_play
from game.rules.croquet.cards import RED
from game.rules.croquet.events import CardPlayed, CroquetTaken
from game.rules.croquet.moves import Play
from game.rules.croquet.view import View
from game.rules.protocol import Card, Event, Move, Seat, TurnBegan

_ATTACKS = RED | {"dog", "getting-hard"}


def outlook_of(sight: Sight[View], temperament: Temperament, worth: dict[Card, float] = WORTH) -> Outlook:
    table, seat = sight.view.table, sight.view.seat
    foe = None if temperament.grudge == PLAIN.grudge else last_foe(sight.history[-RECALL:], seat)
    return Outlook(table, seat, worth, temperament=temperament, foe=foe)


def last_foe(history: Sequence[Event], seat: Seat) -> Seat | None:
    """Who last croqueted the seat's ball, or attacked in its turn."""
    foe = turn = None
    for event in history:
        match event:
            case TurnBegan():
                turn = event.seat
            case CardPlayed() if event.card in _ATTACKS and turn == seat != event.seat:
                foe = event.seat
            case CroquetTaken() if event.other == seat:
                foe = event.seat
    return foe


def decent_moves(sight: Sight[View], temperament: Temperament) -> Sequence[Move]:
    """The legal moves that the temperament would stoop to."""
    if not temperament.merciful:
        return sight.moves
    table = sight.view.table
    spared = yet_to_play(sight.history, len(table.hands)) - {sight.view.seat}

    def is_cruel(play: Play) -> bool:
        return table.turn.seat in spared or play.card == "dog" or (play.card == "beer" and bool(spared))

    return [move for move in sight.moves if not (isinstance(move, Play) and is_cruel(move))]
