"""A ball on the screen: lying, rolling, or in the air."""

from game.art.tokens import ball_sprite, stretched
from game.points import Point
from game.rules.protocol import Seat
from game.scenes.croquet.camera import Camera
from game.scenes.table.display import Display
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.palette import NIGHT
from game.wire.croquet.shown import CroquetShown

_BALL = 0.94
_SPIN_STEP = 20


class BallPainter:
    def __init__(self, display: Display[CroquetShown], camera: Camera) -> None:
        self._display, self._camera = display, camera

    def draw(
        self,
        canvas: Canvas,
        seat: Seat,
        field: Point,
        height: float = 0,
        spin: float = 0,
        alpha: float = 1,
        heading: int = 0,
        squash: float = 0,
    ) -> None:
        """`height` is in fields, and the shadow stays on the lawn. It spins and is squashed along its `heading`."""
        unit = max(self._camera.unit, 14)
        x, y = self._camera.at(field)
        shadow = box_at((x + unit * 0.1, y + unit * 0.14), unit * 0.8, unit * 0.7)
        canvas.box(shadow, NIGHT, unit, 100 if alpha == 1 else 40)
        side = unit * _BALL * (1 + 0.4 * height)
        drawn = unit / self._camera.lens.zoom * _BALL * (2 if side > unit or self._camera.lens.zoom > 1 else 1)
        rolled = round(spin / _SPIN_STEP) * _SPIN_STEP % 180
        sprite = ball_sprite(self._display.colours[seat], canvas.px(drawn), heading if rolled else 0, rolled)
        if squash:
            sprite = stretched(sprite, heading, 1 - squash, 1 + squash * 0.7)
        canvas.sprite(sprite, self.above(field, height), zoom=side / drawn, alpha=alpha)

    def above(self, field: Point, height: float) -> Point:
        return self._camera.at((field[0] - height * 0.55, field[1] - height * 0.7))
