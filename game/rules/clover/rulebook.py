"""Clover, as a match sees it."""

from game.rules.clover.notation import NOTATION
from game.rules.clover.setup import start
from game.rules.protocol import Rules

CLOVER = Rules(
    variants=(),
    windows=(),
    has_garden=False,
    seat_counts=lambda _: range(3, 7),
    start=start,
    read_move=NOTATION.read,
    write_move=NOTATION.write,
    feats=lambda _events, _seat: {},
)
