"""Edits of the ground and its ornaments."""

import re
from collections.abc import Iterable
from dataclasses import replace

from game.rules.croquet.compass import Field
from game.workshop.draft import Draft
from game.workshop.tiles import LAWNS, ORNAMENTS, Tile

_STRETCH = re.compile(b"\1+")


def paint(draft: Draft, fields: Iterable[Field], tile: Tile) -> Draft:
    """An ornament shows only on lawn. So it is put nowhere else, and goes when the lawn does."""
    ground, ornaments, indices = bytearray(draft.ground), bytearray(draft.ornaments), _indices(draft, fields)
    if tile in ORNAMENTS:
        _put(ornaments, [index for index in indices if ground[index] in LAWNS], tile)
    else:
        _put(ground, indices, tile)
        _put(ornaments, [] if tile in LAWNS else indices, Tile.NONE)
    return replace(draft, ground=bytes(ground), ornaments=bytes(ornaments))


def erase(draft: Draft, fields: Iterable[Field]) -> Draft:
    """Takes off the topmost thing: an ornament, else what dresses the ground, else all but lawn."""
    ground, ornaments = bytearray(draft.ground), bytearray(draft.ornaments)
    beneath = {tile.value: tile.plain if tile.decor else Tile.LAWN for tile in Tile}
    for index in set(_indices(draft, fields)):
        if ornaments[index]:
            ornaments[index] = Tile.NONE
        else:
            ground[index] = beneath[ground[index]]
    return replace(draft, ground=bytes(ground), ornaments=bytes(ornaments))


def rectangle(corner: Field, opposite: Field) -> list[Field]:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def line(start: Field, end: Field) -> list[Field]:
    """Without gaps, however fast a brush has moved."""
    east, south = end[0] - start[0], end[1] - start[1]
    steps = max(abs(east), abs(south))
    shares = [step / steps for step in range(1, steps + 1)]
    return [start, *((start[0] + round(east * share), start[1] + round(south * share)) for share in shares)]


def region(draft: Draft, field: Field) -> list[Field]:
    """The fields with the same ground that are joined to this one by their sides."""
    return list(map(draft.fields.__getitem__, _flood(draft, field)))


def _indices(draft: Draft, fields: Iterable[Field]) -> list[int]:
    width, height = draft.size
    return [y * width + x for x, y in fields if 0 <= x < width and 0 <= y < height]


def _put(layer: bytearray, indices: list[int], number: int) -> None:
    for index in indices:
        layer[index] = number


def _flood(draft: Draft, field: Field) -> list[int]:
    """Takes a whole stretch of a row at a time."""
    if not draft.has(field):
        return []
    width, tile = draft.size[0], draft.ground_at(field)
    waiting = bytearray(draft.ground.translate(bytes(number == tile for number in range(256))))
    found: list[int] = []
    seeds = [draft.index(field)]
    for seed in seeds:
        if waiting[seed]:
            row = seed - seed % width
            first = max(waiting.rfind(0, row, seed) + 1, row)
            end = stop if (stop := waiting.find(0, seed, row + width)) >= 0 else row + width
            waiting[first:end] = bytes(end - first)
            found.extend(range(first, end))
            for step in (-width, width):
                if 0 <= row + step < len(waiting):
                    seeds.extend([each.start() for each in _STRETCH.finditer(waiting, first + step, end + step)])
    return found
