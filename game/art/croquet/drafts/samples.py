"""Small pictures of each tile and piece, for a palette."""

from collections.abc import Callable
from typing import TypeAlias

import pygame
from pygame import FRect, Surface

from game.art.croquet.lawn import hedge, pond, turf
from game.art.croquet.lawn.decor import FLAT, PATHS, SPREADING, STANDING, WALL
from game.art.croquet.lawn.pieces import hoop_sprite, peg_sprite
from game.art.croquet.lawn.sprites import Sprite
from game.art.croquet.lawn.themes import Theme, theme_named
from game.art.croquet.lawn.trunk import logs
from game.gardens import plan
from game.points import Point
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Hoop
from game.ui import shapes
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.palette import WHITE, Rgb

Layers: TypeAlias = tuple[Rgb, list[tuple[Sprite, float, Point]]]
"""The ground's colour, and each sprite with the picture's width in fields and its middle as shares of that."""
Subject: TypeAlias = tuple[Callable[..., Layers], tuple[object, ...], int]
"""What composes a picture, its arguments besides the theme, and its side in pixels."""

_MIDDLE = 0.5, 0.5
_ROUNDING = 0.18
_KEPT = 1_500_000


class Samples:
    """A picture is painted only by `work`. Until then, the one of the theme before stands in for it."""

    def __init__(self, theme: str) -> None:
        self.theme = theme
        self._pictures = SurfaceCache(_KEPT)
        self._themes: dict[Subject, str] = {}
        self._wanted: dict[Subject, None] = {}
        self.painted = 0
        """How many pictures have been made, so that what shows them knows when to look again."""

    @property
    def is_settled(self) -> bool:
        return not self._wanted

    def draw_tile(self, canvas: Canvas, rect: FRect, ground: str | None, decor: str = "") -> None:
        """`ground` is a tile's terrain. An ornament has none, and lies on the lawn."""
        self._draw(canvas, rect, _tile, ground, decor)

    def draw_piece(self, canvas: Canvas, rect: FRect, kind: str, facing: Direction = Direction.N) -> None:
        """`kind` is "hoop", "start", "goal" or "tree"."""
        self._draw(canvas, rect, _piece, kind, facing)
        if kind == "hoop":
            side = min(rect.size)
            canvas.icon(
                "arrow", (rect.centerx + side * 0.06, rect.centery + side * 0.12), side * 0.3, WHITE, facing * 45
            )

    def work(self) -> bool:
        """Paints a little of a picture that has been asked for, and tells whether there was none."""
        if not self._wanted:
            return True
        compose, arguments, side = subject = next(iter(self._wanted))
        layers = compose(theme_named(self.theme), *arguments)
        for sprite, fields, _middle in layers[1]:
            if not sprite.is_drawn(scale := round(side / fields)):
                sprite.draw_a_little(scale)
                return False
        del self._wanted[subject]
        self._pictures.keep((subject, self.theme), _picture(layers, side))
        self._themes[subject] = self.theme
        self.painted += 1
        return False

    def _draw(self, canvas: Canvas, rect: FRect, compose: Callable[..., Layers], *arguments: object) -> None:
        subject = compose, arguments, max(8, canvas.px(min(rect.size)))
        if not (picture := self._pictures.find((subject, self.theme))):
            self._wanted[subject] = None
            picture = self._pictures.find((subject, self._themes.get(subject)))
        if picture:
            canvas.sprite(picture, rect.center)
        else:
            canvas.box(rect, compose(theme_named(self.theme), *arguments)[0], min(rect.size) * _ROUNDING)


def _picture(layers: Layers, side: int) -> Surface:
    colour, sprites = layers
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill(colour)
    for sprite, fields, (x, y) in sprites:
        sprite.paint(picture, (round(x * side), round(y * side)), round(side / fields), (0, 0))
    return shapes.round_off(picture, round(side * _ROUNDING))


def _tile(theme: Theme, ground: str | None, decor: str) -> Layers:
    if ground == plan.WATER:
        return theme.water, [(_ornament(theme, decor) if decor else pond.ripples(theme, 1), 1.1, _MIDDLE)]
    if ground != plan.HEDGE:
        return PATHS.get(decor, theme.lawn), [
            (FLAT[decor](theme, 3) if decor else turf.tuft(theme.lawn, 1), 0.9, _MIDDLE)
        ]
    if decor and decor != WALL:
        return theme.rough, [(_ornament(theme, decor), 1.4, _MIDDLE)]
    alone, draw = hedge.Joins(*[False] * 4), hedge.wall if decor else hedge.hedge
    return theme.lawn, [(sprite, 1.3, _MIDDLE) for sprite in (hedge.footing(theme, alone), draw(theme, alone, 1))]


def _ornament(theme: Theme, decor: str) -> Sprite:
    return (
        SPREADING[decor](theme, 0, 0.62 if decor != "boat" else 0.48)
        if decor in SPREADING
        else STANDING[decor](theme, 1)
    )


def _piece(theme: Theme, kind: str, facing: Direction) -> Layers:
    if kind == "hoop":
        return theme.lawn, [(hoop_sprite(Hoop((0, 0), facing)), 3, (0.56 if facing % 4 else 0.5, 0.58))]
    if kind == "tree":
        (log,) = logs(frozenset({(0, 0), (1, 0) if facing % 4 else (0, 1)}))
        return theme.lawn, [(log.sprite, 2.4, _MIDDLE)]
    return theme.lawn, [(peg_sprite(kind == "goal"), 2, (0.42, 0.76) if kind == "goal" else (0.5, 0.66))]
