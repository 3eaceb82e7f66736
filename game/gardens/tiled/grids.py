"""Lays the blocks of all tile layers on one grid the size of the garden."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.gardens.limits import MAX_TOTAL_CELLS, check_amount, check_size
from game.gardens.tiled.cells import Block, blocks_of
from game.gardens.tiled.layers import Layer
from game.gardens.tiled.tilesets import Gids
from game.points import Point


@dataclass(frozen=True)
class Extent:
    """A rectangle of fields, in Tiled's coordinates."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def including(self, other: "Extent") -> "Extent":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Extent(left, top, max(self.right, other.right), max(self.bottom, other.bottom))


class Grids:
    def __init__(self, tile_size: tuple[int, int], bounds: Extent | None) -> None:
        """An infinite map has no `bounds`, and grows to hold its tiles."""
        self._tile_size = tile_size
        self._infinite = bounds is None
        self._bounds = bounds
        self._blocks: dict[Layer, list[Block]] = {}
        self._cells = 0

    @property
    def extent(self) -> Extent:
        return self._bounds or Extent(0, 0, 1, 1)

    def add(self, layer: Layer) -> None:
        east, south = self._shift(layer)
        for x, y, gids in blocks_of(layer.element, self._infinite):
            self._cells += gids.size
            check_amount(self._cells, MAX_TOTAL_CELLS)
            if gids.any():
                self._take(layer, Block(x + east, y + south, gids))

    def gids(self, layer: Layer) -> NDArray[np.uint32]:
        return _pasted(self._blocks.get(layer, ()), self.extent)

    def leftover_offset(self, layer: Layer) -> Point:
        east, south = self._shift(layer)
        return layer.offset[0] - east * self._tile_size[0], layer.offset[1] - south * self._tile_size[1]

    def _shift(self, layer: Layer) -> tuple[int, int]:
        """A tile of an offset layer belongs to the field whose centre it covers."""
        east, south = (math.ceil(layer.offset[axis] / self._tile_size[axis] - 0.5) for axis in (0, 1))
        return east, south

    def _take(self, layer: Layer, block: Block) -> None:
        self._blocks.setdefault(layer, []).append(block)
        if self._infinite and (used := _used_part(block)):
            self._bounds = used.including(self._bounds or used)
            check_size(*self._bounds.size)


def _used_part(block: Block) -> Extent | None:
    ys, xs = np.nonzero(block.gids & Gids.ID)
    if not xs.size:
        return None
    x, y = block.x, block.y
    return Extent(x + int(xs.min()), y + int(ys.min()), x + int(xs.max()) + 1, y + int(ys.max()) + 1)


def _pasted(blocks: Iterable[Block], extent: Extent) -> NDArray[np.uint32]:
    width, height = extent.size
    grid = np.zeros((height, width), dtype=np.uint32)
    for block in blocks:
        x, y = block.x - extent.left, block.y - extent.top
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + block.gids.shape[1], width), min(y + block.gids.shape[0], height)
        if left < right and top < bottom:
            grid[top:bottom, left:right] = block.gids[top - y : bottom - y, left - x : right - x]
    return grid
