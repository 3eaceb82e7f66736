"""Which sprites each field of a site brings to the picture, whatever the scale."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

from pygame import Rect

from game.art.croquet.lawn import beds, hedge, pond, stones, terrain, turf
from game.art.croquet.lawn.decor import FLAT, JOINING, LANTERN, MASSED, PATHS, SPREADING, STANDING, WALL, Terrain
from game.art.croquet.lawn.memory import Memory
from game.art.croquet.lawn.pen import moved
from game.art.croquet.lawn.site import Plot, Site, around, lot
from game.art.croquet.lawn.sprites import Sprite
from game.points import Point
from game.rules.croquet.compass import OFFSETS, Field
from game.ui.palette import NIGHT, Rgb

Square: TypeAlias = tuple[Field, Field, Field, Field]
"""The four fields that meet at a corner, row by row."""

REACH = 3
"""No sprite shows further than this many fields from the one that it belongs to."""

INFLUENCE = 3
"""A field has no say in the sprites of one that lies further off, unless its water flows out of the garden."""

VARIANTS = 6
BARE_LAWN = Plot(Terrain.LAWN)
DEEP: Rgb = (10, 74, 104)
GLOOM = (0, 0.03, 0.08, 0.13, 0.18, 0.23, 0.28, 0.32)
"""How far the grounds sink into shade at each step away from the garden."""


class Storey(IntEnum):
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


class Decal(NamedTuple):
    layer: Storey
    sprite: Sprite
    middle: Point


class Planting:
    def __init__(self, site: Site, remembered: int) -> None:
        self._site, self._theme = site, site.theme
        self._memories = plots, rooms, stamps = (
            Memory(lambda field: self._site.plot(field), remembered),
            Memory(self._measure_room, remembered),
            Memory(self._stamps, remembered),
        )
        self._plot, self._room, self.stamps = plots.__getitem__, rooms.__getitem__, stamps.__getitem__

    def replant(self, site: Site, changed: Rect) -> None:
        """Goes on with a site that differs only in these fields."""
        self._site, self._theme = site, site.theme
        for memory in self._memories:
            memory.forget(changed.inflate(2 * INFLUENCE, 2 * INFLUENCE))

    def forget(self) -> None:
        """The memories refer back to the layout, so they would otherwise wait for a slow, full garbage collection."""
        for memory in self._memories:
            memory.clear()

    def _stamps(self, field: Field) -> tuple[Decal, ...]:
        x, y = field
        square = field, (x + 1, y), (x, y + 1), (x + 1, y + 1)
        if all(self._plot(each) == BARE_LAWN for each in square):
            return tuple(self._texture(field))
        between = *self._land(square), *self._water(square), *self._gloom(square)
        return *self._texture(field), *self._decor(field), *between

    def _land(self, square: Square) -> Iterator[Decal]:
        plots, corner = [self._plot(field) for field in square], square[-1]
        off = tuple(plot.terrain is not Terrain.LAWN for plot in plots)
        for name, colour in PATHS.items():
            if any(name in plot.decor for plot in plots):
                paved = tuple(name in plot.decor or plot.terrain is not Terrain.LAWN for plot in plots)
                yield Decal(Storey.PATH, terrain.path(colour, paved, _phase(square)), corner)
        if any(plot.terrain is Terrain.ROUGH for plot in plots):
            yield Decal(Storey.ROUGH, terrain.rough(self._theme, off), corner)
        if all(MASSED.intersection(plot.decor) for plot in plots):
            plant = STANDING[plots[0].decor[0]](self._theme, lot(corner, 7, VARIANTS))
            yield Decal(Storey.STANDING, plant, _astray(corner, corner, 0.15))

    def _water(self, square: Square) -> Iterator[Decal]:
        wet, corner = tuple(self._plot(field).terrain is Terrain.WATER for field in square), square[-1]
        if any(wet):
            yield Decal(Storey.WATER, terrain.water(self._theme, wet, _phase(square)), corner)
        if all(wet):
            yield Decal(Storey.DEPTH, terrain.veil(DEEP, tuple(self._room(field) * 0.14 for field in square)), corner)
        elif any(wet):
            grassy = not any(name in PATHS for field in square for name in self._plot(field).decor)
            yield Decal(Storey.FLAT, pond.shore(self._theme, wet, grassy, lot(corner, 5, VARIANTS)), corner)

    def _gloom(self, square: Square) -> Iterator[Decal]:
        gloom = tuple(GLOOM[min(self._site.distance(field), len(GLOOM) - 1)] for field in square)
        if any(gloom):
            yield Decal(Storey.LIGHT, terrain.veil(NIGHT, gloom), square[-1])

    def _texture(self, field: Field) -> Iterator[Decal]:
        plot, middle, variant = self._plot(field), moved(field, 0.5, 0.5), lot(field, 5, VARIANTS)
        luck = lot(field, 6, 100)
        if plot.terrain is Terrain.WATER:
            if luck < 40:
                yield Decal(Storey.FLAT, pond.ripples(self._theme, variant), middle)
        elif plot.terrain is Terrain.ROUGH:
            if not plot.decor or self._room(field):
                yield Decal(Storey.UNDERGROWTH, beds.undergrowth(self._theme, variant), middle)
        elif luck < 6:
            yield Decal(Storey.DAPPLE, turf.dapple(luck < 3), middle)
        elif luck < 18 and not plot.decor:
            yield Decal(Storey.FLAT, turf.tuft(self._theme.lawn, variant), middle)

    def _decor(self, field: Field) -> Iterator[Decal]:
        theme, middle, variant = self._theme, moved(field, 0.5, 0.5), lot(field, 7, VARIANTS)
        for name in self._plot(field).decor:
            if name in FLAT:
                yield Decal(Storey.FLAT, FLAT[name](theme, variant), middle)
            elif name in STANDING:
                yield Decal(Storey.STANDING, STANDING[name](theme, variant), self._planted_at(field))
            elif name in SPREADING:
                radius = (0.62, 1.3, 1.9)[self._room(field)]
                yield Decal(Storey.CANOPY, SPREADING[name](theme, variant % 4, radius), middle)
            else:
                joins, draw = self._joins(field), hedge.wall if name == WALL else hedge.hedge
                yield Decal(Storey.FOOTING, hedge.footing(theme, joins), middle)
                yield Decal(Storey.STANDING, draw(theme, joins, variant % 3), middle)
            if name == LANTERN:
                yield Decal(Storey.LIGHT, stones.glow(), middle)

    def _planted_at(self, field: Field) -> Point:
        """Plants stray from their rows, but hardly at all where they would hide the course."""
        return _astray(moved(field, 0.5, 0.5), field, 0.24 if self._room(field) else 0.04)

    def _joins(self, field: Field) -> hedge.Joins:
        sides = (self._plot((field[0] + east, field[1] + south)) for east, south in OFFSETS[::2])
        return hedge.Joins(*(not JOINING.isdisjoint(side.decor) for side in sides))

    def _measure_room(self, field: Field) -> int:
        """How many rings of fields around this one, up to two, have the same terrain."""
        own = self._plot(field).terrain
        for reach in (1, 2):
            if any(self._plot(near).terrain is not own for near in around(field, reach)):
                return reach - 1
        return 2


def _phase(square: Square) -> Field:
    x, y = square[0]
    return x % terrain.WOBBLE_REPEAT, y % terrain.WOBBLE_REPEAT


def _astray(point: Point, field: Field, reach: float) -> Point:
    return moved(point, (lot(field, 8, 9) / 4 - 1) * reach, (lot(field, 9, 9) / 4 - 1) * reach)
