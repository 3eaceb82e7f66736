"""The `expert` bot of Croquet: it judges tables by what it has learnt, and tries out its red and blue cards too."""

from collections.abc import Sequence
from random import Random

from game.bots.croquet import normal
from game.bots.croquet.hard import promising
from game.bots.croquet.manners import decent_moves, outlook_of
from game.bots.croquet.moments import calls_for_search
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.short_playouts import ShortPlayouts
from game.bots.croquet.worth import PROVEN_WORTH
from game.bots.protocol import RECALL, Choice, Sight
from game.bots.search import best_by_trial
from game.bots.temperament import PLAIN, Temperament
from game.rules.croquet.table import Asks, Table
from game.rules.croquet.view import View
from game.rules.protocol import Move

TRIALS = 1000
"""The budget of a search, in strokes played out."""
QUICK_TRIALS = 32
"""The same in a duel's windows, where the answer is given between two frames. Each further rival shrinks it."""

_CANDIDATES = 16
_CHANCE_FOR_A_LEANING = 0.01
"""How much of its chance of winning it gives up for the move that its temperament likes best."""


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    outlook, moves = outlook_of(sight, temperament, PROVEN_WORTH), decent_moves(sight, temperament)
    liked = normal.decide(outlook, moves)
    if len(moves) == 1 or outlook.table.asks is Asks.STEP:
        return liked
    playouts = ShortPlayouts(outlook, sight.history[-RECALL:], chance)
    leaning = _CHANCE_FOR_A_LEANING * (temperament != PLAIN)

    def play_out(dealt: Table, move: Move) -> float:
        return playouts.play_out(dealt, move) + leaning * (move == liked.move)

    trials = TRIALS if calls_for_search(sight) else QUICK_TRIALS // len(outlook.rivals)
    return Choice(best_by_trial(_candidates(outlook, liked.move, moves), playouts.deal, play_out, trials))


def _candidates(outlook: Outlook, liked: Move, moves: Sequence[Move]) -> list[Move]:
    return list(dict.fromkeys([liked, *promising(outlook, moves)]))[:_CANDIDATES]
