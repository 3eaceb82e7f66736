"""What tells a hoop's number and the way in which it is run."""

from typing import Protocol

from game.points import Point
from game.rules.croquet.garden import Hoop
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.fonts import FontFace
from game.ui.palette import CREAM, NIGHT, WHITE, Rgb
from game.ui.text import Style

_NUMBER = Style(FontFace.DISPLAY, 14, 11)
_ROOM_FOR_NUMBERS = 12


class Placing(Protocol):
    """Where a garden lies on the screen."""

    @property
    def unit(self) -> float: ...

    def at(self, field: Point) -> Point: ...


def draw_facing(canvas: Canvas, placing: Placing, hoop: Hoop, colour: Rgb = WHITE) -> None:
    canvas.icon("arrow", placing.at(hoop.at), placing.unit * 0.6, colour, hoop.facing * 45)


def draw_number(canvas: Canvas, placing: Placing, hoop: Hoop, number: int) -> None:
    """It stands at the foot of a post, where no ball can stay."""
    if placing.unit > _ROOM_FOR_NUMBERS:
        x, y = max(hoop.posts)
        centre = placing.at((x + 0.1, y + 0.12))
        canvas.disc(centre, 10, NIGHT)
        canvas.text(str(number), box_at(centre, 20), _NUMBER, CREAM, CENTRE)
