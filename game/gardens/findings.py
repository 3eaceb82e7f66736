"""What is amiss with where the pieces stand. `checks` puts it in Tiled's terms, and the workshop in its own."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from game.gardens.faults import TerrainSketch
from game.gardens.plan import GOAL_PEG, HOOP, TREE
from game.rules.croquet.compass import Field, neighbour
from game.rules.croquet.garden import Hoop


class Placed(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def fields(self) -> tuple[Field, ...]: ...


P = TypeVar("P", bound=Placed)


def has_lawn(sketch: TerrainSketch) -> bool:
    return len(sketch.off) < sketch.size[0] * sketch.size[1]


def off_the_lawn(fields: Iterable[Field], sketch: TerrainSketch) -> list[Field]:
    width, height = sketch.size
    return [(x, y) for x, y in fields if (x, y) in sketch.off or not (0 <= x < width and 0 <= y < height)]


def overlaps(pieces: Iterable[P]) -> dict[tuple[P, P], list[Field]]:
    """By the later piece and the earlier. Trunks may cross each other, since that is how a bent one is drawn."""
    taken: dict[Field, P] = {}
    shared: dict[tuple[P, P], list[Field]] = {}
    for piece in pieces:
        for field in piece.fields:
            other = taken.setdefault(field, piece)
            if other is not piece and not other.kind == piece.kind == TREE:
                shared.setdefault((piece, other), []).append(field)
    return shared


def out_of_reach(pieces: Iterable[P], reached: set[Field]) -> list[P]:
    return [piece for piece in pieces if piece.kind in (HOOP, GOAL_PEG) and reached.isdisjoint(piece.fields)]


def is_blind(hoop: Hoop, sketch: TerrainSketch) -> bool:
    """Whether it leads straight off the lawn."""
    beyond = [neighbour(field, hoop.facing) for field in hoop.fields]
    return off_the_lawn(beyond, sketch) == beyond


def marks(fields: Iterable[Field], size: tuple[int, int]) -> tuple[Field, ...]:
    """A field outside the map is marked at the nearest edge."""
    width, height = size
    return tuple(dict.fromkeys((min(max(x, 0), width - 1), min(max(y, 0), height - 1)) for x, y in fields))
