"""When `hard` takes its time in Croquet."""

from game.bots.protocol import Sight
from game.rules.croquet.table import Asks

_OWN_STROKE = (Asks.PLACE, Asks.SHOOT, Asks.CROQUET)


def calls_for_search(sight: Sight) -> bool:
    return sight.view.table.asks in _OWN_STROKE and len(sight.moves) > 1
