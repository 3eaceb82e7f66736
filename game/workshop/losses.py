"""What a map holds that its draft does not. Whatever is not known to be kept counts as lost."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from xml.etree.ElementTree import Element

from game.gardens import plan as plans
from game.gardens.checks import of_kind
from game.gardens.faults import LimitError, UnreadableError
from game.gardens.files import Files
from game.gardens.pieces import MapPiece, facing_of, order_of, pieces_of
from game.gardens.plan import GOAL_PEG, HOOP, PIECES, START_PEG, TREE, Plan
from game.gardens.text import key
from game.gardens.tiled.documents import Documents
from game.gardens.tiled.elements import flag
from game.gardens.tiled.tilesets import locate_tileset
from game.workshop import tmx
from game.workshop.draft import Draft
from game.workshop.drafting import tiles_of
from game.workshop.origin import Loss
from game.workshop.tiles import BY_DECOR, PLAIN, Tile
from game.workshop.tileset import is_own

_KEPT = {
    "map": {"version", "tiledversion", "orientation", "width", "height", "nextlayerid", "nextobjectid", "infinite"},
    "layer": {"id", "name", "width", "height"},
    "objectgroup": {"id", "name"},
    "object": {"id", "name", "type", "class", "gid", "x", "y", "width", "height", "rotation"},
    "data": {"encoding", "compression"},
    "properties": set(),
    "property": {"name", "type", "value"},
}
_USUAL = {
    *[(name, str(tmx.FIELD)) for name in ("tilewidth", "tileheight")],
    *[(name, "0") for name in ("x", "y", "locked")],
    *[("renderorder", "right-down"), ("draworder", "topdown"), ("compressionlevel", "-1"), ("type", "map")],
    *[("visible", "1"), ("visible", "true"), ("opacity", "1")],
}
"""What Tiled takes for granted, though some of its forms spell it out."""
_OTHER_TAGS = {"group": Loss.GROUPS, "imagelayer": Loss.ART, "text": Loss.OBJECTS, "chunk": Loss.SETTINGS}
_OTHER_TAGS |= dict.fromkeys(("point", "ellipse", "capsule", "polygon", "polyline"), Loss.PLACES)
_LAYERS = [("layer", tmx.GROUND), ("layer", tmx.DECORATION), ("objectgroup", tmx.PIECES)]
_USUAL_NAME = re.compile(rf"|{tmx.START}|{tmx.GOAL}|{tmx.TRUNK}|{tmx.HOOP} \d+")
_REMARK = re.compile(r"<!--|<\?(?!xml\s)")


def in_the_text(text: str) -> Iterator[Loss]:
    if text.startswith("{"):
        yield Loss.JSON
    elif _REMARK.search(text):
        yield Loss.COMMENTS


def in_the_tilesets(root: Element, path: Path, files: Files) -> Iterator[Loss]:
    tilesets = root.findall("tileset")
    if len(tilesets) > 1 or not all(_is_own(tileset, path, files) for tileset in tilesets):
        yield Loss.ART


def in_the_elements(root: Element, plan: Plan) -> Iterator[Loss]:
    layers = [(each.tag, each.get("name")) for each in root.iter() if each.tag in ("layer", "objectgroup")]
    if layers != [layer for layer in _LAYERS if layer in layers]:
        yield Loss.LAYERS
    if flag(root, "infinite"):
        yield Loss.SETTINGS
    pieces = {str(thing.id): thing for thing in plan.things if thing.kind in PIECES}
    if len(root.findall(".//object")) > len(plan.shapes) + sum(thing.kind in PIECES for thing in plan.things):
        yield Loss.OBJECTS
    waiting = [root]
    for element in waiting:
        piece = pieces.get(element.get("id", "0")) if element.tag == "object" else None
        yield from _in_the_element(element, piece)
        if piece or element.tag != "object":
            waiting.extend(child for child in element if child.tag != "tileset")


def in_the_plan(plan: Plan, draft: Draft) -> Iterator[Loss]:
    if plan.shapes:
        yield Loss.SHAPES
    if any(getattr(draft, name) != value for name, value in plan.properties.items()):
        yield Loss.TEXTS
    tiled = tiles_of(replace(plan, shapes=())) if plan.shapes else draft
    kept = {tmx.GROUND: tiled.ground, tmx.DECORATION: tiled.ornaments}
    for layer in plan.tile_layers:
        if layer.name in kept and all(tile.art.own for tile in layer.tiles):
            numbers = {tile: _number(tile) for tile in (None, *layer.tiles)}
            if list(map(numbers.get, chain.from_iterable(layer.rows))) != list(kept[layer.name]):
                yield Loss.TILES
    pieces = pieces_of(plan)
    orders = sorted(order_of(hoop.thing) or 0 for hoop in of_kind(pieces, HOOP))
    spare_pegs = any(len(of_kind(pieces, kind)) > 1 for kind in (START_PEG, GOAL_PEG))
    if spare_pegs or orders != list(range(1, len(orders) + 1)):
        yield Loss.NUMBERS
    if not all(_is_squarely_placed(piece, plan) for piece in pieces):
        yield Loss.PLACES


def _is_own(tileset: Element, path: Path, files: Files) -> bool:
    with suppress(UnreadableError, LimitError):
        if source := tileset.get("source"):
            tileset = Documents(files).open(locate_tileset(files, source, path), "tileset")
        return is_own(tileset)
    return False


def _in_the_element(element: Element, piece: plans.Thing | None) -> Iterator[Loss]:
    if element.tag not in _KEPT:
        yield _OTHER_TAGS.get(element.tag, Loss.SETTINGS)
        return
    for name, value in element.items():
        if value and name not in _KEPT[element.tag] and (name, value) not in _USUAL:
            yield Loss.TEMPLATES if name == "template" else Loss.SETTINGS
    words = tmx.WORDS if element.tag == "map" else ("order", "facing") if piece and piece.kind == HOOP else ()
    names = [key(each.get("name", "")) for each in element.iterfind("properties/property")]
    if len(names) > len(set(names).intersection(words)):
        yield Loss.PROPERTIES
    if piece and not _USUAL_NAME.fullmatch(element.get("name", "")):
        yield Loss.NAMES


def _number(tile: plans.MapTile | None) -> Tile | None:
    if tile is None:
        return Tile.NONE
    return None if any(tile.flips) else BY_DECOR.get(tile.decor) or PLAIN.get(tile.kind)


def _is_squarely_placed(piece: MapPiece, plan: Plan) -> bool:
    """Whether it fills whole fields of the map, and Tiled shows it as it will after saving."""
    thing = piece.thing
    fields = piece.fields if thing.kind == TREE else (piece.at,)
    (xs, ys), (width, height) = zip(*fields, strict=True), plan.tile_size
    filled = min(xs) * width, min(ys) * height, (max(xs) + 1) * width, (max(ys) + 1) * height
    if thing.box.bounds != filled or thing.box.rotation % 90 or not all(map(plan.has, fields)):
        return False
    if thing.tile and (thing.tile.kind != thing.kind or any(thing.tile.flips)):
        return False
    if thing.kind == HOOP:
        return facing_of(thing) == thing.box.rotation % 360 // 45
    return thing.kind == TREE or not thing.box.rotation
