"""Confetti for a winner at this screen, and a shower for those who have lost."""

from typing import Any

from pygame import FRect

from game.rules.protocol import Seat
from game.scenes.table.display import Display
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.clock import ease_out, part
from game.ui.palette import CORAL, RED, SKY, SUN, WHITE, mix
from game.ui.particles import Spray

CONFETTI = Spray((SUN, CORAL, SKY, WHITE, RED), specks=90, reach=380, size=8, seconds=2.2, fall=320)
_CLOUDS, _DROPS = 3, 40
_RAIN = mix(SKY, WHITE, 0.45)


def plays_here(seat: Seat, display: Display[Any]) -> bool:
    """Those on phones look at this screen too."""
    return (seat in display.seating.mine or seat in display.phones) and seat in display.seating.people


def beats_this_screen(winner: Seat, display: Display[Any]) -> bool:
    """Those who only watch have not lost."""
    return not plays_here(winner, display) and any(plays_here(seat, display) for seat in display.seating.people)


def draw_shower(canvas: Canvas, rect: FRect, share: float, calm: bool) -> None:
    """With reduced motion, the clouds hang still and no rain falls."""
    with canvas.clipped(rect):
        for drop in range(0 if calm else _DROPS):
            fallen = (share - 0.15) * 3 - drop * 0.377 % 1
            x, y = rect.x + rect.w * (drop + 2 - fallen % 1 * 3) / _DROPS, rect.y + 70 + rect.h * (fallen % 1)
            if fallen > 0:
                canvas.polygon([(x, y), (x - 1, y + 26), (x - 4, y + 28), (x - 5, y + 24)], _RAIN)
        lowered = 1 if calm else ease_out(part(share, 0, 0.25))
        for cloud in range(_CLOUDS):
            centre = rect.x + rect.w * (cloud + 0.5) / _CLOUDS, rect.y - 70 + (130 + 16 * (cloud % 2)) * lowered
            canvas.picture("cast/cloud", box_at(centre, 150, 125))
