"""Reads the plain tree through pytmx, and hands on what it finds with types."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

import pytmx

from game.gardens.box import Box
from game.gardens.plan import WHITE, Art, Flips, MapTile, Plan, Shape, Thing, TileLayer
from game.gardens.text import shown
from game.gardens.tiled.images import colour


def read_plan(tree: Element, art: Sequence[Art], shapes: tuple[Shape, ...]) -> Plan:
    tiled = pytmx.TiledMap(invert_y=False)
    tiled.parse_xml(tree)
    return Plan(
        size=(tiled.width, tiled.height),
        tile_size=(tiled.tilewidth, tiled.tileheight),
        corner=(int(tiled.x), int(tiled.y)),
        render_order=tiled.renderorder,
        properties=tiled.properties,
        stack=tuple(_stack(tiled, _tiles(tiled, art))),
        background=colour(tree.get("backgroundcolor", "")),
        shapes=shapes,
    )


def _tiles(tiled: pytmx.TiledMap, art: Sequence[Art]) -> dict[int, MapTile]:
    """By pytmx's own gids, of which a tile has one for each way that it is flipped."""
    tiles = {}
    for plain_gid, variants in tiled.gidmap.items():
        for gid, flags in variants:
            properties = tiled.get_tile_properties_by_gid(gid)
            decor = shown(properties.get("decor", ""))
            tiles[gid] = MapTile(properties["type"], decor, art[plain_gid - 1], Flips(*map(bool, flags)))
    return tiles


def _stack(tiled: pytmx.TiledMap, tiles: dict[int, MapTile]) -> Iterator[TileLayer | Thing]:
    for layer in sorted(tiled.layers, key=lambda layer: layer.id):
        if isinstance(layer, pytmx.TiledTileLayer):
            rows = [list(map(tiles.get, row)) for row in layer.data]
            yield TileLayer(layer.name, layer.type, rows, (layer.x, layer.y), colour(layer.tintcolor) or WHITE)
        else:
            yield from (_thing(each, layer.name, tiles.get(each.gid)) for each in layer)


def _thing(source: pytmx.TiledObject, layer: str, tile: MapTile | None) -> Thing:
    return Thing(
        id=source.id,
        layer=layer,
        kind=source.type or "",
        box=Box((source.x, source.y), (source.width, source.height), source.rotation),
        order=source.properties.get("order", ""),
        facing=source.properties.get("facing", ""),
        tile=tile,
        tint=colour(source.tintcolor) or WHITE,
        repeats=("x" in source.repeat, "y" in source.repeat),
    )
