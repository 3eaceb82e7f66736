"""What the tiles say: which fields are on the course, and how the default look should dress them."""

from collections.abc import Iterator

from game.gardens.faults import Sketch
from game.gardens.look import Look
from game.gardens.plan import LAWN, PIECES, WATER, Plan, Tile, TileLayer
from game.gardens.text import shown
from game.i18n import _
from game.rules.croquet.compass import Field


def sketch_of(plan: Plan) -> Sketch:
    terrain: dict[Field, str | None] = {}
    for layer in plan.tile_layers:
        terrain.update({field: layer.terrain_of(tile) for field, tile in layer.find(layer.terrain_of)})
    width, height = plan.size
    off = frozenset((x, y) for y in range(height) for x in range(width) if terrain.get((x, y)) != LAWN)
    return Sketch(plan.size, off, frozenset(field for field in off if terrain.get(field) == WATER))


def look_of(plan: Plan, sketch: Sketch) -> Look:
    """Leaves out decor that has been painted over with terrain."""
    decor: list[tuple[Field, str]] = []
    for part in plan.stack:
        if isinstance(part, TileLayer):
            covered = dict(part.find(part.terrain_of)) if decor else {}
            decor = [(field, name) for field, name in decor if field not in covered]
            decor.extend((field, tile.decor) for field, tile in part.find(_is_decor))
        elif part.kind not in PIECES and part.tile and _is_decor(part.tile):
            decor.append((plan.field_at(part.box.middle), part.tile.decor))
    showing = tuple((field, name) for field, name in decor if plan.has(field))
    return Look(shown(plan.properties.get("theme", "")), sketch.water, showing)


def painted_pieces(plan: Plan) -> Iterator[str]:
    """Warns of a beginner's slip: a piece stamped with the brush looks right in Tiled, but is no object."""
    message = _(
        "Layer “{layer}” has a piece painted as a tile on field {field}, where it does not count. "
        "Place it on an object layer with Insert Tile."
    )
    for layer in plan.tile_layers:
        if found := next(layer.find(lambda tile: tile.art.own and tile.kind in PIECES), None):
            yield message.format(layer=layer.name, field=plan.name_of(found[0]))


def _is_decor(tile: Tile) -> bool:
    return tile.art.own and bool(tile.decor)
