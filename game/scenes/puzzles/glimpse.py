"""A picture of a puzzle before it is played: the lawn round the player's ball."""

from collections.abc import Iterator

import msgspec
import pygame
from pygame import FRect, Surface

from game.art.croquet.backdrop import paint_hoops, paint_pegs
from game.art.croquet.grounds import Grounds
from game.art.croquet.lawn.overview import paint_overview
from game.art.croquet.previews import paint_grounds
from game.art.tokens import ball_sprite, colours_for
from game.puzzles.goals import PLAYER
from game.puzzles.puzzle import Puzzle
from game.rules.croquet.garden_data import GardenData
from game.ui import shapes
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.chores import advance
from game.ui.clock import clamp
from game.ui.palette import WHITE
from game.ui.stage import Stage

_FIELD = 20
"""Layout units. One size for all, since each new scale is slow to paint."""
_KEPT = 6


class Glimpse:
    """It is drawn plain at once, and in full when `work` has painted that."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._pictures = SurfaceCache(0)
        self._wanted: object = None
        self._painting: Iterator[None] = iter(())

    def draw(self, canvas: Canvas, puzzle: Puzzle, rect: FRect) -> None:
        size, scale = canvas.pixels(rect).size, canvas.px(_FIELD)
        key = puzzle.name, size
        self._pictures.budget = _KEPT * (size[0] + 1) * (size[1] + 1)
        if not (picture := self._pictures.find(key)):
            picture = self._pictures.get((key, "plain"), lambda: _View(puzzle, size, scale).plain())
            if self._wanted != key:
                self._wanted, self._painting = key, self._paint(key, _View(puzzle, size, scale))
        canvas.sprite(picture, rect.center)

    def work(self) -> bool:
        return advance(self._painting)

    def _paint(self, key: object, view: "_View") -> Iterator[None]:
        yield from paint_grounds(view.surface, view.origin, view.scale, view.grounds)
        self._pictures.keep(key, view.finished())
        self._wanted = None
        self._stage.clock.wake()


class _View:
    def __init__(self, puzzle: Puzzle, size: tuple[int, int], scale: int) -> None:
        garden = msgspec.convert(puzzle.garden, GardenData, strict=False).garden()
        self.grounds = Grounds.of_record(garden, puzzle.garden or {})
        self.surface, self.scale = Surface(size, 0, 32), scale
        self._balls = [ball and ball["at"] for ball in (puzzle.position or {})["balls"]]
        self._colours = colours_for(puzzle.colours, len(puzzle.players))
        x, y = (
            _offset(side, fields * scale, (field + 0.5) * scale)
            for side, fields, field in zip(size, garden.size, self._balls[PLAYER], strict=True)
        )
        self.origin = x, y

    def plain(self) -> Surface:
        garden = self.grounds.garden
        for _step in paint_overview(self.surface, self.origin, self.scale, garden.size, garden.off, self.grounds.look):
            pass
        return self.finished()

    def finished(self) -> Surface:
        surface, scale, (left, top) = self.surface, self.scale, self.origin
        paint_pegs(surface, self.origin, scale, self.grounds.garden)
        paint_hoops(surface, self.origin, scale, self.grounds.garden)
        marks = Canvas(surface, 1)
        for seat, field in enumerate(self._balls):
            if field:
                spot = left + (field[0] + 0.5) * scale, top + (field[1] + 0.5) * scale
                marks.sprite(ball_sprite(self._colours[seat], scale), spot)
                if seat == PLAYER:
                    marks.disc(spot, scale * 0.72, WHITE, outline=scale / 10)
        picture = Surface(surface.size, pygame.SRCALPHA)
        picture.blit(surface)
        return shapes.round_off(picture, scale // 2)


def _offset(window: int, garden: int, ball: float) -> int:
    """Puts the ball in the middle, as far as the garden reaches."""
    return (window - garden) // 2 if garden <= window else round(clamp(window / 2 - ball, window - garden, 0))
