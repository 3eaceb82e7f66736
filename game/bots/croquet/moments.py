"""When `hard` and `expert` take their time in Croquet."""

from game.bots.protocol import Sight
from game.rules.croquet.table import Asks
from game.rules.croquet.view import View

_OWN_STROKE = (Asks.PLACE, Asks.SHOOT, Asks.CROQUET)


def calls_for_search(sight: Sight[View]) -> bool:
    return sight.view.table.asks in _OWN_STROKE and len(sight.moves) > 1
