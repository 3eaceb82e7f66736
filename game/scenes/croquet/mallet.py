"""The mallet on the lawn. It comes with a declared route, draws back for as long as that stands, and strikes."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.art.croquet import mallet as art
from game.points import Point
from game.rules.croquet.compass import OFFSETS, Direction, Field
from game.rules.protocol import Seat
from game.scenes.croquet.camera import Camera
from game.scenes.table.display import Display
from game.ui.canvas import Canvas
from game.ui.clock import Glide, ease_out, lerp, part
from game.wire.croquet.shown import CroquetShown

_FULL_BACKSWING, _FOLLOW_THROUGH = 68, -20
"""Degrees."""
_RESTLESS_SECONDS = 6
"""A stop has no time limit, and a window that waits must come to rest."""


class Stance(NamedTuple):
    striker: Seat
    at: Field
    """The ball that the head meets."""
    direction: Direction
    croquets: bool


class Mallet:
    """A card's clip may turn its knobs, as in `wilt.to(1, seconds=0.5)`. They are reset for the next stroke."""

    def __init__(self, display: Display[CroquetShown], camera: Camera) -> None:
        self._display, self._camera, self._clock = display, camera, display.clock
        self.stance: Stance | None = None
        """Its latest, which it keeps while it fades."""
        self._presence = Glide(self._clock, 0)
        self._handle = Vector2()
        self._since = self._stays_until = 0.0
        self._reset()

    def _reset(self) -> None:
        self.wilt = Glide(self._clock, 0)
        """From 0 to 1, a noodle."""
        self.tremble = Glide(self._clock, 0)
        """From 0 to 1."""
        self.vigour = Glide(self._clock, 1)
        """The share of a full backswing."""
        self.size = Glide(self._clock, 1)
        self._swing: float | None = None

    @property
    def present(self) -> bool:
        return self.stance is not None and self._presence.goal == (1,)

    def stay(self, seconds: float) -> None:
        """Keeps it at the ball for a while, though the route may be gone."""
        self._stays_until = self._clock.now + seconds
        self._clock.wake(seconds)

    def swing(self, share: float) -> None:
        """Comes down from 0 to 1, where it meets the ball, and follows through until it is gone at 2."""
        self._swing = share

    def covers(self, stance: Stance | None = None) -> list[Point]:
        """Fields that it sweeps over, now or in a stance to come."""
        stance = stance or (self.stance if self.present else None)
        if stance is None:
            return []
        ahead, side = _ahead(stance.direction), self._free_side(stance)
        spots = [stance.at - ahead * back + side * out for back in (1, 2, 3, 4) for out in (0, 1, 2, 3)]
        spots += [stance.at - side * out for out in (1, 2) if stance.croquets]
        return [(spot.x, spot.y) for spot in spots]

    def settle(self) -> None:
        """Comes and goes with the route that is shown."""
        stance = self._wanted()
        if stance is None:
            if self._clock.now >= self._stays_until:
                self._presence.to(0, seconds=0.4)
            return
        if not self.present or stance[:2] != (self.stance or ())[:2]:
            self._reset()
            self._since = self._clock.now
            self._presence.to(1, seconds=0.14)
        if stance != self.stance or self._since == self._clock.now:
            self.stance, self._handle = stance, self._free_side(stance)
        if not self._clock.calm and self._clock.now - self._since < _RESTLESS_SECONDS:
            self._clock.wake()

    def draw(self, canvas: Canvas) -> None:
        self.settle()
        (presence,), (size,) = self._presence.values, self.size.values
        presence *= 1 - part(self._swing or 0, 1.7, 2)
        if self.stance is None or presence < 0.02:
            return
        unit, colour = max(self._camera.unit, 18), self._display.colours[self.stance.striker]
        scale = canvas.px(max(self._camera.scale / canvas.scale, 18))
        zoom = unit * canvas.scale / scale
        ball, ahead = Vector2(self._camera.at(self.stance.at)), _ahead(self.stance.direction)
        if self.stance.croquets:
            heel = ball - self._handle * unit * (1.12 + 1.5 * (1 - presence))
            canvas.sprite(art.foot(colour, scale), (heel.x, heel.y), _upright(self._handle), zoom, presence)
        grip = ball - ahead * unit * (0.45 + size * art.HEAD / 2) + self._handle * unit * size * art.REACH
        hanging = (-self._handle).rotate(self._angle() * self._handle.cross(ahead))
        x, y = grip + hanging * unit * size * art.MIDDLE
        wilt, angle = round(self.wilt.values[0] * art.WILT_STEPS), _upright(-hanging)
        lift = unit * (1 - presence) * self.present
        shadow = x + unit * 0.16, y + unit * 0.24
        canvas.sprite(art.mallet_shadow(scale, wilt), shadow, angle, zoom * size, presence, faint=True)
        canvas.sprite(art.mallet(colour, scale, wilt), (x, y - lift), angle, zoom * size, presence)

    def _wanted(self) -> Stance | None:
        shown = self._display.shown
        if shown.route is None or shown.turn is None or shown.cut_short:
            return None
        seat, route = shown.route
        ball = shown.balls[shown.turn] or shown.balls[seat]
        return Stance(shown.turn, ball.at, route[0].direction, croquets=seat != shown.turn) if ball else None

    def _free_side(self, stance: Stance) -> Vector2:
        """Where the handle points: within the picture, clear of other balls, and upwards if it can."""
        at, ahead = Vector2(stance.at), _ahead(stance.direction)
        others = [ball.at for ball in self._display.shown.balls if ball and ball.at != stance.at]

        def crowding(side: Vector2) -> float:
            x, y = at + side * (art.REACH + 0.5) - ahead * 2
            covered = sum((at + side * 1.6 - ahead * 2).distance_to(other) < 1.8 for other in others)
            return 9 * (not self._camera.rect.collidepoint(self._camera.at((x, y)))) + 3 * covered + side.y

        return min(ahead.rotate(-90), ahead.rotate(90), key=crowding)

    def _angle(self) -> float:
        """Degrees back from the ball."""
        age, (vigour,), (tremble,) = self._clock.now - self._since, self.vigour.values, self.tremble.values
        back = _FULL_BACKSWING * vigour * (1 - 0.45 * self.wilt.values[0])
        if self._clock.calm:
            back *= 0.6
        else:
            restless = 1 - part(age, _RESTLESS_SECONDS - 1, _RESTLESS_SECONDS)
            back *= 0.65 * ease_out(part(age, 0.03, 0.42)) + 0.35 * part(age, 0.3, 1.6)
            back += restless * (4 * part(age, 1.2, 2) * math.sin(age * 5) + 5 * tremble * math.sin(age * 55))
        if self._swing is None:
            return back
        if self._swing < 1:
            return lerp(back, 0, self._swing**2)
        through = ease_out(part(self._swing, 1, 1.6))
        return through * (14 if self.stance and self.stance.croquets else _FOLLOW_THROUGH)


def _ahead(direction: Direction) -> Vector2:
    return Vector2(OFFSETS[direction]).normalize()


def _upright(top: Vector2) -> float:
    """The turn that makes a sprite's top point this way."""
    return Vector2(0, -1).angle_to(top)
