"""The `easy` bot of Croquet: it heads the right way, but judges roughly and often misses its moment."""

from random import Random

from game.bots.croquet import normal
from game.bots.croquet.outlook import Outlook
from game.bots.croquet.striking import first_looks, lie_of
from game.bots.protocol import Choice, Sight
from game.rules.croquet.moves import Shoot
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View
from game.rules.protocol import PASS

ATTENTION = 0.35
"""How often it notices a moment for a red or blue card."""
MISJUDGEMENT = 0.8
"""By how many turns it may misjudge a shot."""


def choose(sight: Sight[View], chance: Random) -> Choice:
    outlook = Outlook(sight.view.table, sight.view.seat)
    if outlook.table.asks is Asks.REACTION and chance.random() > ATTENTION:
        return Choice(PASS)
    if outlook.table.asks is Asks.SHOOT:
        return _shoot(outlook, chance)
    return normal.decide(outlook, sight.moves)


def _shoot(outlook: Outlook, chance: Random) -> Choice:
    lie = lie_of(outlook, outlook.table.stroke.ball)._replace(appeals=False, croquet_gain=0.0)
    aim = min(first_looks(outlook, lie), key=lambda aim: aim.cost + MISJUDGEMENT * chance.random())
    return Choice(Shoot(aim.card, aim.direction))
