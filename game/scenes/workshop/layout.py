"""Where the workshop's parts lie."""

from typing import NamedTuple

from pygame import FRect

from game.ui.boxes import cut_bottom, cut_left, cut_right

PADDING = 12


class Panes(NamedTuple):
    tray: FRect
    lawn: FRect
    side: FRect
    hints: FRect

    @classmethod
    def of(cls, screen: FRect) -> "Panes":
        hints, rest = cut_bottom(screen, 38)
        tray, rest = cut_left(rest, 268)
        side, lawn = cut_right(rest, 300)
        inside = -2 * PADDING, -2 * PADDING
        return cls(tray.inflate(inside), lawn, side.inflate(inside), hints.inflate(inside[0], -6))
