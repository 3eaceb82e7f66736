"""The whole garden in small, for as long as the camera shows only a part of it."""

import math
from collections.abc import Iterator

import pygame
from pygame import FRect, Surface

from game.i18n import _
from game.points import Point
from game.rules.croquet.compass import Field, neighbour
from game.rules.croquet.events import Rolled
from game.scenes.croquet.board import Board
from game.scenes.croquet.signs import bearing_place
from game.scenes.croquet.targets import field_of
from game.scenes.table.display import Display
from game.scenes.table.modes import Mode
from game.scenes.table.notes import Note
from game.ui.boxes import box_at
from game.ui.cache import frozen
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GREEN, LAWN, NIGHT, SHADE, SUN, WHITE
from game.ui.shapes import opaque_surface
from game.wire.croquet.shown import CroquetShown

_LONGEST_SIDE = 132
_MARGIN = 14
_CLEARANCE = 2.5
"""Fields between the map and the middle of a ball, which is drawn aside while it flies."""


class SmallMap:
    def __init__(self, display: Display[CroquetShown], board: Board) -> None:
        self.rect: FRect | None = None
        """Where it was last drawn. None while it is not needed, or has no place."""
        self._display, self._board = display, board
        self._unit = _LONGEST_SIDE / max(board.garden.size)
        self._picture: tuple[float, Surface] | None = None
        display.notes.keep("map", self._notes)

    def draw(self, canvas: Canvas, mode: Mode) -> None:
        board, shown = self._board, self._display.shown
        self.rect = rect = self._place(mode) if board.camera.roams else None
        if rect is None:
            return
        canvas.box(rect.inflate(12, 12), NIGHT, 9)
        canvas.sprite(self._picture_at(canvas.scale), rect.center)
        if shown.turn is not None and (target := board.target_of(shown.turn)) is not None:
            canvas.disc(self._at(rect, field_of(target)), 8, NIGHT, outline=4)
            canvas.disc(self._at(rect, field_of(target)), 7, SUN, outline=2)
        canvas.box(self._view(rect), CREAM, 3, outline=1.5)
        for seat in sorted(range(len(shown.balls)), key=lambda seat: seat == shown.turn):
            if shown.balls[seat]:
                self._display.draw_token(
                    canvas, seat, self._at(rect, board.spot_of(seat)), 14 if seat == shown.turn else 11
                )

    def _place(self, mode: Mode) -> FRect | None:
        """It stays where it is until something comes in its way."""
        board, (width, height) = self._board, self._board.garden.size
        room, places = board.camera.rect.inflate(-2 * _MARGIN, -2 * _MARGIN), []
        for anchor in ("topright", "bottomright", "midright", "midleft"):
            places.append(FRect(0, 0, width * self._unit, height * self._unit))
            setattr(places[-1], anchor, getattr(room, anchor))
        side = 2 * _CLEARANCE * board.camera.unit
        taken = [box_at(board.at(field), side) for field in self._to_be_seen()]
        if mode.aim:
            taken.append(box_at(mode.aim.locate(mode.aim.current), 2 * side))
        if bearing := bearing_place(board, self._display.shown):
            taken.append(bearing.inflate(16, 16))
        free = [place for place in places if place.collidelist(taken) < 0]
        return self.rect if self.rect in free else next(iter(free), None)

    def _to_be_seen(self) -> Iterator[Field]:
        board, shown = self._board, self._display.shown
        yield from (board.spot_of(seat) for seat, ball in enumerate(shown.balls) if ball)
        for leg in (self._display.timeline.event, board.declared_leg()):
            if isinstance(leg, Rolled):
                yield from (leg.start, *leg.path)

    def _at(self, rect: FRect, field: Point) -> Point:
        return rect.x + (field[0] + 0.5) * self._unit, rect.y + (field[1] + 0.5) * self._unit

    def _view(self, rect: FRect) -> FRect:
        camera, (left, top) = self._board.camera, self._board.at((-0.5, -0.5))
        shrink, seen = self._unit / camera.unit, camera.rect
        corner = rect.x + (seen.x - left) * shrink, rect.y + (seen.y - top) * shrink
        return FRect(corner, (round(seen.w * shrink), round(seen.h * shrink))).clip(rect)

    def _picture_at(self, scale: float) -> Surface:
        if self._picture is None or self._picture[0] != scale:
            self._picture = scale, frozen(self._paint(scale))
        return self._picture[1]

    def _paint(self, scale: float) -> Surface:
        garden = self._board.garden
        rect = FRect(0, 0, garden.size[0] * self._unit, garden.size[1] * self._unit)
        size = max(1, round(rect.w * scale)), max(1, round(rect.h * scale))
        fields = opaque_surface(garden.size)
        fields.fill(LAWN)
        for colour, painted in ((SHADE, garden.off), (GREEN, garden.tree)):
            for field in painted:
                fields.set_at(field, colour)
        blocks = pygame.transform.scale_by(fields, math.ceil(size[0] / fields.width))
        picture = pygame.transform.smoothscale(blocks, size)
        canvas = Canvas(picture, scale)
        for hoop in garden.hoops:
            posts = (self._at(rect, neighbour(hoop.at, hoop.facing.turned(side))) for side in (2, -2))
            canvas.line(next(posts), next(posts), WHITE, 2)
        for peg in (garden.start, garden.goal):
            canvas.disc(self._at(rect, peg), 2.5, NIGHT)
        return picture

    def _notes(self) -> list[Note]:
        words = _("The whole garden. The frame is what you see, and the ring is the next target.")
        return [Note(self.rect, words)] if self.rect else []
