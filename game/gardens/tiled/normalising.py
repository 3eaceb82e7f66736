"""Brings a map in any of Tiled's forms into one plain, checked XML tree, which pytmx reads without mistakes.

The plain tree is finite and has no groups, templates or hidden parts. Its layers are CSV, and their ids give their
order. Its one tileset is embedded, and lists the tiles in use. Every object, and every image layer, is a rectangle
that turns about its top left corner. Only properties that the game reads are kept.
"""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.gardens.box import Box
from game.gardens.faults import Fault, LimitError, UnreadableError, noting
from game.gardens.files import Files
from game.gardens.plan import HOOP, PIECES, Art, Cutting, Frame, Rgba
from game.gardens.text import shown
from game.gardens.tiled.documents import Documents
from game.gardens.tiled.elements import check_header, class_of, flag, is_visible, number, properties_of, whole
from game.gardens.tiled.grids import Extent, Grids
from game.gardens.tiled.images import Images
from game.gardens.tiled.layers import Layer, tinted, visible_layers
from game.gardens.tiled.objects import PIECE_PROPERTIES, Objects
from game.gardens.tiled.tilesets import Gids, Tileset, Tilesets, TileType
from game.gardens.tiled.undrawn import Undrawn
from game.i18n import _
from game.points import Point
from game.rules.croquet.garden import MAX_HOOPS

_MAP_PROPERTIES = ("title", "author", "description", "theme")


