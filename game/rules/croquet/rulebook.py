"""Croquet, as a match sees it."""

from game.rules.croquet.balls import BACK_AND_FORTH, BOTH_ENDS
from game.rules.croquet.cards import Window
from game.rules.croquet.feats import count_feats
from game.rules.croquet.notation import NOTATION
from game.rules.croquet.setup import seat_counts, start
from game.rules.protocol import Rules

CROQUET = Rules(
    variants=(BACK_AND_FORTH, BOTH_ENDS),
    windows=tuple(Window),
    has_garden=True,
    seat_counts=seat_counts,
    start=start,
    read_move=NOTATION.read,
    write_move=NOTATION.write,
    feats=count_feats,
)
