"""The picnic, laid out round the table's parts and painted once for each size."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import FRect

from game.art.clover.picnic import paint_picnic
from game.scenes.clover.layout import ring_radius
from game.scenes.table.layout import Layout
from game.ui.boxes import box_at
from game.ui.cache import frozen
from game.ui.canvas import Canvas
from game.ui.shapes import opaque_surface

_LEAST_GAP = 80


class PicnicBackdrop:
    def __init__(self, size: tuple[int, int], scale: float, layout: Layout) -> None:
        self.surface = opaque_surface(size)
        board = layout.board
        blanket = box_at(board.center, board.w - 250, board.h + 130).move(0, 30)
        mat = box_at(board.center, 2 * ring_radius(layout) + 14)
        self._steps = paint_picnic(Canvas(self.surface, scale), blanket, mat, list(_props(layout)))

    def paint_a_little(self) -> bool:
        """Tells whether it is whole."""
        for _step in self._steps:
            return False
        frozen(self.surface)
        return True


def _props(layout: Layout) -> Iterator[tuple[str, FRect]]:
    """Round the mat, and wherever the seats leave room."""
    (x, y), radius = layout.board.center, ring_radius(layout)
    for name, east, south in (("strawberries", -1, -1), ("coffee", 1, -1), ("bun", 1, 1)):
        yield name, box_at((x + east * radius * 0.92, y + south * radius * 0.82), radius * 0.39)
    for name, is_west in (("hat", True), ("basket", False)):
        panels = sorted((seat for seat in layout.seats if (seat.centerx < x) == is_west), key=lambda seat: seat.y)
        edges = [layout.board.top, *(edge for seat in panels for edge in (seat.top, seat.bottom)), layout.board.bottom]
        top, bottom = max(list(pairwise(edges))[::2], key=lambda gap: gap[1] - gap[0])
        if bottom - top >= _LEAST_GAP:
            yield name, box_at((panels[0].centerx, (top + bottom) / 2), min(150, bottom - top))
