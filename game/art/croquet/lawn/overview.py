"""A garden from so far off that single plants would be specks: only its lawn, hedges and water."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.art.croquet.lawn.themes import theme_named
from game.gardens.look import Look
from game.rules.croquet.compass import Field
from game.ui.palette import NIGHT, mix

_STRIPE = 4


def paint_overview(
    surface: Surface, origin: tuple[int, int], scale: int, size: tuple[int, int], off: frozenset[Field], look: Look
) -> Iterator[None]:
    """Pauses now and then, as `GroundPainter.prepare` does."""
    theme, fields = theme_named(look.theme), Surface(size, 0, 32)
    fields.fill(theme.lawn)
    for x in range(0, size[0], 2 * _STRIPE):
        fields.fill(mix(theme.lawn, theme.hedge, 0.16), (x, 0, _STRIPE, size[1]))
    hedge = mix(theme.hedge, theme.rough, 0.5)
    for field in off:
        fields.set_at(field, theme.water if field in look.water else hedge)
    yield
    surface.fill(mix(theme.rough, NIGHT, 0.3))
    surface.blit(pygame.transform.scale_by(fields, scale), origin)
