"""The `easy` bot of Clover: it plays any card that it can."""

from random import Random

from game.bots.clover.leanings import leanings
from game.bots.protocol import Choice, Sight
from game.bots.temperament import PLAIN, Temperament
from game.rules.chance import one_of
from game.rules.clover.moves import Lay, Show
from game.rules.clover.view import View


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    eager = [move for move in sight.moves if isinstance(move, Lay | Show)]
    liking = dict(zip(sight.moves, leanings(sight, temperament), strict=True))
    moves = eager or sight.moves
    most = max(liking[move] for move in moves)
    return Choice(one_of([move for move in moves if liking[move] == most], chance))
