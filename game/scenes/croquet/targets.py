"""The hoop or peg that a ball must reach next."""

from game.rules.croquet.balls import Target
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import Hoop
from game.scenes.croquet.camera import Camera
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.palette import SUN, WHITE


def field_of(target: Target) -> Field:
    return target.at if isinstance(target, Hoop) else target


def draw_glow(canvas: Canvas, camera: Camera, target: Target) -> None:
    unit = camera.unit
    across = isinstance(target, Hoop) and target.facing % 4 == 0
    along = isinstance(target, Hoop) and not across
    area = box_at(camera.at(field_of(target)), unit * (3.1 if across else 1.2), unit * (3.1 if along else 1.2))
    canvas.halo(area, unit * 0.8, SUN, 215)
    canvas.box(area, WHITE, unit * 0.5, outline=2)