class Normaliser:
    """Leaves out the parts that it cannot read, and notes why."""

    def __init__(self, path: Path, files: Files) -> None:
        self.terrain_faults: list[Fault] = []
        self.object_faults: list[Fault] = []
        self.tileset_faults: list[Fault] = []
        documents = Documents(files)
        self._path = path
        self._root = documents.open(path, "map")
        check_header(self._root)
        self._layers = visible_layers(self._root)
        self._tile_size = whole(self._root, "tilewidth", least=1), whole(self._root, "tileheight", least=1)
        self._grids = self._read_grids()
        self._images = Images(files)
        self._tilesets = Tilesets(documents, self._images)
        self._gids = Gids({whole(each, "firstgid", 1): self._tileset(each) for each in self._root.iterfind("tileset")})
        self._objects = Objects(path, documents, self._tilesets, self._gids)
        self._hoops = 0
        self.undrawn = Undrawn(self._root, self._objects)

    @property
    def art(self) -> list[Art]:
        """How to draw each tile of the plain tree, in the order of their gids."""
        return [tile.art for tile in self._tilesets.numbers]

    def tree(self) -> Element:
        extent = self._grids.extent
        tree = _element("map", width=extent.size[0], height=extent.size[1], x=extent.left, y=extent.top)
        tree.attrib.update(tilewidth=str(self._tile_size[0]), tileheight=str(self._tile_size[1]))
        tree.set("renderorder", self._root.get("renderorder", "right-down"))
        tree.set("backgroundcolor", self._root.get("backgroundcolor", ""))
        _add_properties(tree, properties_of(self._root), _MAP_PROPERTIES)
        for index, layer in enumerate(self._layers):
            with noting(self.terrain_faults if layer.element.tag == "layer" else self.object_faults):
                plain = self._tile_layer(layer) if layer.element.tag == "layer" else self._object_layer(layer)
                plain.attrib.update(id=str(index), name=shown(layer.name))
                tree.append(plain)
        tree.append(self._plain_tileset())
        return tree

    def _read_grids(self) -> Grids:
        root = self._root
        bounds = None if flag(root, "infinite") else Extent(0, 0, whole(root, "width"), whole(root, "height"))
        grids = Grids(self._tile_size, bounds)
        for layer in self._layers:
            if layer.element.tag == "layer":
                with noting(self.terrain_faults):
                    grids.add(layer)
        return grids

    def _tileset(self, element: Element) -> Tileset | None:
        with noting(self.tileset_faults):
            return self._tilesets.open(element, self._path)
        return None

    def _plain_tileset(self) -> Element:
        tileset = _element("tileset", firstgid=1)
        for tile, gid in self._tilesets.numbers.items():
            tileset.append(_element("tile", id=gid - 1, type=tile.kind))
            _add_properties(tileset[-1], tile.properties, ["decor"])
        return tileset

    def _tile_layer(self, layer: Layer) -> Element:
        distinct, cells = np.unique(self._grids.gids(layer), return_inverse=True)
        names = [str(self._cell(gid, layer)) for gid in distinct.tolist()]
        (width, height), (x, y) = self._grids.extent.size, self._grids.leftover_offset(layer)
        plain = _element("layer", width=width, height=height, x=x, y=y)
        plain.attrib.update(type=class_of(layer.element), tintcolor=_hex(layer.tint))
        SubElement(plain, "data", encoding="csv").text = ",".join([names[cell] for cell in cells.ravel().tolist()])
        return plain

    def _cell(self, gid: int, layer: Layer) -> int:
        if not gid & Gids.ID:
            return 0
        if not (tile := self._gids.tile(gid)):
            message = _("Layer “{layer}” has tiles from no tileset. Add the tileset to the map, or erase them.")
            raise UnreadableError(message.format(layer=shown(layer.name)))
        return self._tilesets.number(tile) | gid & Gids.FLIPS

    def _object_layer(self, layer: Layer) -> Element:
        plain = Element("objectgroup")
        plain.extend(self._image(layer) if layer.element.tag == "imagelayer" else [])
        for element in _in_drawing_order(layer.element):
            with noting(self.object_faults):
                plain.extend(self._object(element, layer))
        return plain

    def _object(self, element: Element, layer: Layer) -> list[Element]:
        described = self._objects.describe(element)
        kind, tile = described.kind, described.tile
        if not is_visible(described.element):
            return []
        if kind not in PIECES:
            self.undrawn.note(element, described, layer.name, self._offset(layer))
            if not tile:
                return []
        self._count(kind)
        plain = _rectangle(described.box(self._offset(layer)), tinted(layer.tint, described.element))
        plain.attrib.update(id=str(whole(element, "id")), type=kind)
        if tile:
            plain.set("gid", str(self._tilesets.number(tile) | whole(described.element, "gid") & Gids.FLIPS))
        _add_properties(plain, {name: described.value(name) for name in PIECE_PROPERTIES}, PIECE_PROPERTIES)
        return [plain]

    def _image(self, layer: Layer) -> list[Element]:
        source = layer.element.find("image")
        if source is None or not (source.get("source") or source.findtext("data", "").strip()):
            return []
        image = self._images.open(source, self._path)
        tile = TileType("", {}, (0, 0), Art((Frame(Cutting(image, (0, 0, *image.size)), 0),), image.size))
        plain = _rectangle(Box(self._offset(layer), image.size), layer.tint)
        plain.set("gid", str(self._tilesets.number(tile)))
        plain.set("repeat", "".join(axis for axis in "xy" if flag(layer.element, f"repeat{axis}")))
        return [plain]

    def _offset(self, layer: Layer) -> Point:
        """From the garden's corner, which on an infinite map is not Tiled's origin."""
        extent = self._grids.extent
        return layer.offset[0] - extent.left * self._tile_size[0], layer.offset[1] - extent.top * self._tile_size[1]

    def _count(self, kind: str) -> None:
        self._hoops += kind == HOOP
        if self._hoops > MAX_HOOPS:
            raise LimitError(_("The map has more than {limit} hoops. Delete some.").format(limit=MAX_HOOPS))


def _in_drawing_order(group: Element) -> list[Element]:
    objects = [each for each in group.iterfind("object") if is_visible(each)]
    return objects if group.get("draworder") == "index" else sorted(objects, key=lambda each: number(each, "y"))


def _rectangle(box: Box, tint: Rgba) -> Element:
    (x, y), (width, height) = box.corner, box.size
    plain = _element("object", x=x, y=y, width=width, height=height, rotation=box.rotation)
    plain.attrib.update(tintcolor=_hex(tint), repeat="")
    return plain


def _hex(colour: Rgba) -> str:
    return "#" + bytes([colour[3], *colour[:3]]).hex()


def _element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(element: Element, values: dict[str, str], names: Iterable[str]) -> None:
    kept = [Element("property", name=name, value=values[name]) for name in names if values.get(name)]
    if kept:
        SubElement(element, "properties").extend(kept)
