"""The `easy` bot of Croquet: it heads the right way, but judges roughly and often misses its moment."""

from random import Random

from game.bots.croquet import normal
from game.bots.croquet.manners import decent_moves, outlook_of
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.striking import first_looks, lie_of
from game.bots.protocol import Choice, Sight
from game.bots.temperament import PLAIN, Temperament
from game.rules.croquet.moves import Shoot
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View
from game.rules.protocol import PASS

ATTENTION = 0.35
"""How often it notices a moment for a red or blue card."""
MISJUDGEMENT = 0.8
"""By how many turns it may misjudge a shot."""


def choose(sight: Sight[View], chance: Random, temperament: Temperament = PLAIN) -> Choice:
    outlook = outlook_of(sight, temperament)
    if outlook.table.asks is Asks.REACTION and chance.random() > ATTENTION:
        return Choice(PASS)
    if outlook.table.asks is Asks.SHOOT:
        return _shoot(outlook, chance)
    return normal.decide(outlook, decent_moves(sight, temperament))


def _shoot(outlook: Outlook, chance: Random) -> Choice:
    lie = lie_of(outlook, outlook.table.stroke.ball)._replace(appeals=False, croquet_gain=outlook.temperament.daring)
    aim = min(first_looks(outlook, lie), key=lambda aim: aim.cost + MISJUDGEMENT * chance.random())
    return Choice(Shoot(aim.card, aim.direction))
