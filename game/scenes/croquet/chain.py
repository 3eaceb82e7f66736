"""A chain as it hangs over the lawn: a row of upright cards, who played each, and what it all comes to."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from pygame import FRect

from game.art.cards import CARD_SHAPE, Pose
from game.art.croquet.faces import LEAST_FOR_WORDS
from game.i18n import _
from game.points import Point
from game.rules.protocol import Card
from game.scenes.croquet.antics.act import act_of, prop_sprite
from game.scenes.croquet.board import Board
from game.scenes.table.display import Display
from game.ui.boxes import box_at, cut_bottom, cut_top
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, INK, MIST, NIGHT, SUN
from game.ui.text import LEAD, TAG
from game.wire.croquet.shown import CroquetShown, Lying
from game.words.croquet.outcomes import outcome_of

_WIDTHS = (124, 110, 84, 64, 44)
"""Of a card. The row takes the largest that leaves every ball in sight."""
_GAP, _NAME, _VERDICT, _VERDICT_WIDTH = 8, 26, 54, 310
_PLACES = 8
_Box = tuple[float, float, float, float]


class ChainRow:
    def __init__(self, display: Display[CroquetShown], board: Board, chain: Sequence[Lying]) -> None:
        self.chain, self._display, self._board = chain, display, board
        self.act = act_of(display, board, chain[0])
        self.rect, width = self._place()
        left = self.rect.centerx - (width + _GAP) * (len(chain) - 1) / 2
        level = self.rect.y + _NAME + 4 + width * CARD_SHAPE / 2
        self.poses = [Pose((left + (width + _GAP) * index, level), width) for index in range(len(chain))]

    @property
    def cards(self) -> list[tuple[Card, Pose]]:
        return [(lying.card, pose) for lying, pose in zip(self.chain, self.poses, strict=True)]

    def beside(self, away: float) -> Point:
        """Above the row, or beneath it where there is no room."""
        above = self.rect.top - 2 * away > self._board.camera.rect.top
        return self.rect.centerx, self.rect.top - away if above else self.rect.bottom + away

    def is_struck(self, index: int) -> bool:
        """If nobody answers, the last card stands, and every other one before it."""
        return (len(self.chain) - index) % 2 == 0

    @property
    def outcome(self) -> str:
        if self.is_struck(0):
            return _("{name}’s card is cancelled").format(name=self._display.names[self.chain[0].seat])
        return outcome_of(self.act.card, self._display.names[self.act.seat])

    def draw(self, canvas: Canvas, without: Collection[int] = (), settled: bool = False) -> None:
        for index, (lying, pose) in enumerate(zip(self.chain, self.poses, strict=True)):
            if index not in without and not lying.cancelled:
                self._display.deck.draw(canvas, lying.card, pose, dim=self.is_struck(index))
                self._draw_player(canvas, lying, pose)
                if self.is_struck(index):
                    draw_cross(canvas, pose)
        self._draw_verdict(canvas, settled)

    def _draw_player(self, canvas: Canvas, lying: Lying, pose: Pose) -> None:
        chip = FRect(pose.rect.x - 2, self.rect.y, pose.width + 4, _NAME)
        canvas.box(chip, NIGHT, _NAME / 2)
        self._display.draw_token(canvas, lying.seat, (chip.x + 13, chip.centery), 22)
        if pose.width >= _WIDTHS[2]:
            name = FRect(chip.x + 26, chip.y, chip.w - 31, chip.h)
            canvas.text(self._display.names[lying.seat], name, TAG, CREAM, CENTRE)

    def _draw_verdict(self, canvas: Canvas, settled: bool) -> None:
        plate = _verdict_in(self.rect)
        canvas.box(plate, SUN if settled else NIGHT, 14)
        words = plate.inflate(-14, -4)
        if not settled:
            heading, words = cut_top(words, 22)
            canvas.text(_("If nobody answers:"), heading, TAG, MIST, CENTRE)
        canvas.text(self.outcome, words, LEAD, INK if settled else SUN, CENTRE)

    def _place(self) -> tuple[FRect, float]:
        board, act, unit = self._board, self.act, self.act.unit
        lying = [seat for seat, ball in enumerate(self._display.shown.balls) if ball]
        balls = [box_at(board.at(board.spot_of(seat)), unit * 2) for seat in lying]
        legs = [leg for leg in (act.leg, board.declared_leg()) if leg]
        action = [box_at(board.at(field), unit * 1.5) for leg in legs for field in leg.path]
        action += [box_at(act.near(act.side, -1), unit * 9, unit * 7)]
        action += [box_at(board.at(leg.start), unit * 7) for leg in legs]
        garden = board.garden
        pieces = [
            box_at(board.at(at), unit * 2.6) for at in (garden.start, garden.goal, *(hoop.at for hoop in garden.hoops))
        ]
        things = tuple(tuple((box.x, box.y, box.w, box.h) for box in boxes) for boxes in (balls, action, pieces))
        room, legible = board.camera.rect.inflate(-16, -16), 100 * LEAST_FOR_WORDS / self._display.stage.scale
        return _best_place(len(self.chain), (room.x, room.y, room.w, room.h), things, act.near(), legible)


@lru_cache(4)
def _best_place(
    cards: int, room: _Box, things: tuple[tuple[_Box, ...], ...], focus: Point, legible: float
) -> tuple[FRect, float]:
    """`things` are what it should not cover, with the balls first. Cards of a `legible` width show their words."""
    boxes = [[FRect(box) for box in kind] for kind in things]

    def badness(place: tuple[FRect, float]) -> tuple[float, ...]:
        rect, width = place
        parts = rect.inflate((width + _GAP) * cards - rect.w, 0), _verdict_in(rect)
        balls, action, pieces = (sum(len(part.collidelistall(kind)) for part in parts) for kind in boxes)
        return balls, width < legible, action, -width, pieces, math.dist(rect.center, focus)

    return min(_places(cards, FRect(room)), key=badness)


def _places(cards: int, room: FRect) -> Iterator[tuple[FRect, float]]:
    for width in _WIDTHS:
        across = max(_VERDICT_WIDTH, (width + _GAP) * cards)
        down = _NAME + width * CARD_SHAPE + _VERDICT + 10
        if across <= room.w or width == _WIDTHS[-1]:
            for x in (room.centerx - across / 2, room.x, room.right - across):
                for step in range(_PLACES + 1):
                    yield FRect(x, room.y + (room.h - down) * step / _PLACES, across, down), width


def draw_cross(canvas: Canvas, pose: Pose) -> None:
    canvas.sprite(prop_sprite("props/cross", canvas.px(pose.width * 0.55)), pose.centre)


def _verdict_in(row: FRect) -> FRect:
    return box_at(cut_bottom(row, _VERDICT)[0].center, _VERDICT_WIDTH, _VERDICT)
