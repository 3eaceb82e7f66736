"""A map's own art, drawn as Tiled draws it."""

import math
from collections.abc import Hashable, Iterable, Iterator

import pygame

from game.gardens.box import Box
from game.gardens.limits import MAX_IMAGE_SIDE
from game.gardens.plan import PIECES, Art, Cutting, Image, MapTile, Plan, Thing, TileLayer
from game.gardens.scenery_canvas import Bounds, SceneryCanvas, view_of
from game.gardens.scenery_sprites import Sprites, unpacked
from game.gardens.text import shown_path
from game.i18n import _
from game.points import Point

_MOST_WARNINGS = 10


class Scenery:
    def __init__(self, plan: Plan, images: dict[Image, pygame.Surface]) -> None:
        self._plan = plan
        self._sprites = Sprites(images)
        self._stack = [part for part in plan.stack if isinstance(part, TileLayer) or _is_scenery(part)]
        tiles = _tiles_shown(plan)
        self._boxes = {tile: _box_in_field(tile, plan.tile_size) for tile in tiles}
        self._overhang = _overhang(list(self._boxes.values()))
        self._animated = _animated(tiles)
        self.over_default_look = any(tile.art.own for tile in tiles)
        """Whether the map mixes in the game's own tiles, which are left for the default look to draw first."""

    def frame(self, milliseconds: int, among: Iterable[Art] | None = None) -> Hashable:
        """Changes only when an animated tile does."""
        return tuple(_cutting_at(art, milliseconds) for art in (self._animated if among is None else among))

    def animated_in(self, area: pygame.Rect, scale: int) -> tuple[Art, ...]:
        """What moves in an area, which counts in pixels from the corner of field (0, 0)."""
        if not self._animated:
            return ()
        view = view_of(area, self._zoom(scale))
        tiles: list[MapTile] = []
        for part in self._parts_in(view):
            if isinstance(part, TileLayer):
                tiles.extend(tile for _corner, tile in self._tiles_near(view, part))
            elif part.tile:
                tiles.append(part.tile)
        return _animated(tiles)

    def paint(self, surface: pygame.Surface, origin: tuple[int, int], scale: int, milliseconds: int = 0) -> None:
        """Draws with `scale` pixels to a field, and the corner of field (0, 0) at `origin`.

        Art that is `over_default_look` needs a clear surface with alpha, in which it leaves holes for that look.
        """
        canvas = SceneryCanvas(surface, origin, self._zoom(scale), self._sprites)
        if self._plan.background:
            canvas.wash(self._plan.background)
        for part in self._parts_in(canvas.view):
            if isinstance(part, TileLayer):
                self._paint_layer(canvas, part, milliseconds)
            else:
                _paint_thing(canvas, part, milliseconds)

    def _zoom(self, scale: int) -> Point:
        width, height = self._plan.tile_size
        return scale / width, scale / height

    def _parts_in(self, view: Bounds) -> Iterator[TileLayer | Thing]:
        for part in self._stack:
            if isinstance(part, TileLayer) or any(part.repeats) or _meet(part.box.bounds, view):
                yield part

    def _paint_layer(self, canvas: SceneryCanvas, layer: TileLayer, milliseconds: int) -> None:
        for (x, y), tile in self._tiles_near(canvas.view, layer):
            if tile.art.own:
                # The default look lies beneath, and must show as strongly as this tile would over other art.
                if layer.terrain_of(tile):
                    canvas.fade(Box((x, y), self._plan.tile_size), layer.tint[3])
            elif tile.art.frames:
                box = self._boxes[tile]
                placed = Box((x + layer.offset[0] + box.corner[0], y + layer.offset[1] + box.corner[1]), box.size)
                canvas.draw(_cutting_at(tile.art, milliseconds), tile.flips, placed, layer.tint)

    def _tiles_near(self, view: Bounds, layer: TileLayer) -> Iterator[tuple[Point, MapTile]]:
        """The tiles that may reach into view, each with its field's corner, in the map's render order."""
        columns, rows = (self._span(view, layer, axis) for axis in (0, 1))
        order, (width, height) = self._plan.render_order, self._plan.tile_size
        for y in reversed(rows) if order.endswith("up") else rows:
            for x in reversed(columns) if order.startswith("left") else columns:
                if tile := layer.rows[y][x]:
                    yield (x * width, y * height), tile

    def _span(self, view: Bounds, layer: TileLayer, axis: int) -> range:
        step = self._plan.tile_size[axis]
        first = math.floor((view[axis] - layer.offset[axis] - self._overhang[axis + 2]) / step)
        last = math.ceil((view[axis + 2] - layer.offset[axis] - self._overhang[axis]) / step)
        return range(max(first, 0), min(last + 1, self._plan.size[axis]))


