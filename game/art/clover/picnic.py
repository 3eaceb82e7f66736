"""The picnic that Clover is played at: grass, a checked blanket, a round mat, and what was brought along."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GREEN, LAWN, NIGHT, RED, SAND, SUN, WHITE, WOOD, mix

_TURF = 160
_CHECK = 31
_ASKEW = -4
_GRASS = mix(LAWN, GREEN, 0.42)
_THREADS = tuple(mix(CREAM, RED, share) for share in (0.04, 0.36, 0.74))


def paint_picnic(canvas: Canvas, blanket: FRect, mat: FRect, props: Sequence[tuple[str, FRect]]) -> Iterator[None]:
    """Paints a little at each step."""
    yield from _paint_grass(canvas)
    yield from _paint_blanket(canvas, blanket)
    yield from _paint_folds(canvas, blanket)
    yield from _paint_mat(canvas, mat)
    for name, rect in props:
        canvas.sprite(shapes.from_art(f"picnic/{name}", canvas.pixels(rect).size), rect.center)
        yield


def _paint_grass(canvas: Canvas) -> Iterator[None]:
    chance, side = Random(4), canvas.px(_TURF)
    turf = Canvas(shapes.opaque_surface((side, side)), side / _TURF)
    turf.fill(_GRASS)
    for _ in range(150):
        x, y = chance.uniform(4, _TURF - 4), chance.uniform(10, _TURF)
        blade = mix(_GRASS, *chance.choice(((GREEN, 0.55), (GREEN, 0.3), (LAWN, 0.7))))
        for lean in (-3, 0.5, 3.5):
            turf.line((x + lean / 3, y), (x + lean, y - chance.uniform(4, 9)), blade, 1)
    for top in range(0, canvas.surface.height, side):
        canvas.surface.blits([(turf.surface, (left, top)) for left in range(-top // 3, canvas.surface.width, side)])
        yield
    for _ in range(round(canvas.rect.w * canvas.rect.h / 9000)):
        spot = Vector2(chance.uniform(0, canvas.rect.w), chance.uniform(0, canvas.rect.h))
        if chance.random() < 0.5:
            for angle in range(0, 360, 60):
                canvas.disc((*(spot + Vector2(3.6, 0).rotate(angle)),), 2.2, WHITE)
            canvas.disc((spot.x, spot.y), 2, SUN)
        else:
            for angle in range(30, 390, 120):
                canvas.disc((*(spot + Vector2(3.8, 0).rotate(angle)),), 3.6, GREEN)
    yield


def _paint_blanket(canvas: Canvas, rect: FRect) -> Iterator[None]:
    across, down = (round(length / _CHECK) | 1 for length in rect.size)

    def knot(column: float, row: float) -> Vector2:
        """Cloth on grass never lies quite straight."""
        x, y = (column - across / 2) * _CHECK, (row - down / 2) * _CHECK
        rumpled = Vector2(x + 4 * math.sin(y / 70 + x / 190), y + 4 * math.sin(x / 85 - y / 160))
        return (rumpled.rotate(_ASKEW) + rect.center) * canvas.scale

    hem = [(column, 0) for column in range(across)] + [(across, row) for row in range(down)]
    hem += [(across - column, down - row) for column, row in hem]
    for drop, share in ((9, 0.08), (6, 0.18), (3, 0.32)):
        shadow = [knot(*place) + Vector2(drop, drop) * canvas.scale for place in hem]
        pygame.draw.polygon(canvas.surface, mix(_GRASS, NIGHT, share), shadow)
        yield
    for (edge, way), step in product(((0, -1), (across, 1)), range(down * 5)):
        tassel = knot(edge, step / 5), knot(edge + way * 0.42, step / 5 + 0.06 * math.sin(step * 2.1))
        pygame.draw.aaline(canvas.surface, SAND, *tassel, canvas.px(2))
    knots = {place: knot(*place) for place in product(range(across + 1), range(down + 1))}
    for row in range(down):
        for column in range(across):
            corners = [knots[column + east, row + south] for east, south in ((0, 0), (1, 0), (1, 1), (0, 1))]
            thread = _THREADS[2 - column % 2 - row % 2]
            pygame.draw.polygon(canvas.surface, thread, corners)
            pygame.draw.aalines(canvas.surface, thread, True, corners)
        yield
    pygame.draw.aalines(canvas.surface, RED, True, [knots[place] for place in hem])


def _paint_folds(canvas: Canvas, blanket: FRect) -> Iterator[None]:
    """Soft light and shade over everything, which deepens away from the middle."""
    light = shapes.opaque_surface((40, 24))
    for column, row in product(range(light.width), range(light.height)):
        x = (column + 0.5) / light.width * canvas.rect.w - blanket.centerx
        y = (row + 0.5) / light.height * canvas.rect.h - blanket.centery
        fold = math.sin(x / 48 + y / 75 + 2 * math.sin(y / 130)) * math.sin(x / 170 - y / 110)
        shade = 0.07 + 0.07 * fold + 0.3 * min(1, math.hypot(x, y) / blanket.w) ** 2
        light.set_at((column, row), mix(WHITE, NIGHT, shade))
    width, height = canvas.surface.size
    tall = pygame.transform.smoothscale(light, (light.width, height))
    for top in range(0, height, 120):
        band = tall.subsurface((0, top, tall.width, min(120, height - top)))
        wide = pygame.transform.smoothscale(band, (width, band.height))
        canvas.surface.blit(wide, (0, top), special_flags=pygame.BLEND_RGB_MULT)
        yield


def _paint_mat(canvas: Canvas, rect: FRect) -> Iterator[None]:
    """Felt in a plaited rim. One quarter is drawn, and turned."""
    half = canvas.px(rect.w / 2)
    shadow = shapes.clear_surface((64, 64))
    pygame.draw.circle(shadow, (*NIGHT, 130), (32, 32), 29)
    soft = pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), (half * 2.24, half * 2.24))
    yield
    canvas.sprite(soft, rect.move(4, 7).center)
    yield
    quarter = _quarter_of_the_mat(half)
    yield
    x, y = canvas.px(rect.centerx), canvas.px(rect.centery)
    for turn, (west, north) in enumerate(((0, 0), (0, 1), (1, 1), (1, 0))):
        canvas.surface.blit(pygame.transform.rotate(quarter, 90 * turn), (x - half * west, y - half * north))
        yield


def _quarter_of_the_mat(side: int) -> Surface:
    light, dark, band = (shapes.ink(mix(GREEN, NIGHT, share)) for share in (0.1, 0.45, 0.62))
    straw, bark = shapes.ink(mix(SAND, WOOD, 0.35)), shapes.ink(mix(WOOD, NIGHT, 0.2))
    plait = "".join(f'<path d="M95.4 -1.2L98.6 1.2" transform="rotate({angle})"/>' for angle in range(-2, 94, 2))
    felt = (
        '<radialGradient id="felt" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="82">'
        f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>'
        f'<circle r="100" fill="{bark}"/><circle r="94" fill="{band}"/><circle r="82" fill="url(#felt)"/>'
        f'<circle r="80" fill="none" stroke="{straw}" stroke-width=".5" stroke-dasharray="2.4 1.79"/>'
        f'<g stroke="{straw}" stroke-width="2.1" stroke-linecap="round">{plait}</g>'
        f'<path d="M.4 .4L7 1.4C12 2.6 10 8 6.6 6.6C8 10 2.6 12 1.4 7Z" fill="{shapes.ink(LAWN)}"/>'
    )
    return shapes.from_svg(felt, (side, side), (100, 100))
