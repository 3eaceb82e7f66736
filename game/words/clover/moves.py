"""A decision on one's own turn of Clover, in words."""

from collections.abc import Sequence

from game.i18n import N_, _
from game.rules.clover.moves import Give, HandOn, Lay, Pick
from game.rules.protocol import Move
from game.words.clover.cards import title_of

_LAYS = (
    N_("“{card}” on the top pile"),
    N_("“{card}” on the right pile"),
    N_("“{card}” on the bottom pile"),
    N_("“{card}” on the left pile"),
)


def describe(move: Move, names: Sequence[str]) -> str:
    match move:
        case Lay(card, pile):
            return _(_LAYS[pile]).format(card=title_of(card))
        case Pick(seat, card):
            words = _("Take “{card}” from {name}") if card else _("Take a card from {name}")
            return words.format(card=card and title_of(card), name=names[seat])
        case Give(card, seat):
            return _("Give “{card}” to {name}").format(card=title_of(card), name=names[seat])
        case HandOn(card):
            return _("Pass “{card}” on").format(card=title_of(card))
    return _("Draw a card")
