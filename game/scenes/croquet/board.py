"""The garden on the screen, with its balls and the marks that tell where they must go."""

import math
from collections.abc import Mapping
from typing import Any

import msgspec
from pygame import FRect, Rect

from game.art.croquet.grounds import Backdrop, Grounds, paint_hoops, paint_pegs
from game.art.tokens import ball as ball_sprite
from game.i18n import _
from game.rules.croquet.balls import Target, in_the_way, plan_itinerary
from game.rules.croquet.cards import Route
from game.rules.croquet.compass import COMPASS, Field
from game.rules.croquet.events import Rolled
from game.rules.croquet.garden import Hoop
from game.rules.croquet.garden_data import GardenData
from game.rules.croquet.rolling import trace
from game.rules.protocol import Seat
from game.scenes.croquet.camera import Camera
from game.scenes.croquet.mallet import Mallet
from game.scenes.table.display import Display
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import Point, clamp
from game.ui.palette import CREAM, INK, NIGHT, SUN, WHITE
from game.ui.text import TAG, Face, Style
from game.wire.croquet.shown import CroquetShown
from game.words.croquet.cards import point

_BALL = 0.94
_ASIDE = 0.45
"""How far, in fields, a ball is drawn beside another that shares its field."""
_NUMBER = Style(Face.DISPLAY, 15, 11)