def scenery_of(plan: Plan) -> tuple[Scenery | None, list[str]]:
    """The scenery, unless the default look is to draw everything, and any warnings."""
    foreign = [tile.art for tile in _tiles_shown(plan) if not tile.art.own]
    images = list(dict.fromkeys(frame.cutting.image for art in foreign for frame in art.frames))
    if sum(math.prod(image.size) for image in images if image.data) > MAX_IMAGE_SIDE**2:
        return None, [_("The map's images are too large together, so the garden has the default look.")]
    surfaces = {image: surface for image in images if (surface := unpacked(image)) is not None}
    if lost := [image for image in images if image not in surfaces]:
        return None, list(dict.fromkeys(map(_loss, lost)))[:_MOST_WARNINGS]
    warnings = []
    if not all(art.frames for art in foreign):
        warnings.append(_("Some tiles are no longer in their tileset, and are not drawn. Replace them in Tiled."))
    return Scenery(plan, surfaces) if images else None, warnings


def _loss(image: Image) -> str:
    message = (
        _("An image stored in {file} cannot be read, so the garden has the default look.")
        if image.embedded
        else _("The image {file} is missing or cannot be read, so the garden has the default look.")
    )
    return message.format(file=shown_path(image.path))


def _animated(tiles: Iterable[MapTile]) -> tuple[Art, ...]:
    return tuple(dict.fromkeys(tile.art for tile in tiles if len(tile.art.frames) > 1))


def _is_scenery(thing: Thing) -> bool:
    return thing.tile is not None and thing.kind not in PIECES


def _tiles_shown(plan: Plan) -> list[MapTile]:
    tiles = dict.fromkeys(thing.tile for thing in plan.things if _is_scenery(thing))
    for layer in plan.tile_layers:
        tiles.update(dict.fromkeys(layer.tiles))
    return [tile for tile in tiles if tile]


def _paint_thing(canvas: SceneryCanvas, thing: Thing, milliseconds: int) -> None:
    if (tile := thing.tile) and tile.art.frames:
        box = _fitted(thing.box, tile.art)
        canvas.draw(_cutting_at(tile.art, milliseconds), tile.flips, box, thing.tint, thing.repeats)


def _cutting_at(art: Art, milliseconds: int) -> Cutting:
    left = milliseconds % (sum(frame.milliseconds for frame in art.frames) or 1)
    for frame in art.frames:
        left -= frame.milliseconds
        if left < 0:
            return frame.cutting
    return art.frames[0].cutting


def _box_in_field(tile: MapTile, field_size: Point) -> Box:
    """From the field's corner. A tile of another size stands on the field's bottom left corner."""
    art = tile.art
    if art.own:
        return Box((0, 0), field_size)
    width, height = field_size if art.fills_field else art.size
    x, y = art.offset[0] * width / max(art.size[0], 1), art.offset[1] * height / max(art.size[1], 1)
    if tile.flips.diagonal:
        width, height = height, width
    box = Box((x, y + field_size[1] - height), (width, height))
    return _fitted(box, art, tile.flips.diagonal)


def _fitted(box: Box, art: Art, transposed: bool = False) -> Box:
    if not art.keeps_aspect or min(art.size) <= 0:
        return box
    width, height = art.size[::-1] if transposed else art.size
    zoom = min(box.size[0] / width, box.size[1] / height)
    size = width * zoom, height * zoom
    return Box(box.point((box.size[0] - size[0]) / 2, (box.size[1] - size[1]) / 2), size, box.rotation)


def _overhang(boxes: list[Box]) -> Bounds:
    """How far any tile reaches from its field's corner: left, top, right and bottom."""
    lefts, tops, rights, bottoms = zip(*(box.bounds for box in boxes), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _meet(one: Bounds, other: Bounds) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
