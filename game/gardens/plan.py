"""What a map shows, in a form that no longer depends on how it was saved.

Fields and pixels count from the garden's corner. Hidden things are gone, and groups are folded into their layers.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.gardens.box import Box
from game.points import Point
from game.rules.croquet.compass import Field

Rgba: TypeAlias = tuple[int, int, int, int]

WHITE: Rgba = (255, 255, 255, 255)

# Classes, as `text.key` spells them.
LAWN, HEDGE, WATER = TERRAINS = ("lawn", "hedge", "water")
HOOP, START_PEG, GOAL_PEG, TREE = PIECES = ("hoop", "startpeg", "goalpeg", "tree")
CLASS_NAMES = {kind: kind for kind in TERRAINS + PIECES} | {START_PEG: "start_peg", GOAL_PEG: "goal_peg"}

# The forms of object that enclose something, by their tags. A rectangle has none.
RECTANGLE, ELLIPSE, CAPSULE, POLYGON = CLOSED_FORMS = ("", "ellipse", "capsule", "polygon")


@dataclass(frozen=True, eq=False)
class Image:
    path: Path
    size: tuple[int, int]
    transparent: Rgba | None
    data: bytes = field(repr=False)
    """The file's bytes; none if it is missing or no image."""
    embedded: bool = False
    """Whether it is stored inside the map or tileset at `path`."""


class Cutting(NamedTuple):
    """A rectangle of an image."""

    image: Image
    area: tuple[int, int, int, int]


class Frame(NamedTuple):
    cutting: Cutting
    milliseconds: int


@dataclass(frozen=True, eq=False)
class Art:
    """How a tile is drawn."""

    frames: tuple[Frame, ...]
    size: Point
    offset: Point = (0, 0)
    own: bool = False
    """Whether it is from the game's own tileset, which the default look stands in for."""
    fills_field: bool = False
    keeps_aspect: bool = False


class Flips(NamedTuple):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


@dataclass(frozen=True, eq=False)
class MapTile:
    kind: str
    decor: str
    art: Art
    flips: Flips


@dataclass(frozen=True)
class TileLayer:
    name: str
    kind: str
    rows: list[list[MapTile | None]]
    offset: Point
    """What is left of the layer's offset once its tiles have been moved by whole fields."""
    tint: Rgba
    lends_to_any_tile: bool = True
    """Whether its class also goes to a tile whose own is no terrain."""

    @cached_property
    def tiles(self) -> list[MapTile]:
        """Each once."""
        return [tile for tile in dict.fromkeys(chain.from_iterable(self.rows)) if tile]

    def find(self, wanted: Callable[[MapTile], object]) -> Iterator[tuple[Field, MapTile]]:
        if tiles := set(filter(wanted, self.tiles)):
            for y, row in enumerate(self.rows):
                yield from [((x, y), tile) for x, tile in enumerate(row) if tile and tile in tiles]

    def terrain_of(self, tile: MapTile) -> str | None:
        borrows = tile.kind not in TERRAINS if self.lends_to_any_tile else not tile.kind
        kind = self.kind if borrows else tile.kind
        return kind if kind in TERRAINS else None


@dataclass(frozen=True)
class Thing:
    """An object, or the image of an image layer."""

    id: int
    layer: str
    kind: str
    box: Box
    order: str
    facing: str
    tile: MapTile | None
    tint: Rgba
    repeats: tuple[bool, bool]


class Shape(NamedTuple):
    """Terrain drawn as an object."""

    kind: str
    form: str
    box: Box
    corners: tuple[Point, ...]
    """Of a polygon, from the corner of its box."""


class Sighting(NamedTuple):
    """An object that does not count, though it may have been meant to."""

    id: str
    layer: str
    word: str
    """Its class, or what serves as one."""
    has_class: bool
    """Of its own or from its template."""
    has_tile: bool
    has_order: bool


@dataclass(frozen=True)
class Plan:
    size: tuple[int, int]
    tile_size: tuple[int, int]
    corner: Field
    """What Tiled calls the garden's field (0, 0)."""
    render_order: str
    properties: dict[str, str]
    stack: tuple[TileLayer | Thing, ...]
    """Everything, from the bottom up."""
    background: Rgba | None = None
    shapes: tuple[Shape, ...] = ()
    """In the order of the file, and never drawn."""

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [each for each in self.stack if isinstance(each, TileLayer)]

    @property
    def things(self) -> list[Thing]:
        return [each for each in self.stack if isinstance(each, Thing)]

    def field_at(self, point: Point) -> Field:
        # Rounded first, so that a point on the line between two fields does not fall either way by chance.
        x, y = (math.floor(round(point[axis] / self.tile_size[axis], 6)) for axis in (0, 1))
        return x, y

    def fields_near(self, box: Box) -> tuple[range, range]:
        """Columns and rows. One beyond the map's edge is enough to show that something sticks out."""
        (left, top), (right, bottom) = self.field_at(box.bounds[:2]), self.field_at(box.bounds[2:])
        return range(max(left, -1), min(right, self.size[0]) + 1), range(max(top, -1), min(bottom, self.size[1]) + 1)

    def centre_of(self, field: Field) -> Point:
        return (field[0] + 0.5) * self.tile_size[0], (field[1] + 0.5) * self.tile_size[1]

    def has(self, field: Field) -> bool:
        return 0 <= field[0] < self.size[0] and 0 <= field[1] < self.size[1]

    def name_of(self, field: Field) -> str:
        """As Tiled's status bar shows it."""
        return f"{field[0] + self.corner[0]}, {field[1] + self.corner[1]}"
