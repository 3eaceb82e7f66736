"""The draft that comes nearest to what a map shows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.gardens.checks import of_kind
from game.gardens.pieces import MapPiece, facing_of, order_of, pieces_of
from game.gardens.plan import GOAL_PEG, HOOP, START_PEG, TREE, Plan
from game.gardens.terrain import look_of, sketch_of, terrain_of
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import Hoop
from game.workshop.draft import Draft, Tree
from game.workshop.placing import shifted
from game.workshop.tiles import BY_DECOR, ORNAMENTS, PLAIN, Tile


def draft_of(plan: Plan) -> Draft:
    """Of two like pegs it has the first. Hoops are numbered anew, and a piece outside the map comes to its edge."""
    pieces = pieces_of(plan)
    hoops = sorted(of_kind(pieces, HOOP), key=lambda hoop: order_of(hoop.thing) or float("inf"))
    draft = replace(
        tiles_of(plan),
        hoops=tuple(Hoop(hoop.at, facing_of(hoop.thing) or Direction.N) for hoop in hoops),
        start=next((peg.at for peg in of_kind(pieces, START_PEG)), None),
        goal=next((peg.at for peg in of_kind(pieces, GOAL_PEG)), None),
    )
    trees = tuple(_trees(of_kind(pieces, TREE), plan))
    return replace(shifted(draft, (0, 0)), trees=trees).worded(**plan.properties)


def tiles_of(plan: Plan) -> Draft:
    """With no pieces and no words."""
    draft, terrain = Draft.blank(plan.size), terrain_of(plan)
    ground = bytearray(PLAIN.get(terrain.get(field), Tile.NONE) for field in draft.fields)
    ornaments = bytearray(draft.ornaments)
    for field, decor in look_of(plan, sketch_of(plan)).decor:
        tile = BY_DECOR.get(decor, Tile.NONE)
        if tile in ORNAMENTS:
            ornaments[draft.index(field)] = tile
        elif tile and tile.terrain == terrain.get(field):
            ground[draft.index(field)] = tile
    return replace(draft, ground=bytes(ground), ornaments=bytes(ornaments))


def _trees(trees: Sequence[MapPiece], plan: Plan) -> Iterator[Tree]:
    """One that lies aslant becomes a short trunk in each row."""
    aslant: set[Field] = set()
    for tree in trees:
        if fields := list(filter(plan.has, tree.fields)):
            around = _around(fields)
            if around.size[0] * around.size[1] == len(fields):
                yield around
            else:
                aslant.update(fields)
    in_rows = enumerate(sorted(aslant, key=lambda field: field[::-1]))
    for _run, members in groupby(in_rows, lambda each: (each[1][1], each[1][0] - each[0])):
        yield _around(field for _place, field in members)


def _around(fields: Iterable[Field]) -> Tree:
    xs, ys = zip(*fields, strict=True)
    return Tree((min(xs), min(ys)), (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1))
