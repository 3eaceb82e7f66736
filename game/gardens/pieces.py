"""What the objects say: where the hoops, pegs and trees stand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.gardens.box import Box
from game.gardens.limits import MAX_TREE_FIELDS, check_amount
from game.gardens.plan import CLASS_NAMES, HOOP, PIECES, TREE, Flips, Plan, Thing
from game.gardens.text import key
from game.i18n import _
from game.rules.croquet.compass import COMPASS, Direction, Field
from game.rules.croquet.garden import Hoop

_FACINGS = {
    **dict.fromkeys(("n", "north", "nord"), Direction.N),
    **dict.fromkeys(("e", "east", "ø", "øst"), Direction.E),
    **dict.fromkeys(("s", "south", "syd"), Direction.S),
    **dict.fromkeys(("w", "west", "v", "vest"), Direction.W),
}


@dataclass(frozen=True, eq=False)
class MapPiece:
    thing: Thing
    at: Field
    fields: tuple[Field, ...]
    """All that it covers: with the posts of a hoop, and the whole trunk of a tree."""
    place: str
    """The field under its middle, in Tiled's coordinates."""

    @property
    def kind(self) -> str:
        return self.thing.kind

    @property
    def label(self) -> str:
        """Enough to find it in Tiled."""
        label = _("{kind} (object {id} on layer “{layer}”, field {field})")
        return label.format(kind=CLASS_NAMES[self.kind], id=self.thing.id, layer=self.thing.layer, field=self.place)


def pieces_of(plan: Plan) -> list[MapPiece]:
    things = [thing for thing in plan.things if thing.kind in PIECES]
    trees = (plan.fields_near(thing.box) for thing in things if thing.kind == TREE)
    check_amount(sum(len(columns) * len(rows) for columns, rows in trees), MAX_TREE_FIELDS)
    return [_piece(thing, plan) for thing in sorted(things, key=lambda thing: thing.id)]


def facing_of(hoop: Thing) -> Direction | None:
    """None if its `facing` is no direction."""
    if hoop.facing:
        return _FACINGS.get(key(hoop.facing))
    quarters = math.floor(hoop.box.rotation / 90 + 0.5) + (_quarters_of(hoop.tile.flips) if hoop.tile else 0)
    return COMPASS[quarters % 4 * 2]


def order_of(hoop: Thing) -> int | None:
    """None unless its `order` is a whole number from 1."""
    try:
        order = float(hoop.order.replace(",", "."))
    except ValueError:
        return None
    return int(order) if order.is_integer() and order >= 1 else None


def _quarters_of(flips: Flips) -> int:
    """How far clockwise the flips take a tile's top. Tiled flips across the diagonal first."""
    if flips.diagonal:
        return 1 if flips.horizontal else 3
    return 2 if flips.vertical else 0


def _piece(thing: Thing, plan: Plan) -> MapPiece:
    at = plan.field_at(thing.box.middle)
    fields: tuple[Field, ...] = (at,)
    if thing.kind == TREE:
        fields = tuple(dict.fromkeys([at, *_trunk(thing.box, plan)]))
    elif thing.kind == HOOP and (facing := facing_of(thing)) is not None:
        fields = Hoop(at, facing).fields
    return MapPiece(thing, at, fields, plan.name_of(at))


def _trunk(box: Box, plan: Plan) -> Iterator[Field]:
    columns, rows = plan.fields_near(box)
    return ((x, y) for y in rows for x in columns if box.holds(plan.centre_of((x, y))))
