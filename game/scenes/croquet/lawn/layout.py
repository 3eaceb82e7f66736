"""Which sprites each field of a site brings to the picture, whatever the scale."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.rules.croquet.compass import OFFSETS, Field
from game.scenes.croquet.lawn import beds, hedge, pond, stones, terrain, turf
from game.scenes.croquet.lawn.decor import FLAT, HEDGE, LANTERN, PATHS, SPREADING, STANDING, WALL, Terrain
from game.scenes.croquet.lawn.pen import SHADOW, moved
from game.scenes.croquet.lawn.site import Site, around, lot
from game.scenes.croquet.lawn.sprites import Point, Sprite
from game.ui.palette import NIGHT, Colour, mix

REACH = 3
"""No sprite shows further than this many fields from the one that it belongs to."""

VARIANTS = 6
REMEMBERED_FIELDS = 24_000
DEEP: Colour = (10, 74, 104)
GLOOM = (0, 0.06, 0.14, 0.22, 0.29, 0.35, 0.4, 0.44)
"""How far the grounds sink into shade at each step away from the garden."""


class Layer(IntEnum):
    PATH = auto()
    DAPPLE = auto()
    ROUGH = auto()
    UNDERGROWTH = auto()
    WATER = auto()
    DEPTH = auto()
    FLAT = auto()
    FOOTING = auto()
    STANDING = auto()
    CANOPY = auto()
    LIGHT = auto()


class Stamp(NamedTuple):
    layer: Layer
    sprite: Sprite
    middle: Point


class Layout:
    def __init__(self, site: Site) -> None:
        self._site, self._theme = site, site.theme
        remember = lru_cache(REMEMBERED_FIELDS)
        self._plot = remember(site.plot)
        self._room = remember(self._measure_room)
        self.stamps = remember(self._stamps)

    def _stamps(self, field: Field) -> tuple[Stamp, ...]:
        return *self._ground(field), *self._texture(field), *self._decor(field)

    def _ground(self, field: Field) -> Iterator[Stamp]:
        """The tiles between this field and its neighbours to the east and south."""
        x, y = field
        corner, phase = (x + 1, y + 1), (x % terrain.WOBBLE_REPEAT, y % terrain.WOBBLE_REPEAT)
        fields = field, (x + 1, y), (x, y + 1), corner
        plots = [self._plot(each) for each in fields]
        wet = tuple(plot.terrain is Terrain.WATER for plot in plots)
        wild = tuple(plot.terrain is Terrain.ROUGH for plot in plots)
        for name, colour in PATHS.items():
            if any(name in plot.decor for plot in plots):
                paved = tuple(name in plot.decor or plot.terrain is not Terrain.LAWN for plot in plots)
                yield Stamp(Layer.PATH, terrain.path(colour, paved, phase), corner)
        if any(wild):
            off = tuple(plot.terrain is not Terrain.LAWN for plot in plots)
            yield Stamp(Layer.ROUGH, terrain.rough(self._theme, off), corner)
        if any(wet):
            yield Stamp(Layer.WATER, terrain.water(self._theme, wet, phase), corner)
            depths = tuple(self._room(each) * 0.16 * is_wet for each, is_wet in zip(fields, wet, strict=True))
            yield Stamp(Layer.DEPTH, terrain.veil(DEEP, depths), corner)
        gloom = tuple(GLOOM[min(self._site.distance(each), len(GLOOM) - 1)] for each in fields)
        if any(gloom):
            yield Stamp(Layer.LIGHT, terrain.veil(mix(NIGHT, SHADOW, 0.5), gloom), corner)

    def _texture(self, field: Field) -> Iterator[Stamp]:
        plot, middle, variant = self._plot(field), moved(field, 0.5, 0.5), lot(field, 5, VARIANTS)
        luck = lot(field, 6, 100)
        if plot.terrain is Terrain.WATER:
            if luck < 40:
                yield Stamp(Layer.FLAT, pond.ripples(self._theme, variant), middle)
        elif plot.terrain is Terrain.ROUGH:
            if not plot.decor:
                yield Stamp(Layer.UNDERGROWTH, beds.undergrowth(self._theme, variant), middle)
        elif luck < 6:
            yield Stamp(Layer.DAPPLE, turf.dapple(luck < 3), middle)
        elif luck < 18 and not plot.decor:
            yield Stamp(Layer.FLAT, turf.tuft(self._theme.lawn, variant), middle)

    def _decor(self, field: Field) -> Iterator[Stamp]:
        theme, middle, variant = self._theme, moved(field, 0.5, 0.5), lot(field, 7, VARIANTS)
        if self._site.distance(field) > 1:
            middle = moved(middle, lot(field, 8, 9) / 16 - 0.25, lot(field, 9, 9) / 16 - 0.25)
        for name in self._plot(field).decor:
            if name in FLAT:
                yield Stamp(Layer.FLAT, FLAT[name](theme, variant), middle)
            elif name in STANDING:
                yield Stamp(Layer.STANDING, STANDING[name](theme, variant), middle)
            elif name in SPREADING:
                radius = (0.62, 1.3, 1.9)[self._room(field)]
                yield Stamp(Layer.CANOPY, SPREADING[name](theme, variant % 4, radius), middle)
            else:
                joins, draw = self._joins(field), hedge.wall if name == WALL else hedge.hedge
                yield Stamp(Layer.FOOTING, hedge.footing(theme, joins), middle)
                yield Stamp(Layer.STANDING, draw(theme, joins, variant % 3), middle)
            if name == LANTERN:
                yield Stamp(Layer.LIGHT, stones.glow(), middle)

    def _joins(self, field: Field) -> hedge.Joins:
        sides = (self._plot((field[0] + east, field[1] + south)) for east, south in OFFSETS[::2])
        return hedge.Joins(*(HEDGE in side.decor or WALL in side.decor for side in sides))

    def _measure_room(self, field: Field) -> int:
        """How many rings of fields around this one, up to two, have the same terrain."""
        own = self._plot(field).terrain
        for reach in (1, 2):
            if any(self._plot(near).terrain is not own for near in around(field, reach)):
                return reach - 1
        return 2
