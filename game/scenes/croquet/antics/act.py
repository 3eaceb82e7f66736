"""A red or blue card as it happens: to whom, where, and with which props."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.art.cards import Pose
from game.art.tokens import ball_sprite
from game.points import Point
from game.rules.croquet.cards import Route, straight
from game.rules.croquet.compass import OFFSETS, Direction, Field
from game.rules.croquet.events import Rolled, ShotDeclared
from game.rules.croquet.garden import Hoop
from game.rules.protocol import Card, Seat
from game.scenes.croquet.board import Board
from game.scenes.croquet.mallet import Mallet
from game.scenes.table.display import Display
from game.ui import shapes
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.clock import ease_past, part
from game.ui.palette import NIGHT, Rgb
from game.ui.particles import Spray
from game.ui.sound import Cue
from game.wire.croquet.shown import QUIET, CroquetShown, Lying

_FIELDS_LEFT = {"weakling": 1, "feeble": 2}
_SLOPES = {"slope-se": Direction.SE, "slope-sw": Direction.SW}
_ON_THE_STRUCK_BALL = {"weakling", "feeble", "no-go", "hole"}
_ON_THE_ACTIVE = {"ouch", "not-your-turn", "dog", "getting-hard"}
_ON_A_CHOSEN_BALL = {"went-around", "went-through", *_SLOPES}
_LEAST_UNIT = 26
"""Props keep their size in a garden that is seen from afar."""


@dataclass(frozen=True)
class Act:
    """Holds the moment at which it was made, since the game goes on while its antic plays."""

    display: Display[CroquetShown]
    board: Board
    card: Card
    seat: Seat
    """Whom it happens to."""
    field: Field
    """Where it happens: at the ball, a hoop or a hole."""
    direction: Direction
    """Of the shot, the slope or the hoop."""
    leg: Rolled | None
    """The way that the card gives the ball."""
    prize: Card
    """The card that it takes, if it takes one."""
    side: int
    """1 if there is more room for props to the east, and -1 if to the west."""

    @property
    def unit(self) -> float:
        return max(self.board.camera.unit, _LEAST_UNIT)

    def near(self, east: float = 0, south: float = 0) -> Point:
        x, y = self.board.at(self.field)
        return x + east * self.unit, y + south * self.unit

    def ahead(self, fields: float, right: float = 0) -> Point:
        east, south = OFFSETS[self.direction]
        return self.near(east * fields - south * right, south * fields + east * right)

    def prop(
        self, canvas: Canvas, name: str, at: Point, fields: float, zoom: float = 1, angle: float = 0, facing: int = 1
    ) -> None:
        """A picture of the art folder, `fields` wide. With a `facing` of -1 it is mirrored."""
        if zoom > 0.05:
            canvas.sprite(prop_sprite(name, canvas.px(fields * self.unit), facing < 0), at, angle, zoom)

    def icon(
        self, canvas: Canvas, name: str, at: Point, fields: float, colour: Rgb, zoom: float, angle: int = 0
    ) -> None:
        """With a dark edge."""
        for side, ink in ((fields * 1.3, NIGHT), (fields, colour)) if zoom > 0.05 else ():
            canvas.sprite(shapes.icon(name, canvas.px(side * self.unit), ink, angle), at, zoom=zoom)

    def draw_balls(self, canvas: Canvas) -> None:
        """Once more, so that no prop hides one."""
        for seat, lying in enumerate(self.display.shown.balls):
            if lying and lying.on_course and not self.display.timeline.flies(("ball", seat)):
                self.board.balls.draw(canvas, seat, self.board.seen_at(seat))

    def ghost(self, canvas: Canvas, at: Point, alpha: float) -> None:
        canvas.sprite(ball_sprite(self.display.colours[self.seat], canvas.px(self.unit * 0.9)), at, alpha=alpha)

    def toss(self, canvas: Canvas, card: Card, at: Point, fields: float, zoom: float = 1, angle: float = 0) -> None:
        if zoom > 0.05:
            width = fields * self.unit
            self.display.deck.draw_moving(canvas, card, Pose(at, width * zoom, angle), width)


class Antic(NamedTuple):
    draw: Callable[[Canvas, Act, float], None]
    sounds: Sequence[tuple[float, Cue]]
    """Each at its share of the antic."""
    still: float = 0.6
    """The share that tells it all, for reduced motion and for a preview."""
    spray: tuple[float, Spray] | None = None
    holds: float = 0.45
    """The seconds for which the game waits for it."""
    upsets: Callable[[Mallet], None] | None = None
    """What it does to the mallet."""
    thud: float = 0
    """How hard the lawn shakes as the spray flies."""

    def show(self, canvas: Canvas, act: Act, share: float) -> None:
        with canvas.clipped(act.board.camera.rect):
            self.draw(canvas, act, share)
            act.draw_balls(canvas)


@cached
def prop_sprite(name: str, side: int, mirrored: bool = False) -> pygame.Surface:
    return pygame.transform.flip(shapes.from_art(name, (side, side)), mirrored, False)


def pop(share: float, start: float = 0) -> float:
    """The size of a prop that springs up, stays, and is gone by the end."""
    return ease_past(part(share, start, start + 0.2)) * leaving(share)


def leaving(share: float) -> float:
    return 1 - part(share, 0.88, 1)


def act_of(display: Display[CroquetShown], board: Board, lying: Lying) -> Act:
    shown, card = display.shown, lying.card
    seat = _subject(shown, lying)
    shots = (event.direction for event in reversed(display.timeline.told) if isinstance(event, ShotDeclared))
    direction = _SLOPES[card] if card in _SLOPES else next(shots, Direction.N) if shown.route else Direction.N
    route, lies = _route(shown, lying, direction), shown.balls[seat]
    leg = board.foresee(seat, route) if route and lies and lies.on_course else None
    field = board.spot_of(seat)
    if card == "hole" and leg and leg.path:
        field = leg.path[-1]
    elif card in ("went-around", "went-through"):
        hoop = _hoop(board, seat, (lies.progress if lies else 0) - (card == "went-around"))
        field, direction = hoop.at, hoop.facing
    earlier = shown.played[: len(shown.played) - shown.unresolved]
    prizes = [other.card for other in earlier if card != "copy-shot" or other.direction is not None]
    prize = next((prize for prize in reversed(prizes) if prize != QUIET), "nice-shot")
    return Act(display, board, card, seat, field, direction, leg, prize, _free_side(shown, board, field))


def _subject(shown: CroquetShown, lying: Lying) -> Seat:
    active = lying.seat if shown.turn is None else shown.turn
    if lying.card in _ON_A_CHOSEN_BALL:
        return active if lying.target is None else lying.target
    if lying.card in _ON_THE_STRUCK_BALL:
        return shown.route[0] if shown.route else active
    return active if lying.card in _ON_THE_ACTIVE else lying.seat


def _route(shown: CroquetShown, lying: Lying, direction: Direction) -> Route:
    if lying.card == "hole" and shown.route:
        return shown.route[1][: (lying.target or 0) + 1]
    return straight(direction, 2 if lying.card in _SLOPES else _FIELDS_LEFT.get(lying.card, 0))


def _free_side(shown: CroquetShown, board: Board, field: Field) -> int:
    room, (x, y) = board.camera.rect, field

    def crowding(side: int) -> tuple[bool, int, float]:
        east = board.at(field)[0] + side * 4.5 * _LEAST_UNIT
        balls = sum(0 < (ball.at[0] - x) * side < 7 and -4 < ball.at[1] - y < 2 for ball in shown.balls if ball)
        return not room.left < east < room.right, balls, abs(east - room.centerx)

    return min(1, -1, key=crowding)


def _hoop(board: Board, seat: Seat, progress: int) -> Hoop:
    """The last hoop up to that target of the ball's, which is a hoop that a card may rule on."""
    targets = board.itineraries[seat].targets[: progress + 1]
    return next(target for target in reversed(targets) if isinstance(target, Hoop))
