"""Things of stone, iron and cloth that stand off the course."""

from math import tau
from random import Random

import pygame
from pygame import Surface

from game.art.croquet.lawn.pen import MIDDLE, SHADOW, Pen, lit, moved, towards
from game.art.croquet.lawn.sprites import sprite
from game.art.croquet.lawn.themes import Theme
from game.ui.palette import CREAM, INK, WOOD, Rgb

STONE: Rgb = (164, 162, 154)


@sprite
def boulder(scale: int, theme: Theme, variant: int) -> Surface:
    pen, chance = Pen(scale, 0.9), Random(variant)
    rim = [
        towards(MIDDLE, (step + chance.uniform(-0.25, 0.25)) * tau / 9, chance.uniform(0.45, 0.55)) for step in range(9)
    ]
    top = [(x * 0.6 - 0.05, y * 0.52 - 0.13) for x, y in rim]
    with pen.soft():
        pen.polygon(SHADOW, [moved(point, 0.12, 0.16) for point in rim])
    for step, (x, y) in enumerate(rim):
        facet = rim[step - 1], rim[step], top[step], top[step - 1]
        pen.polygon(lit(STONE, -0.14 - x * 0.4 - y * 0.5), facet)
    pen.polygon(lit(STONE, 0.18), top)
    for _ in range(5):
        pen.disc(lit(theme.lawn, chance.uniform(-0.4, -0.1)), towards((-0.2, 0.22), chance.uniform(0, tau), 0.08), 0.05)
    return pen.image()


@sprite
def parasol(scale: int, _theme: Theme, variant: int, radius: float) -> Surface:
    radius = min(radius, 1)
    pen = Pen(scale, radius + 0.5)
    rim = [towards((0, -0.05), variant + step * tau / 10, radius) for step in range(10)]
    with pen.soft():
        pen.polygon(SHADOW, [moved(point, 0.2, 0.3) for point in rim])
    for step, (x, y) in enumerate(rim):
        cloth = lit(CREAM if step % 2 else (226, 70, 62), -0.05 - (x + y) * 0.12 / radius)
        pen.polygon(cloth, ((0, -0.14), rim[step - 1], rim[step]))
    pen.ball(WOOD, (0, -0.15), 0.06)
    return pen.image()


@sprite
def lantern(scale: int, _theme: Theme, _variant: int) -> Surface:
    pen = Pen(scale, 0.9)
    with pen.soft():
        pen.box(SHADOW, (-0.25, -0.2), (0.5, 0.55), 0.1)
    pen.box(lit(STONE, -0.65), (-0.38, -0.3), (0.38, 0.46), 0.08)
    pen.box(lit(STONE, -0.25), (-0.38, -0.36), (0.38, 0.26), 0.08)
    pen.polygon(INK, ((-0.22, -0.44), (0.22, -0.44), (0.16, 0.08), (-0.16, 0.08)))
    pen.polygon((240, 150, 50), ((-0.17, -0.4), (0.17, -0.4), (0.12, 0.01), (-0.12, 0.01)))
    pen.oval(CREAM, (0, -0.18), 0.075, 0.13)
    pen.polygon(INK, ((-0.29, -0.4), (0, -0.64), (0.29, -0.4)))
    pen.disc(INK, (0, -0.65), 0.045)
    return pen.image()


@sprite
def glow(scale: int) -> Surface:
    """Lamplight. With next to no alpha, a premultiplied image adds to what lies under it."""
    pen = Pen(12, 2.5)
    with pen.soft(0.25, 1):
        for ring in range(20):
            strength = (ring / 19) ** 2
            pen.disc((round(104 * strength), round(52 * strength), round(14 * strength)), MIDDLE, 2.3 - ring * 0.11)
    light = pygame.transform.smoothscale(pen.image(), (5 * scale, 5 * scale))
    light.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MULT)
    # Some of pygame's blitters skip a pixel that has no alpha at all.
    light.fill((0, 0, 0, 1), special_flags=pygame.BLEND_RGBA_ADD)
    return light
