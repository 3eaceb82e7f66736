"""The `easy` bot of Clover: it plays any card that it can."""

from random import Random

from game.bots.protocol import Choice, Sight
from game.rules.chance import one_of
from game.rules.clover.moves import Lay, Show
from game.rules.clover.view import View


def choose(sight: Sight[View], chance: Random) -> Choice:
    eager = [move for move in sight.moves if isinstance(move, Lay | Show)]
    return Choice(one_of(eager or sight.moves, chance))
