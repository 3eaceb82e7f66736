"""Edits of the hoops, pegs and trees. Where a piece may stand is for `faults` to say: here it only stays on the map."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeVar

from game.gardens import plan
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import MAX_HOOPS, Hoop
from game.workshop.draft import Draft, Tree

T = TypeVar("T")

MAX_TREES = 500


class Kind(Enum):
    HOOP = plan.HOOP
    START = plan.START_PEG
    GOAL = plan.GOAL_PEG
    TREE = plan.TREE


@dataclass(frozen=True)
class Piece:
    kind: Kind
    index: int = 0
    """Among the draft's hoops or trees."""


def pieces(draft: Draft) -> list[Piece]:
    pegs = [Piece(kind) for kind, at in ((Kind.START, draft.start), (Kind.GOAL, draft.goal)) if at]
    hoops = [Piece(Kind.HOOP, index) for index in range(len(draft.hoops))]
    return [*pegs, *hoops, *(Piece(Kind.TREE, index) for index in range(len(draft.trees)))]


def fields_of(draft: Draft, piece: Piece) -> tuple[Field, ...]:
    """The first is where it stands: a hoop's gap, or a tree's corner."""
    if piece.kind is Kind.HOOP:
        return draft.hoops[piece.index].fields
    if piece.kind is Kind.TREE:
        return draft.trees[piece.index].fields
    at = draft.start if piece.kind is Kind.START else draft.goal
    return (at,) if at else ()


def piece_at(draft: Draft, field: Field) -> Piece | None:
    """Of several, the smallest, since the others can be taken hold of elsewhere."""
    here = [piece for piece in pieces(draft) if field in fields_of(draft, piece)]
    return min(reversed(here), key=lambda piece: len(fields_of(draft, piece)), default=None)


def place_hoop(draft: Draft, at: Field, facing: Direction = Direction.N) -> Draft:
    """It is run last. Past the limit, nothing happens."""
    if len(draft.hoops) >= MAX_HOOPS:
        return draft
    return replace(draft, hoops=(*draft.hoops, Hoop(_within(draft, at), facing)))


def place_peg(draft: Draft, kind: Kind, at: Field) -> Draft:
    """There is one of each, so one that stands elsewhere is moved."""
    return _with_peg(draft, kind, _within(draft, at))


def place_tree(draft: Draft, root: Field, top: Field) -> Draft:
    """A straight trunk, along the row or column that takes it nearest to `top`. Past the limit, nothing happens."""
    if len(draft.trees) >= MAX_TREES:
        return draft
    (x, y), (to_x, to_y) = _within(draft, root), _within(draft, top)
    width, height = abs(to_x - x) + 1, abs(to_y - y) + 1
    tree = Tree((min(x, to_x), y), (width, 1)) if width >= height else Tree((x, min(y, to_y)), (1, height))
    return replace(draft, trees=(*draft.trees, tree))


def move(draft: Draft, piece: Piece, by: tuple[int, int]) -> Draft:
    x, y = fields_of(draft, piece)[0]
    to = x + by[0], y + by[1]
    if piece.kind is Kind.HOOP:
        return _with_hoop(draft, piece, Hoop(_within(draft, to), draft.hoops[piece.index].facing))
    if piece.kind is Kind.TREE:
        return _with_tree(draft, piece, to, draft.trees[piece.index].size)
    return place_peg(draft, piece.kind, to)


def turn(draft: Draft, piece: Piece, quarters: int = 1) -> Draft:
    """Clockwise, about its middle."""
    if piece.kind is Kind.HOOP:
        hoop = draft.hoops[piece.index]
        return _with_hoop(draft, piece, Hoop(hoop.at, hoop.facing.turned(2 * quarters)))
    if piece.kind is Kind.TREE and quarters % 2:
        tree = draft.trees[piece.index]
        (x, y), (width, height) = tree.at, tree.size
        shift = (width - 1) // 2 - (height - 1) // 2
        return _with_tree(draft, piece, (x + shift, y - shift), (height, width))
    return draft


def number(draft: Draft, piece: Piece, order: int) -> Draft:
    """Gives a hoop its place in the order, from 1. The others close up."""
    if piece.kind is not Kind.HOOP:
        return draft
    hoops = list(draft.hoops)
    hoops.insert(max(order, 1) - 1, hoops.pop(piece.index))
    return replace(draft, hoops=tuple(hoops))


def remove(draft: Draft, piece: Piece) -> Draft:
    if piece.kind is Kind.HOOP:
        return replace(draft, hoops=_swapped(draft.hoops, piece.index))
    if piece.kind is Kind.TREE:
        return replace(draft, trees=_swapped(draft.trees, piece.index))
    return _with_peg(draft, piece.kind, None)


def shifted(draft: Draft, by: tuple[int, int]) -> Draft:
    """Moves every piece. One that would be outside the map stops at its edge."""
    for piece in pieces(draft):
        draft = move(draft, piece, by)
    return draft


def _within(draft: Draft, at: Field, size: tuple[int, int] = (1, 1)) -> Field:
    x, y = (max(min(at[axis], draft.size[axis] - size[axis]), 0) for axis in (0, 1))
    return x, y


def _with_peg(draft: Draft, kind: Kind, at: Field | None) -> Draft:
    return replace(draft, start=at) if kind is Kind.START else replace(draft, goal=at)


def _with_hoop(draft: Draft, piece: Piece, hoop: Hoop) -> Draft:
    return replace(draft, hoops=_swapped(draft.hoops, piece.index, hoop))


def _with_tree(draft: Draft, piece: Piece, at: Field, size: tuple[int, int]) -> Draft:
    size = min(size[0], draft.size[0]), min(size[1], draft.size[1])
    return replace(draft, trees=_swapped(draft.trees, piece.index, Tree(_within(draft, at, size), size)))


def _swapped(among: tuple[T, ...], index: int, *instead: T) -> tuple[T, ...]:
    return (*among[:index], *instead, *among[index + 1 :])
