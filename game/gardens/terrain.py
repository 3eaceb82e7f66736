"""What the tiles and shapes say: which fields are on the course, and how the default look should dress them."""

from game.gardens.faults import TerrainSketch
from game.gardens.look import Look
from game.gardens.plan import HEDGE, LAWN, PIECES, WATER, MapTile, Plan, TileLayer
from game.gardens.shapes import shaped_terrain
from game.gardens.text import shown
from game.rules.croquet.compass import Field


def terrain_of(plan: Plan) -> dict[Field, str | None]:
    return _tiled_terrain(plan) | shaped_terrain(plan)


def sketch_of(plan: Plan) -> TerrainSketch:
    terrain = terrain_of(plan)
    width, height = plan.size
    off = frozenset((x, y) for y in range(height) for x in range(width) if terrain.get((x, y)) != LAWN)
    return TerrainSketch(plan.size, off, frozenset(field for field in off if terrain.get(field) == WATER))


def look_of(plan: Plan, sketch: TerrainSketch) -> Look:
    """Leaves out decor that has been painted over with terrain, or whose ground a shape has changed."""
    tiled = _tiled_terrain(plan) if plan.shapes else {}
    reshaped = {field for field, kind in tiled.items() if kind != _terrain_at(field, sketch)}
    decor: list[tuple[Field, str]] = []
    for part in plan.stack:
        if isinstance(part, TileLayer):
            covered = dict(part.find(part.terrain_of)) if decor else {}
            decor = [(field, name) for field, name in decor if field not in covered]
            decor.extend((field, tile.decor) for field, tile in part.find(_is_decor) if field not in reshaped)
        elif part.kind not in PIECES and part.tile and _is_decor(part.tile):
            decor.append((plan.field_at(part.box.middle), part.tile.decor))
    showing = tuple((field, name) for field, name in decor if plan.has(field))
    return Look(shown(plan.properties.get("theme", "")), sketch.water, showing)


def _tiled_terrain(plan: Plan) -> dict[Field, str | None]:
    return {field: layer.terrain_of(tile) for layer in plan.tile_layers for field, tile in layer.find(layer.terrain_of)}


def _terrain_at(field: Field, sketch: TerrainSketch) -> str:
    if field not in sketch.off:
        return LAWN
    return WATER if field in sketch.water else HEDGE


def _is_decor(tile: MapTile) -> bool:
    return tile.art.own and bool(tile.decor)
