"""The garden on the screen, with its balls and the marks that tell where they must go."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from pygame import FRect, Rect

from game.art.croquet.backdrop import Backdrop
from game.art.croquet.grounds import Grounds
from game.art.croquet.hoop_signs import draw_facing
from game.points import Point
from game.rules.croquet.balls import Target, in_the_way, plan_itinerary
from game.rules.croquet.cards import CARDS, Route
from game.rules.croquet.compass import Field
from game.rules.croquet.events import BallPut, Rolled, Stop
from game.rules.croquet.garden import Hoop
from game.rules.croquet.garden_data import GardenData
from game.rules.croquet.reflections import AT_REST
from game.rules.croquet.rolling import reflection_route, trace
from game.rules.protocol import Seat
from game.scenes.croquet.ball_painter import BallPainter
from game.scenes.croquet.camera import Camera
from game.scenes.croquet.clearing import clear_of
from game.scenes.croquet.journey import resting_place
from game.scenes.croquet.mallet import Mallet
from game.scenes.croquet.pieces import Pieces
from game.scenes.croquet.targets import draw_glow
from game.scenes.croquet.tremors import Tremors
from game.scenes.table.display import Display
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, NIGHT, SUN, WHITE
from game.ui.text import TAG
from game.wire.croquet.shown import CroquetShown

_ASIDE = 0.45
"""How far, in fields, a ball is drawn beside another that shares its field."""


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
        self.balls = BallPainter(display, self.camera)
        self.mallet = Mallet(display, self.camera)
        self.tremors = Tremors(display.clock, self.camera)
        self._pieces = Pieces(self.garden, self.camera, self.tremors)
        self._display = display

    @property
    def milliseconds(self) -> int:
        return 0 if self._display.clock.calm else round(self._display.clock.now * 1000)

    def take_art(self) -> None:
        """From a host elsewhere. Art that was made for another lawn would mislead, and is left aside."""
        sent = self._display.garden_map
        if sent and sent.scenery is not self.grounds.scenery and sent.garden == self.garden:
            self.grounds = Grounds(self.garden, self.grounds.look, sent.scenery)
            self.backdrop = Backdrop(self.grounds)
            self._display.clock.wake()

    def spot_of(self, seat: Seat) -> Field:
        """Where a ball is seen, or its peg while it is not in the garden."""
        shown = self._display.shown
        ball = shown.balls[seat]
        return (shown.in_hedge[seat] or ball.at) if ball else self.itineraries[seat].home

    def seen_at(self, seat: Seat) -> Point:
        """Beside whatever shares its field."""
        moves = (event for event in reversed(self._display.timeline.told) if isinstance(event, Rolled | BallPut))
        last, balls = next(moves, None), self._display.shown.balls
        leaning = {last.seat: resting_place(last)} if isinstance(last, Rolled) and last.stop is not Stop.HEDGE else {}
        x, y = field = self.spot_of(seat)
        taken = [self.spot_of(other) for other in range(seat) if balls[other] and other not in leaning]
        return leaning.get(seat) or (x + _ASIDE * taken.count(field), y)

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

    def foresee_bounce(self, leg: Rolled) -> Rolled | None:
        """Where a ball that hits something goes next, if the card that decides it lies face up."""
        shown = self._display.shown
        if leg.stop in AT_REST or not shown.face_up_draw:
            return None
        route = reflection_route(self.garden, leg.ball.at, leg.stop, *CARDS[shown.face_up_draw[0]].icon)
        others = {field: seat for field, seat in in_the_way(shown.balls, leg.seat).items() if seat != leg.struck}
        return trace(self.garden, self.itineraries[leg.seat].targets, leg.seat, leg.ball, route, others)

    def declared_leg(self) -> Rolled | None:
        """The way that a ball is about to take, until it sets off."""
        route = self._display.shown.route
        return self.foresee(*route) if route and self._display.timeline.flying != ("ball", route[0]) else None

    def room_for(self, wanted: FRect, fields: Iterable[Point] = ()) -> FRect:
        """A place near the one `wanted`, clear of these fields and of balls, hoops, pegs, the mallet and the route."""
        if not self.camera.rect.collidepoint(wanted.center):
            return wanted
        route, rolling = self._display.shown.route, self._display.timeline.event
        leg = rolling if isinstance(rolling, Rolled) else route and self.foresee(*route)
        pieces = [self.garden.start, self.garden.goal, *(field for hoop in self.garden.hoops for field in hoop.fields)]
        return self._clear_of(wanted, [*fields, *pieces, *(leg.path if leg else ()), *self.mallet.covers()])

    def _clear_of(self, wanted: FRect, fields: Iterable[Point] = ()) -> FRect:
        balls = [self.spot_of(seat) for seat, ball in enumerate(self._display.shown.balls) if ball]
        taken = [box_at(self.camera.steadily_at(field), self.camera.unit) for field in (*balls, *fields)]
        return clear_of(taken, wanted, self.camera.rect)

    def prepare(self, margin: int = 0) -> bool:
        """Paints a little more of what the window shows, or will within a margin of pixels. True once all is done."""
        view = Rect((0, 0), self._display.stage.size).inflate(2 * margin, 2 * margin)
        return self.backdrop.prepare(view, self.camera.origin, self.camera.scale)

    def draw_ground(self, canvas: Canvas, covered: FRect | None = None) -> None:
        """Leaves out an area that will be `covered`."""
        hidden = canvas.pixels(covered or FRect())
        self.backdrop.draw(canvas.target, self.camera.origin, self.camera.scale, self.milliseconds, hidden)
        self.camera.lens.apply(canvas, self.camera.rect)
        turn = self._display.shown.turn
        target = None if turn is None else self.target_of(turn)
        if target is not None:
            draw_glow(canvas, self.camera, target)
        seen = self.camera.fields_in(canvas.rect)
        for hoop in self.garden.hoops:
            if seen.collidepoint(hoop.at):
                run = self._next_run(hoop, turn or 0)
                draw_facing(canvas, self.camera, run, INK if run == target else WHITE)
        self.tremors.draw(canvas)
        self._pieces.draw_pegs(canvas)

    def draw_standing_things(self, canvas: Canvas) -> None:
        with canvas.clipped(self.camera.rect if self.camera.lens.zoom > 1 else canvas.rect):
            self._pieces.draw_hoops(canvas)
            self._draw_balls(canvas)
            self.mallet.draw(canvas)

    def _draw_balls(self, canvas: Canvas) -> None:
        shown = self._display.shown
        for seat, ball in enumerate(shown.balls):
            if ball and self._display.timeline.flying != ("ball", seat):
                spot, squash = self.seen_at(seat), 0.22 * self.tremors.quiver(seat)
                if seat == shown.turn:
                    canvas.disc(self.at(spot), self.camera.unit * 0.68, WHITE, outline=2.5)
                self.balls.draw(canvas, seat, spot, alpha=0.75 if ball.hedge else 1, squash=squash)

    def draw_label(self, canvas: Canvas, words: str, at: Point, icon: str, good: bool) -> None:
        chip = self._clear_of(label_place(canvas, words, at))
        fill, ink = (SUN, INK) if good else (NIGHT, CREAM)
        canvas.box(chip, fill, 12)
        canvas.icon(icon, (chip.x + 17, chip.centery), 16, ink)
        canvas.text(words, FRect(chip.x + 30, chip.y, chip.w - 34, chip.h), TAG, ink)

    def _next_run(self, hoop: Hoop, seat: Seat) -> Hoop:
        ball, targets = self._display.shown.balls[seat], self.itineraries[seat].targets
        ahead = (*targets[ball.progress if ball else 0 :], *reversed(targets))
        return next(target for target in ahead if isinstance(target, Hoop) and target.at == hoop.at)


def label_place(canvas: Canvas, words: str, at: Point) -> FRect:
    return box_at(at, canvas.text_width(words, TAG) + 42, 26)
