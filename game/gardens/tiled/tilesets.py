"""Tilesets, embedded or not: what each tile means and how it is drawn."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from game.gardens.files import Files
from game.gardens.limits import check_amount
from game.gardens.plan import Art, Cutting, Frame, Image
from game.gardens.text import file_key
from game.gardens.tiled.documents import Documents
from game.gardens.tiled.elements import class_of, number, properties_of, whole
from game.gardens.tiled.images import Images
from game.points import Point
from game.resources import MAPS

OWN_TILESET = MAPS / "croquet-clover.tsx"

_ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


@dataclass(frozen=True, eq=False)
class TileType:
    kind: str
    properties: dict[str, str]
    anchor: Point
    art: Art


UNKNOWN_TILE = TileType("", {}, _ANCHORS["bottomleft"], Art((), (0, 0)))


class Tileset:
    def __init__(self, element: Element, path: Path, images: Images) -> None:
        self._element, self._path, self._images = element, path, images
        self._tile_size = whole(element, "tilewidth"), whole(element, "tileheight")
        self._described = {whole(tile, "id"): tile for tile in element.iterfind("tile")}
        self._tiles: dict[int, TileType] = {}
        offset, sheet = element.find("tileoffset"), element.find("image")
        self._offset = (0, 0) if offset is None else (number(offset, "x"), number(offset, "y"))
        # Known by its image, which survives embedding and exporting, and which a maker with new art would replace.
        self._own = sheet is not None and _has_own_name(sheet.get("source", ""))
        self._sheet = None if sheet is None or self._own else images.open(sheet, path)

    def tile(self, tile_id: int) -> TileType:
        if tile_id not in self._tiles:
            tile = self._described.get(tile_id, Element("tile"))
            anchor = _ANCHORS.get(self._element.get("objectalignment", ""), UNKNOWN_TILE.anchor)
            self._tiles[tile_id] = TileType(class_of(tile), properties_of(tile), anchor, self._art(tile_id, tile))
        return self._tiles[tile_id]

    def _art(self, tile_id: int, tile: Element) -> Art:
        still = self._cutting(tile_id)
        frames = tuple(
            Frame(cutting, whole(frame, "duration"))
            for frame in tile.iterfind("animation/frame")
            if (cutting := self._cutting(whole(frame, "tileid")))
        )
        return Art(
            frames=frames or ((Frame(still, 0),) if still else ()),
            size=still.area[2:] if still else self._tile_size,
            offset=self._offset,
            own=self._own,
            fills_field=self._element.get("tilerendersize") == "grid",
            keeps_aspect=self._element.get("fillmode") == "preserve-aspect-fit",
        )

    def _cutting(self, tile_id: int) -> Cutting | None:
        if self._sheet:
            return self._from_sheet(self._sheet, tile_id)
        tile = self._described.get(tile_id)
        if tile is None or (source := tile.find("image")) is None:
            return None
        image = self._images.open(source, self._path)
        width, height = whole(tile, "width") or image.size[0], whole(tile, "height") or image.size[1]
        return Cutting(image, (whole(tile, "x"), whole(tile, "y"), width, height))

    def _from_sheet(self, sheet: Image, tile_id: int) -> Cutting | None:
        """Counts columns on the image as it is now, like Tiled, and not as it was when the tileset was saved."""
        margin, spacing = whole(self._element, "margin"), whole(self._element, "spacing")
        width, height = self._tile_size
        if not sheet.data:
            return Cutting(sheet, (0, 0, width, height))
        columns = (sheet.size[0] - margin + spacing) // max(width + spacing, 1)
        row, column = divmod(tile_id, max(columns, 1))
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return Cutting(sheet, (x, y, width, height)) if columns > 0 and y + height <= sheet.size[1] else None


class Tilesets:
    """Opens tilesets, and numbers the tiles in use from 1, whether a map or a template refers to them."""

    def __init__(self, documents: Documents, images: Images) -> None:
        self._documents, self._images = documents, images
        self._opened: dict[Element, Tileset] = {}
        self.numbers: dict[TileType, int] = {}

    def open(self, element: Element, referrer: Path) -> Tileset:
        if source := element.get("source"):
            referrer = locate_tileset(self._documents.files, source, referrer)
            element = self._documents.open(referrer, "tileset")
        if element not in self._opened:
            self._opened[element] = Tileset(element, referrer, self._images)
        return self._opened[element]

    def number(self, tile: TileType) -> int:
        check_amount(len(self.numbers))
        return self.numbers.setdefault(tile, len(self.numbers) + 1)


class Gids:
    """The tile behind each of one file's global tile ids."""

    FLIPS = 0xE000_0000
    ID = 0x0FFF_FFFF

    def __init__(self, tilesets: dict[int, Tileset | None]) -> None:
        """Takes the tilesets by first gid, with None for one that could not be read."""
        self._tilesets = tilesets
        self._firsts = sorted(tilesets)

    def tile(self, gid: int) -> TileType | None:
        index = bisect_right(self._firsts, gid & self.ID)
        if not index:
            return None
        first = self._firsts[index - 1]
        tileset = self._tilesets[first]
        return tileset.tile((gid & self.ID) - first) if tileset else UNKNOWN_TILE


def locate_tileset(files: Files, reference: str, referrer: Path) -> Path:
    """Our own stands in for a copy of it that is missing."""
    path = files.locate(reference, referrer)
    return OWN_TILESET if _has_own_name(reference) and not files.exists(path) else path


def _has_own_name(reference: str) -> bool:
    return file_key(PureWindowsPath(reference).stem) == OWN_TILESET.stem
