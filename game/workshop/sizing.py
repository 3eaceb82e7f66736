"""Making a garden larger or smaller."""

from dataclasses import replace

from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import MAX_SIDE
from game.workshop.draft import Draft
from game.workshop.placing import shifted
from game.workshop.tiles import Tile

MIN_SIDE = 5

_CONTINUED = {Tile.DAISIES: Tile.LAWN, Tile.DUCKS: Tile.WATER, Tile.FOUNTAIN: Tile.WATER, Tile.BOAT: Tile.WATER}
_GROWN_GROUND = bytes.maketrans(bytes(_CONTINUED), bytes(_CONTINUED.values()))
_GROWN_ORNAMENTS = bytes(256)


def resize(draft: Draft, side: Direction, by: int) -> Draft:
    """Moves one side out, or in if `by` is negative, as far as the limits allow.

    Fields come and go just inside the outermost ones, so that a hedge round the garden stays whole.
    """
    axis = int(side in (Direction.N, Direction.S))
    before = draft.size[axis]
    after = max(min(before + by, MAX_SIDE), min(before, MIN_SIDE))
    by = after - before
    ground = _layer(draft.ground, draft.size[0], side, by, _GROWN_GROUND)
    ornaments = _layer(draft.ornaments, draft.size[0], side, by, _GROWN_ORNAMENTS)
    size = (draft.size[0], after) if axis else (after, draft.size[1])
    shift = by * (side is Direction.W), by * (side is Direction.N)
    return shifted(replace(draft, size=size, ground=ground, ornaments=ornaments), shift) if by else draft


def _layer(layer: bytes, width: int, side: Direction, by: int, grown: bytes) -> bytes:
    sideways, from_the_end = side in (Direction.W, Direction.E), side in (Direction.S, Direction.E)
    lines = _columns(layer, width) if sideways else [layer[at : at + width] for at in range(0, len(layer), width)]
    edge, *inner = reversed(lines) if from_the_end else lines
    new = (inner[0] if inner else edge).translate(grown)
    lines = [edge, *[new] * by, *inner[max(-by, 0) :]]
    joined = b"".join(reversed(lines) if from_the_end else lines)
    return b"".join(_columns(joined, len(edge))) if sideways else joined


def _columns(layer: bytes, width: int) -> list[bytes]:
    return [layer[x::width] for x in range(width)]
