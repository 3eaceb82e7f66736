"""Works out what an object is and where Tiled draws it, from itself, its template and its tile."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.gardens.box import Box
from game.gardens.faults import UnreadableError
from game.gardens.limits import MAX_NUMBER, MAX_PARTS, check_amount
from game.gardens.plan import CLOSED_FORMS, POLYGON, TERRAINS, Shape, Sighting
from game.gardens.text import key, shown
from game.gardens.tiled.documents import Documents
from game.gardens.tiled.elements import bad_value, class_of, number, properties_of, whole
from game.gardens.tiled.tilesets import Gids, Tilesets, TileType
from game.points import Point

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_INHERITED = ("name", "gid", "width", "height", "rotation", "visible", "opacity")
PIECE_PROPERTIES = ("order", "facing")


class Outline(NamedTuple):
    corner: Point
    size: Point
    points: tuple[Point, ...] = ()
    """From that corner."""


@dataclass(frozen=True)
class Description:
    """What one element says about an object, or an element and its template together."""

    element: Element = field(default_factory=lambda: Element("object"))
    stated_class: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    tile: TileType | None = None
    shape: str = ""
    outline: Outline | None = None
    """Of a point or polygon, which has no width and height of its own."""

    @property
    def kind(self) -> str:
        return self.stated_class or (self.tile and self.tile.kind) or key(self.element.get("name", ""))

    @property
    def is_terrain(self) -> bool:
        return self.stated_class in TERRAINS and not self.tile and self.shape in CLOSED_FORMS

    def value(self, name: str) -> str:
        return self.properties.get(name) or (self.tile.properties.get(name, "") if self.tile else "")

    def over(self, template: "Description") -> "Description":
        inherited = {name: value for name in _INHERITED if (value := template.element.get(name))}
        stated = {name: value for name, value in self.element.items() if value}
        shaped = self if self.shape else template
        return Description(
            Element("object", inherited | stated),
            self.stated_class or template.stated_class,
            template.properties | self.properties,
            self.tile or template.tile,
            shaped.shape,
            shaped.outline,
        )

    def box(self, offset: Point) -> Box:
        position = number(self.element, "x") + offset[0], number(self.element, "y") + offset[1]
        rotation = number(self.element, "rotation")
        size = number(self.element, "width"), number(self.element, "height")
        outline = _tile_outline(self.tile, size) if self.tile else self.outline or _upright(size)
        return Box(Box(position, size, rotation).point(*outline.corner), outline.size, rotation)

    def terrain(self, offset: Point) -> Shape:
        corners = self.outline.points if self.outline and self.shape == POLYGON else ()
        return Shape(self.stated_class, self.shape, self.box(offset), corners)

    def sighting(self, layer: str) -> Sighting:
        spellings = (self.element.get(name, "") for name in ("class", "type", "name"))
        word = next((each for each in spellings if key(each) == self.kind), self.kind)
        object_id = shown(self.element.get("id", "0"), 12)
        has_class, has_order = bool(self.stated_class), bool(self.value("order"))
        return Sighting(object_id, shown(layer), word, has_class, bool(self.tile), has_order)


class Objects:
    def __init__(self, path: Path, documents: Documents, tilesets: Tilesets, gids: Gids) -> None:
        self._path, self._documents, self._tilesets, self._gids = path, documents, tilesets, gids
        self._templates: dict[str, Description | str] = {}

    def describe(self, element: Element) -> Description:
        own = _describe(element, self._gids)
        reference = element.get("template")
        return own.over(self._template(reference)) if reference else own

    def _template(self, reference: str) -> Description:
        if reference not in self._templates:
            try:
                self._templates[reference] = self._read_template(reference)
            except UnreadableError as error:
                self._templates[reference] = str(error)
        template = self._templates[reference]
        if isinstance(template, str):
            raise UnreadableError(template)
        return template

    def _read_template(self, reference: str) -> Description:
        path = self._documents.files.locate(reference, self._path)
        root = self._documents.open(path, "template")
        gids = Gids({whole(each, "firstgid", 1): self._tilesets.open(each, path) for each in root.iterfind("tileset")})
        element = root.find("object")
        return Description() if element is None else _describe(element, gids)


def _describe(element: Element, gids: Gids) -> Description:
    gid = whole(element, "gid") & Gids.ID
    tile = gids.tile(gid) if gid else None
    if gid and not tile:
        raise bad_value(element, "gid")
    properties = {name: value for name, value in properties_of(element).items() if name in PIECE_PROPERTIES}
    shape = next((child for child in element if child.tag in _SHAPES), Element(""))
    return Description(element, class_of(element), properties, tile, shape.tag, _outline(shape))


def _outline(shape: Element) -> Outline | None:
    if shape.tag == "point":
        return Outline((0, 0), (0, 0))
    if not (points := shape.get("points")):
        return None
    check_amount(points.count(",") + points.count(" "), MAX_PARTS)
    try:
        xs, ys = zip(*(map(float, point.split(",")) for point in points.split()), strict=True)
    except ValueError:
        raise bad_value(shape, "points") from None
    if not all(abs(value) < MAX_NUMBER for value in xs + ys):
        raise bad_value(shape, "points")
    left, top = min(xs), min(ys)
    corners = tuple((x - left, y - top) for x, y in zip(xs, ys, strict=True))
    return Outline((left, top), (max(xs) - left, max(ys) - top), corners)


def _upright(size: Point) -> Outline:
    return Outline((min(size[0], 0), min(size[1], 0)), (abs(size[0]), abs(size[1])))


def _tile_outline(tile: TileType, stated: Point) -> Outline:
    """A tileset's drawing offset moves the object too, and stretches with it."""
    art = tile.art
    size = abs(stated[0]) or art.size[0], abs(stated[1]) or art.size[1]
    x, y = ((art.offset[axis] / max(art.size[axis], 1) - tile.anchor[axis]) * size[axis] for axis in (0, 1))
    return Outline((x, y), size)
