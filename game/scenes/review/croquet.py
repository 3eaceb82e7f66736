"""A decision of Croquet, as a picture: the lawn round the ball, with the way of each move."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.art.croquet.backdrop import Backdrop, paint_hoops, paint_pegs
from game.art.croquet.grounds import Grounds
from game.art.tokens import ball_sprite
from game.i18n import _
from game.match.match import Match
from game.match.record import Record
from game.points import Point
from game.review.diversions import Diversion
from game.review.race import RaceHistory
from game.review.regrets import Regret
from game.rules.croquet.cards import shot_route
from game.rules.croquet.compass import Field, neighbour
from game.rules.croquet.events import Rolled
from game.rules.croquet.moves import Place, Shoot, TakeCroquet
from game.rules.croquet.reflections import foresee
from game.rules.croquet.state import Croquet
from game.rules.croquet.table import Table
from game.rules.protocol import Move
from game.scenes.croquet.targets import field_of
from game.scenes.review.exhibit import LineUp, draw_marks, marked
from game.ui import shapes
from game.ui.cache import frozen
from game.ui.canvas import Canvas
from game.ui.chart import Axis, round_numbers
from game.ui.palette import LAWN, NIGHT, WHITE
from game.words.croquet.aims import outcome_of
from game.words.croquet.moves import describe

_UNITS = (32, 22, 15)
"""To a field. Each costs a painting of the plants, so there are only a few."""
_NEAR = 9
"""Fields within which the next target is brought into the picture."""


class _Frame(NamedTuple):
    """In pixels."""

    size: tuple[int, int]
    origin: tuple[int, int]
    scale: int


class CroquetExhibit:
    def __init__(self, line_up: LineUp, record: Record) -> None:
        self._line_up, self._record = line_up, record
        self._lawns: dict[_Frame, Surface] = {}
        self._painting: tuple[_Frame, Iterator[None]] | None = None

    def measure(self, race: RaceHistory) -> tuple[str, Axis]:
        count = len(self._table.itineraries[0].targets)
        labels = [(made, str(made)) for made in round_numbers(count, 8) if made < count * 0.93]
        return _("Hoops and pegs made"), Axis(0, count, [*labels, (count, str(count))])

    def describe(self, regret: Regret, move: Move) -> str:
        table, words = regret.decision.sight.view.table, describe(move, self._line_up.names)
        if not isinstance(move, Shoot):
            return words
        outcome = outcome_of(_leg(table, move))
        return f"{words}. {outcome}" if outcome else words

    def prepare(self, regret: Regret, rect: FRect, scale: float) -> bool:
        frame = _frame(regret, rect, scale)
        if frame in self._lawns:
            return True
        if not self._painting or self._painting[0] != frame:
            self._painting = frame, self._paint(frame, round(12 * scale))
        next(self._painting[1], None)
        return False

    def draw(self, canvas: Canvas, regret: Regret, rect: FRect) -> None:
        table: Table = regret.decision.sight.view.table
        frame = _frame(regret, rect, canvas.scale)
        unit = frame.scale / canvas.scale

        def at(field: Field) -> Point:
            left, top = (edge / canvas.scale for edge in frame.origin)
            return rect.x + left + (field[0] + 0.5) * unit, rect.y + top + (field[1] + 0.5) * unit

        if lawn := self._lawns.get(frame):
            canvas.sprite(lawn, rect.center)
        else:
            canvas.box(rect, LAWN, 12)
        ways = [(mark, _way(table, move)) for mark, move in marked(regret)]
        with canvas.clipped(rect):
            canvas.disc(at(_target(table)), unit * 0.8, WHITE, outline=2.5)
            for (mark, way), width in zip(ways, (8, 4), strict=True):
                for colour, rim in ((NIGHT, 3), (mark.colour, 0)):
                    for start, end in pairwise(way):
                        canvas.line(at(start), at(end), colour, width + rim)
            for end in dict.fromkeys(way[-1] for _mark, way in ways):
                draw_marks(canvas, [mark for mark, way in ways if way[-1] == end], at(end))
            for seat, ball in enumerate(table.balls):
                if ball:
                    canvas.sprite(ball_sprite(self._line_up.colours[seat], canvas.px(max(unit, 20))), at(ball.at))

    @cached_property
    def _table(self) -> Table:
        state = Match(self._record).state
        assert isinstance(state, Croquet)
        return state.table

    @cached_property
    def _backdrop(self) -> Backdrop:
        return Backdrop(Grounds.of_record(self._table.garden, self._record.garden or {}))

    def _paint(self, frame: _Frame, corner: int) -> Iterator[None]:
        size, origin, scale = frame
        lawn = shapes.opaque_surface(size)
        while not self._backdrop.prepare(lawn.get_rect(), origin, scale):
            yield
        self._backdrop.draw(lawn, origin, scale, 0, pygame.Rect())
        for paint in (paint_pegs, paint_hoops):
            yield
            paint(lawn, origin, scale, self._table.garden)
        picture = shapes.clear_surface(size)
        picture.blit(lawn)
        shapes.round_off(picture, corner)
        self._lawns = {each: kept for each, kept in self._lawns.items() if each.size == size}
        self._lawns[frame], self._painting = frozen(picture), None


def _leg(table: Table, shot: Shoot) -> Rolled:
    route = shot.route if isinstance(shot, Diversion) else shot_route(shot.card, shot.direction)
    return foresee(table, table.stroke.ball, route)


def _way(table: Table, move: Move) -> Sequence[Field]:
    """As far as it can be known: no reflection, and only the direction of a croquet."""
    struck = table.stroke.struck
    match move:
        case Place(side):
            return [neighbour(table.itineraries[table.turn.seat].home, side)]
        case Shoot():
            leg = _leg(table, move)
            return [leg.start, *leg.path]
        case TakeCroquet(direction) if struck is not None:
            start = table.ball(struck).at
            return [start, neighbour(neighbour(start, direction), direction)]
    x, y = table.ball(table.turn.seat).at
    return [(x - 1, y)]


def _target(table: Table) -> Field:
    """The next of the ball that is struck."""
    ball, targets = table.balls[table.stroke.ball], table.itineraries[table.stroke.ball].targets
    return field_of(targets[min(ball.progress if ball else 0, len(targets) - 1)])


def _frame(regret: Regret, rect: FRect, pixels: float) -> _Frame:
    table = regret.decision.sight.view.table
    fields = [field for _mark, move in marked(regret) for field in _way(table, move)]
    if max(abs(a - b) for a, b in zip(_target(table), fields[0], strict=True)) <= _NEAR:
        fields.append(_target(table))
    (west, *_xs, east), (north, *_ys, south) = (sorted(along) for along in zip(*fields, strict=True))
    fitting = (unit for unit in _UNITS if (east - west + 3) * unit <= rect.w and (south - north + 3) * unit <= rect.h)
    scale = max(3, round(next(fitting, _UNITS[-1]) * pixels))
    width, height = round(rect.w * pixels), round(rect.h * pixels)
    origin = (width - (west + east + 1) * scale) // 2, (height - (north + south + 1) * scale) // 2
    return _Frame((width, height), origin, scale)