class Board:
    def __init__(
        self, display: Display[CroquetShown], rect: FRect, own_garden: Mapping[str, Any] | None = None
    ) -> None:
        welcome = display.welcome
        self.garden = msgspec.convert(welcome.garden, GardenData, strict=False).garden()
        self.itineraries = [plan_itinerary(self.garden, welcome.variants, seat) for seat in range(len(display.names))]
        self.grounds = Grounds.of_record(self.garden, dict(own_garden or welcome.garden or {}))
        if self.grounds.warning:
            display.stage.toasts.show(self.grounds.warning)
        self.backdrop = Backdrop(self.grounds)
        self.camera = Camera(display.clock, self.garden, rect, display.stage.scale)
        self.at = self.camera.at
        self.mallet = Mallet(display, self.camera)
        self._display = display

    @property
    def milliseconds(self) -> int:
        return 0 if self._display.clock.calm else round(self._display.clock.now * 1000)

    def spot_of(self, seat: Seat) -> Field:
        """Where a ball is seen, or its peg while it is not in the garden."""
        shown = self._display.shown
        ball = shown.balls[seat]
        return (shown.in_hedge[seat] or ball.at) if ball else self.itineraries[seat].home

    def target_of(self, seat: Seat) -> Target | None:
        ball, targets = self._display.shown.balls[seat], self.itineraries[seat].targets
        progress = ball.progress if ball else 0
        return None if seat in self._display.shown.finished or progress == len(targets) else targets[progress]

    def foresee(self, seat: Seat, route: Route) -> Rolled:
        """By the very code that will roll the ball."""
        balls = self._display.shown.balls
        ball = balls[seat]
        assert ball is not None
        return trace(self.garden, self.itineraries[seat].targets, seat, ball, route, in_the_way(balls, seat))

    def declared_leg(self) -> Rolled | None:
        """The way that a ball is about to take, until it sets off."""
        route = self._display.shown.route
        return self.foresee(*route) if route and self._display.timeline.flying != ("ball", route[0]) else None

    def prepare(self, margin: int = 0) -> bool:
        """Paints a little more of what the window shows, or will within a margin of pixels. True once all is done."""
        view = Rect((0, 0), self._display.stage.size).inflate(2 * margin, 2 * margin)
        return self.backdrop.prepare(view, self.camera.origin, self.camera.scale)

    def draw_ground(self, canvas: Canvas, covered: FRect | None = None) -> None:
        """Leaves out an area that will be `covered`."""
        hidden = canvas.pixels(covered or FRect())
        self.backdrop.draw(canvas.target, self.camera.origin, self.camera.scale, self.milliseconds, hidden)
        turn = self._display.shown.turn
        target = None if turn is None else self.target_of(turn)
        if target is not None:
            self._draw_glow(canvas, target)
        for hoop in self.garden.hoops:
            run = self._next_run(hoop, turn or 0)
            canvas.icon(
                "arrow", self.at(hoop.at), self.camera.unit * 0.6, INK if run == target else WHITE, run.facing * 45
            )
        paint_pegs(canvas.target, self.camera.origin, self.camera.scale, self.garden)

    def draw_standing_things(self, canvas: Canvas) -> None:
        shown = self._display.shown
        taken: list[Field] = []
        for seat, ball in enumerate(shown.balls):
            if ball and self._display.timeline.flying != ("ball", seat):
                x, y = field = self.spot_of(seat)
                spot = x + _ASIDE * taken.count(field), y
                taken.append(field)
                if seat == shown.turn:
                    canvas.disc(self.at(spot), self.camera.unit * 0.68, WHITE, outline=2.5)
                self.draw_ball(canvas, seat, spot, alpha=0.75 if ball.hedge else 1)
        self._draw_hoops(canvas)
        self.mallet.draw(canvas)

    def _draw_hoops(self, canvas: Canvas) -> None:
        paint_hoops(canvas.target, self.camera.origin, self.camera.scale, self.garden)
        for number, hoop in enumerate(self.garden.hoops if self.camera.unit > 12 else (), 1):
            upright = hoop.facing % 4 == 0
            centre = self.at((hoop.at[0] + (1.75 if upright else 0.7), hoop.at[1] - (0.55 if upright else 1.4)))
            canvas.disc(centre, 11, NIGHT)
            canvas.text(str(number), box_at(centre, 22), _NUMBER, CREAM, CENTRE)

    def draw_ball(
        self, canvas: Canvas, seat: Seat, field: Point, height: float = 0, spin: float = 0, alpha: float = 1
    ) -> None:
        """`height` is in fields above the lawn. The shadow stays on the field."""
        unit = max(self.camera.unit, 14)
        x, y = self.at(field)
        shadow = box_at((x + unit * 0.1, y + unit * 0.14), unit * 0.8, unit * 0.7)
        canvas.box(shadow, NIGHT, unit, 100 if alpha == 1 else 40)
        grown = 1 + 0.42 * height
        base = unit * _BALL * (2 if height else 1)
        sprite = ball_sprite(self._display.colours[seat], canvas.px(base))
        centre = x - height * unit * 0.42, y - height * unit * 0.8
        canvas.sprite(sprite, centre, spin, unit * _BALL * grown / base, alpha)

    def draw_compass(self, canvas: Canvas) -> None:
        rect = self.camera.rect
        left, bottom = self.at((0, self.garden.size[1] - 1))
        centre = max(rect.x + 54, left + 40), min(rect.bottom - 52, bottom - 38)
        canvas.disc(centre, 41, NIGHT)
        canvas.disc(centre, 38, CREAM, outline=1.5)
        for direction in COMPASS:
            east, south = math.sin(direction * math.pi / 4), -math.cos(direction * math.pi / 4)
            if direction % 2:
                canvas.disc((centre[0] + east * 27, centre[1] + south * 27), 2, CREAM)
            else:
                letter = box_at((centre[0] + east * 26, centre[1] + south * 26), 22, 20)
                canvas.text(point(direction), letter, TAG, CREAM if direction else SUN, CENTRE)
        canvas.icon("arrow", centre, 24, SUN)

    def draw_bearing(self, canvas: Canvas) -> None:
        """Points the way to a target that is out of view."""
        turn = self._display.shown.turn
        target = None if turn is None else self.target_of(turn)
        if target is None or not self.camera.roams:
            return
        x, y = self.at(field_of(target))
        room = self.camera.rect.inflate(-56, -56)
        if not self.camera.rect.collidepoint(x, y):
            edge = clamp(x, room.left, room.right), clamp(y, room.top, room.bottom)
            canvas.disc(edge, 20, NIGHT)
            canvas.icon("arrow", edge, 24, SUN, round(math.degrees(math.atan2(x - edge[0], edge[1] - y)) / 15) * 15)

    def draw_label(self, canvas: Canvas, words: str, at: Point, icon: str, good: bool) -> None:
        chip = box_at(at, canvas.text_width(words, TAG) + 42, 26).clamp(self.camera.rect)
        fill, ink = (SUN, INK) if good else (NIGHT, CREAM)
        canvas.box(chip, fill, 12)
        canvas.icon(icon, (chip.x + 17, chip.centery), 16, ink)
        canvas.text(words, FRect(chip.x + 30, chip.y, chip.w - 34, chip.h), TAG, ink)

    def draw_conditions(self, canvas: Canvas) -> None:
        shown, rect = self._display.shown, self.camera.rect
        conditions = [
            *[(_("No interrupting"), "lock")] * shown.concentrated,
            *[(_("Only NW, N or NE"), "arrow")] * shown.getting_hard,
        ]
        for index, (words, icon) in enumerate(conditions):
            self.draw_label(canvas, words, (rect.x + 100, rect.y + 24 + 32 * index), icon, good=False)

    def _next_run(self, hoop: Hoop, seat: Seat) -> Hoop:
        ball, targets = self._display.shown.balls[seat], self.itineraries[seat].targets
        ahead = (*targets[ball.progress if ball else 0 :], *reversed(targets))
        return next(target for target in ahead if isinstance(target, Hoop) and target.at == hoop.at)

    def _draw_glow(self, canvas: Canvas, target: Target) -> None:
        unit = self.camera.unit
        across = isinstance(target, Hoop) and target.facing % 4 == 0
        along = isinstance(target, Hoop) and not across
        area = box_at(self.at(field_of(target)), unit * (3.1 if across else 1.2), unit * (3.1 if along else 1.2))
        canvas.halo(area, unit * 0.8, SUN, 215)
        canvas.box(area, WHITE, unit * 0.5, outline=2)


def field_of(target: Target) -> Field:
    return target.at if isinstance(target, Hoop) else target
