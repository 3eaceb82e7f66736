"""A decision on one's own turn of Croquet, in words."""

from collections.abc import Sequence

from game.i18n import N_, _
from game.rules.croquet.cards import DIVERSION
from game.rules.croquet.moves import Place, Shoot, TakeCroquet
from game.rules.protocol import Move
from game.wire.croquet.shown import QUIET
from game.words.croquet.cards import title_of

_WAYS = (
    *(N_("north"), N_("north-east"), N_("east"), N_("south-east")),
    *(N_("south"), N_("south-west"), N_("west"), N_("north-west")),
)


def describe(move: Move, _names: Sequence[str]) -> str:
    match move:
        case Shoot(card, direction):
            words = _("“{card}” along the line") if card == DIVERSION else _("“{card}” to the {way}")
            return words.format(card=title_of(card or QUIET), way=_(_WAYS[direction]))
        case Place(side):
            return _("Start to the {way} of the peg").format(way=_(_WAYS[side]))
        case TakeCroquet(direction):
            return _("Croquet the ball to the {way}").format(way=_(_WAYS[direction]))
    return _("Leave the other ball alone")
