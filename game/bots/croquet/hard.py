"""The `hard` bot of Croquet: it tries its best moves on imagined deals, and knows what its cards are worth."""

from collections.abc import Sequence
from random import Random

from game.bots.croquet import normal
from game.bots.croquet.manners import decent_moves, outlook_of
from game.bots.croquet.moments import calls_for_search
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.playouts import Playouts
from game.bots.croquet.striking import first_looks, lie_of
from game.bots.croquet.worth import PROVEN_WORTH
from game.bots.protocol import RECALL, Choice, Sight
from game.bots.search import best_by_trial
from game.bots.temperament import PLAIN, Temperament
from game.rules.croquet.moves import Shoot
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View
from game.rules.protocol import Move

TRIALS = 120
"""The budget of a search, in turns played out."""
CANDIDATES = 8


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    outlook = outlook_of(sight, temperament, PROVEN_WORTH)
    sound = normal.decide(outlook, decent_moves(sight, temperament))
    if not calls_for_search(sight):
        return sound
    candidates = list(dict.fromkeys([sound.move, *promising(outlook, sight.moves)]))[:CANDIDATES]
    playouts = Playouts(outlook, sight.history[-RECALL:], chance)
    return Choice(best_by_trial(candidates, playouts.deal, playouts.play_out, TRIALS))


def promising(outlook: Outlook, moves: Sequence[Move]) -> Sequence[Move]:
    if outlook.table.asks is not Asks.SHOOT:
        return moves
    return [Shoot(aim.card, aim.direction) for aim in first_looks(outlook, lie_of(outlook, outlook.table.stroke.ball))]
