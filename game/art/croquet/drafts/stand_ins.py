"""Flat colours, which show an edit at once and are painted over within a few frames."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.art.croquet.drafts.changes import plot_of
from game.art.croquet.lawn.decor import PATHS, Terrain
from game.art.croquet.lawn.themes import Theme, theme_named
from game.art.croquet.lawn.trunk import BARK
from game.rules.croquet.compass import Field
from game.ui.cache import frozen
from game.ui.palette import CREAM, NIGHT, Colour, mix
from game.workshop.draft import Draft
from game.workshop.tiles import Tile


def flat_colours(old: Draft, new: Draft, area: Rect) -> dict[Field, Colour]:
    """For each field of the area that has got another tile."""
    theme, colours = theme_named(new.theme), {}
    for y in range(area.top, area.bottom):
        for x in range(area.left, area.right):
            index = new.index((x, y))
            if (tiles := (new.ground[index], new.ornaments[index])) != (old.ground[index], old.ornaments[index]):
                colours[x, y] = _colour(theme, *tiles)
    return colours


def flat_trunks(old: Draft, new: Draft) -> dict[Field, Colour]:
    """For each field that has got or lost a tree."""
    theme, trunks = theme_named(new.theme), new.trunks
    return {field: BARK if field in trunks else _colour(theme, new.ground_at(field)) for field in old.trunks ^ trunks}


def flat_picture(draft: Draft, area: Rect, scale: int) -> Surface:
    """Of an area of fields, which may reach beyond the garden."""
    theme = theme_named(draft.theme)
    garden = pygame.image.frombytes(draft.ground, draft.size, "P")
    garden.set_palette(_palette(theme))
    fields = Surface(area.size, 0, 32)
    fields.fill(mix(theme.rough, NIGHT, 0.15))
    fields.blit(garden, (-area.x, -area.y))
    for tree in draft.trees:
        fields.fill(BARK, Rect(tree.at, tree.size).clip(area).move(-area.x, -area.y))
    return frozen(pygame.transform.scale_by(fields, scale))


@cache
def _palette(theme: Theme) -> list[Colour]:
    return [_colour(theme, number if number in list(Tile) else Tile.NONE) for number in range(max(Tile) + 1)]


@cache
def _colour(theme: Theme, ground: int, ornament: int = Tile.NONE) -> Colour:
    terrain, decor = plot_of(ground, ornament)
    colour = {Terrain.LAWN: theme.lawn, Terrain.WATER: theme.water, Terrain.ROUGH: theme.hedge}[terrain]
    for name in decor:
        colour = PATHS.get(name) or mix(colour, NIGHT if terrain is Terrain.ROUGH else CREAM, 0.15)
    return colour
