"""The `normal` bot of Croquet: sound play, a stroke or two ahead. It also gives the hints."""

from collections.abc import Callable, Sequence
from random import Random

from game.bots.croquet import striking
from game.bots.croquet.manners import decent_moves, outlook_of
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.reacting import react
from game.bots.croquet.reasons import Reason
from game.bots.croquet.worth import least_useful
from game.bots.protocol import Choice, Sight
from game.bots.temperament import PLAIN, Temperament
from game.rules.croquet.moves import Discard
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View
from game.rules.protocol import Move

_DECISIONS: dict[Asks, Callable[[Outlook], Choice]] = {
    Asks.PLACE: striking.place,
    Asks.SHOOT: striking.shoot,
    Asks.STEP: striking.step,
    Asks.CROQUET: striking.croquet,
    Asks.DISCARD: lambda outlook: Choice(Discard(least_useful(outlook.hand, outlook.worth)), Reason.LEAST_USEFUL),
}


def choose(sight: Sight[View], _: Random, temperament: Temperament = PLAIN) -> Choice:
    return decide(outlook_of(sight, temperament), decent_moves(sight, temperament))


def decide(outlook: Outlook, moves: Sequence[Move]) -> Choice:
    asks = outlook.table.asks
    return react(outlook, moves) if asks is Asks.REACTION else _DECISIONS[asks](outlook)
