"""A draft's ground as the painter reads it, and where it differs from another's."""

from functools import cache

from pygame import Rect

from game.art.croquet.lawn.decor import Terrain
from game.art.croquet.lawn.site import Plot, Site
from game.art.croquet.lawn.themes import theme_named
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import MAX_SIDE
from game.workshop.draft import Draft
from game.workshop.tiles import LAWNS, ORNAMENTS, WATERS, Tile

EVERYWHERE = Rect(-8 * MAX_SIDE, -8 * MAX_SIDE, 17 * MAX_SIDE, 17 * MAX_SIDE)


def site_of(draft: Draft) -> Site:
    """It reads the draft field by field, so it costs nothing to make."""

    def mapped(field: Field) -> Plot:
        index = draft.index(field)
        return plot_of(draft.ground[index], draft.ornaments[index])

    return Site(draft.size, draft.theme, mapped)


@cache
def plot_of(ground: int, ornament: int = Tile.NONE) -> Plot:
    terrain = Terrain.LAWN if ground in LAWNS else Terrain.WATER if ground in WATERS else Terrain.ROUGH
    names = Tile(ground).decor, Tile(ornament).decor if ornament in ORNAMENTS else ""
    return Plot(terrain, tuple(filter(None, names)))


def changed_ground(old: Draft, new: Draft) -> Rect | None:
    """The box round the fields whose tiles differ, which is everywhere after a change of size or theme."""
    if old.size != new.size or theme_named(old.theme) is not theme_named(new.theme):
        return EVERYWHERE
    if (old.ground, old.ornaments) == (new.ground, new.ornaments):
        return None
    (width, height), spans = new.size, []
    for y in range(height):
        row = slice(y * width, (y + 1) * width)
        for before, after in ((old.ground[row], new.ground[row]), (old.ornaments[row], new.ornaments[row])):
            if before != after:
                unlike = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(width)
                spans.append(Rect(width - len(unlike.lstrip(b"\0")), y, len(unlike.strip(b"\0")), 1))
    return spans[0].unionall(spans)


def with_outflow(changed: Rect, old: Draft, new: Draft) -> Rect:
    """Water on the garden's edge flows on for ever beyond it, so a change there reaches as far."""
    garden = Rect((0, 0), new.size)
    if not garden.contains(changed) or garden.inflate(-2, -2).contains(changed):
        return changed
    columns, rows = range(changed.left, changed.right), range(changed.top, changed.bottom)
    edge = [(x, y) for x in columns for y in (0, garden.h - 1)] + [(x, y) for x in (0, garden.w - 1) for y in rows]
    if all((old.ground[index] in WATERS) == (new.ground[index] in WATERS) for index in map(new.index, edge)):
        return changed
    left, top = changed.left or EVERYWHERE.left, changed.top or EVERYWHERE.top
    right = changed.right if changed.right < garden.right else EVERYWHERE.right
    bottom = changed.bottom if changed.bottom < garden.bottom else EVERYWHERE.bottom
    return Rect(left, top, right - left, bottom - top)
