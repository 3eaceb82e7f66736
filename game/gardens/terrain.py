"""What the tiles say: which fields are on the course, and how the default look should dress them."""

from collections.abc import Iterator

from game.gardens.faults import Sketch
from game.gardens.look import Look
from game.gardens.plan import LAWN, PIECES, WATER, Plan, Tile, TileLayer
from game.gardens.text import shown
from game.i18n import _
from game.rules.croquet.compass import Field


def sketch_of(plan: Plan) -> Sketch:
    width, height = plan.size
    terrain: dict[Field, str | None] = {(x, y): None for y in range(height) for x in range(width)}
    for layer in plan.tile_layers:
        terrain.update((field, kind) for field, tile in _tiles(layer) if (kind := layer.terrain_of(tile)))
    off = frozenset(field for field, kind in terrain.items() if kind != LAWN)
    return Sketch(plan.size, off, frozenset(field for field in off if terrain[field] == WATER))


def look_of(plan: Plan, sketch: Sketch) -> Look:
    decor: dict[Field, list[str]] = {}
    for part in plan.stack:
        if isinstance(part, TileLayer):
            for field, tile in _tiles(part):
                if field in decor and part.terrain_of(tile):
                    decor[field].clear()
                if tile.decor and tile.art.own:
                    decor.setdefault(field, []).append(tile.decor)
        elif part.kind not in PIECES and part.tile and part.tile.decor and part.tile.art.own:
            decor.setdefault(plan.field_at(part.box.middle), []).append(part.tile.decor)
    showing = tuple((field, name) for field, names in decor.items() if plan.has(field) for name in names)
    return Look(shown(plan.properties.get("theme", "")), sketch.water, showing)


def painted_pieces(plan: Plan) -> Iterator[str]:
    """Warns of a beginner's slip: a piece stamped with the brush looks right in Tiled, but is no object."""
    message = _(
        "Layer “{layer}” has a piece painted as a tile on field {field}, where it does not count. "
        "Place it on an object layer with Insert Tile."
    )
    for layer in plan.tile_layers:
        if field := next((field for field, tile in _tiles(layer) if tile.kind in PIECES and tile.art.own), None):
            yield message.format(layer=layer.name, field=plan.name_of(field))


def _tiles(layer: TileLayer) -> Iterator[tuple[Field, Tile]]:
    return (((x, y), tile) for y, row in enumerate(layer.rows) for x, tile in enumerate(row) if tile)
