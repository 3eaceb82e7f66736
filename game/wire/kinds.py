"""The kinds of each thing that can cross a link.

To the type checker each name is the base class. To the decoder it is the union of that class's tagged subclasses.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, TypeAlias

import game.rules.clover.rulebook
import game.rules.croquet.rulebook  # noqa: F401  The two rulebooks define every event and move.
from game.rules.protocol import Event, Move
from game.wire.clover.shown import CloverShown
from game.wire.clover.situation import CloverSituation
from game.wire.croquet.shown import CroquetShown
from game.wire.croquet.situation import CroquetSituation
from game.wire.shown import Shown
from game.wire.situation import Situation

if TYPE_CHECKING:
    AnyEvent: TypeAlias = Event
    AnyMove: TypeAlias = Move
    AnyShown: TypeAlias = Shown
    AnySituation: TypeAlias = Situation
else:
    AnyEvent = reduce(or_, Event.__subclasses__())
    AnyMove = reduce(or_, Move.__subclasses__())
    AnyShown = CroquetShown | CloverShown
    AnySituation = CroquetSituation | CloverSituation
