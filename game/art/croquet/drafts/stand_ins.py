"""Flat colours, which show an edit at once and are painted over within a few frames."""

from collections.abc import Iterable
from functools import cache

import pygame
from pygame import Rect, Surface

from game.art.croquet.drafts.changes import plot_of
from game.art.croquet.drafts.patch import Patch
from game.art.croquet.lawn.decor import PATHS, Terrain
from game.art.croquet.lawn.themes import Theme, theme_named
from game.art.croquet.lawn.trunk import BARK
from game.rules.croquet.compass import Field
from game.ui.cache import frozen
from game.ui.palette import CREAM, NIGHT, Rgb, mix
from game.workshop.draft import Draft
from game.workshop.tiles import Tile

_SPARE = 160
"""Pixels, for the whole fields round a view at any other zoom."""
_HALF = 128
"""The one alpha that SDL blends quickly."""


def flat_colours(old: Draft, new: Draft, area: Rect) -> dict[Field, Rgb]:
    """For each field of the area that has got another tile."""
    theme, colours = theme_named(new.theme), {}
    for y in range(area.top, area.bottom):
        for x in range(area.left, area.right):
            index = new.index((x, y))
            if (tiles := (new.ground[index], new.ornaments[index])) != (old.ground[index], old.ornaments[index]):
                colours[x, y] = _colour(theme, *tiles)
    return colours


def flat_trunks(old: Draft, new: Draft) -> dict[Field, Rgb]:
    """For each field that has got or lost a tree."""
    theme, trunks = theme_named(new.theme), new.trunks
    return {field: BARK if field in trunks else _colour(theme, new.ground_at(field)) for field in old.trunks ^ trunks}


class Understudy:
    """Stands in for many patches at once. Its sheet is used again and again, since new memory costs a frame."""

    def __init__(self) -> None:
        self._sheet = Surface((0, 0), 0, 32)

    def make_room(self, size: tuple[int, int]) -> None:
        if not self._sheet.get_rect().contains((0, 0), size):
            self._sheet = Surface((size[0] + _SPARE, size[1] + _SPARE), 0, 32)
            self._sheet.fill(NIGHT)

    def picture(self, draft: Draft, area: Rect, scale: int, patches: Iterable[Patch]) -> Surface:
        """Of an area of fields: the draft in flat colours, with what the old patches are still good for."""
        size = area.w * scale, area.h * scale
        self.make_room(size)
        picture = pygame.transform.scale(_flat(draft, area), size, self._sheet.subsurface((0, 0), size))
        for patch in patches:
            shared = patch.area.clip(area)
            source = patch.picture.subsurface(_in_pixels(shared, patch.area, patch.scale))
            place = _in_pixels(shared, area, scale)
            if not patch.is_faded:
                pygame.transform.scale(source, place.size, picture.subsurface(place))
            elif patch.scale == scale:
                source.set_alpha(_HALF)
                picture.blit(source, place)
        return frozen(picture)


def _in_pixels(fields: Rect, within: Rect, scale: int) -> Rect:
    return Rect((fields.x - within.x) * scale, (fields.y - within.y) * scale, fields.w * scale, fields.h * scale)


def _flat(draft: Draft, area: Rect) -> Surface:
    """A pixel for each field."""
    theme = theme_named(draft.theme)
    garden = pygame.image.frombytes(draft.ground, draft.size, "P")
    garden.set_palette(_palette(theme))
    fields = Surface(area.size, 0, 32)
    fields.fill(mix(theme.rough, NIGHT, 0.15))
    fields.blit(garden, (-area.x, -area.y))
    for tree in draft.trees:
        fields.fill(BARK, Rect(tree.at, tree.size).clip(area).move(-area.x, -area.y))
    return fields


@cache
def _palette(theme: Theme) -> list[Rgb]:
    return [_colour(theme, number if number in list(Tile) else Tile.NONE) for number in range(max(Tile) + 1)]


@cache
def _colour(theme: Theme, ground: int, ornament: int = Tile.NONE) -> Rgb:
    terrain, decor = plot_of(ground, ornament)
    colour = {Terrain.LAWN: theme.lawn, Terrain.WATER: theme.water, Terrain.ROUGH: theme.hedge}[terrain]
    for name in decor:
        colour = PATHS.get(name) or mix(colour, NIGHT if terrain is Terrain.ROUGH else CREAM, 0.15)
    return colour
