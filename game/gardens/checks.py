"""What makes a garden unplayable, said so that its maker can mend it."""

from collections.abc import Iterator, Sequence

from game.gardens.faults import Fault, TerrainSketch
from game.gardens.findings import has_lawn, is_blind, marks, off_the_lawn, out_of_reach, overlaps
from game.gardens.pieces import MapPiece, facing_of, order_of
from game.gardens.plan import CLASS_NAMES, GOAL_PEG, HOOP, START_PEG, Plan
from game.gardens.reach import reachable
from game.gardens.text import shown
from game.i18n import _
from game.rules.croquet.compass import Field
from game.rules.croquet.garden import MAX_HOOPS, Garden

_MOST_LABELS = 4


def of_kind(pieces: Sequence[MapPiece], kind: str) -> list[MapPiece]:
    return [piece for piece in pieces if piece.kind == kind]


def lawn_faults(sketch: TerrainSketch) -> Iterator[Fault]:
    if not has_lawn(sketch):
        yield Fault(_("The map has no lawn. Paint with tiles of class “lawn”, or give a tile layer that class."))


def set_faults(pieces: Sequence[MapPiece]) -> Iterator[Fault]:
    """Whether the croquet set is complete: two pegs, and hoops numbered from 1."""
    for kind in (HOOP, START_PEG, GOAL_PEG):
        found = of_kind(pieces, kind)
        if not found:
            message = _("The map has no {kind}. Add an object of class “{kind}” to a visible object layer.")
            yield Fault(message.format(kind=CLASS_NAMES[kind]))
        elif len(found) > 1 and kind != HOOP:
            message = _("The map has more than one {kind}: {pieces}. Keep only one.")
            yield Fault(message.format(kind=CLASS_NAMES[kind], pieces=_labels(found)), _places(found))
    hoops = of_kind(pieces, HOOP)
    for hoop in hoops:
        yield from _hoop_faults(hoop)
    yield from _numbering_faults(hoops)


def lie_faults(pieces: Sequence[MapPiece], plan: Plan, sketch: TerrainSketch) -> Iterator[Fault]:
    for piece in pieces:
        if stray := off_the_lawn(piece.fields, sketch):
            if not plan.has(stray[0]):
                message = _("The {piece} is outside the map at field {field}. Move it onto the lawn.")
            elif piece.kind == HOOP and stray[0] != piece.at:
                message = _("A post of the {piece} is off the lawn at field {field}. Move or turn the hoop.")
            else:
                message = _("The {piece} is off the lawn at field {field}. Move it, or paint lawn under it.")
            yield Fault(message.format(piece=piece.label, field=plan.name_of(stray[0])), marks(stray, plan.size))


def overlap_faults(pieces: Sequence[MapPiece], plan: Plan) -> Iterator[Fault]:
    message = _("The {piece} is on another piece, the {other}: they overlap at field {field}. Move one of them.")
    for (piece, other), fields in overlaps(pieces).items():
        text = message.format(piece=piece.label, other=other.label, field=plan.name_of(fields[0]))
        yield Fault(text, marks(fields, plan.size))


def reach_faults(pieces: Sequence[MapPiece], garden: Garden) -> Iterator[Fault]:
    message = _(
        "No ball can reach the {piece} from the start_peg, even by flying. "
        "Join it to the lawn: a ball clears at most four fields, in a straight line."
    )
    for piece in out_of_reach(pieces, reachable(garden)):
        yield Fault(message.format(piece=piece.label), piece.fields)


def blind_hoops(pieces: Sequence[MapPiece], garden: Garden, sketch: TerrainSketch) -> Iterator[str]:
    """Only a warning, because a red card can make such a hoop count."""
    hoops = {hoop.at: hoop for hoop in garden.hoops}
    message = _("The {piece} leads straight off the lawn, so no ball can roll through it. Move or turn the hoop.")
    for piece in of_kind(pieces, HOOP):
        if is_blind(hoops[piece.at], sketch):
            yield message.format(piece=piece.label)


def _hoop_faults(hoop: MapPiece) -> Iterator[Fault]:
    thing = hoop.thing
    if not thing.order:
        message = _(
            "The {piece} has no order. Give it a property “order”: 1 for the first hoop, 2 for the next. "
            "Tiled does not save the default of a custom class in the map, so set it on the hoop itself."
        )
        yield Fault(message.format(piece=hoop.label), (hoop.at,))
    elif not 1 <= (order_of(thing) or 0) <= MAX_HOOPS:
        message = _("The {piece} has the order “{value}”. Make that a whole number from 1 to {limit}.")
        yield Fault(message.format(piece=hoop.label, value=shown(thing.order, 30), limit=MAX_HOOPS), (hoop.at,))
    if facing_of(thing) is None:
        message = _("The {piece} has the facing “{value}”. Make that N, E, S or W.")
        yield Fault(message.format(piece=hoop.label, value=shown(thing.facing, 30)), (hoop.at,))


def _numbering_faults(hoops: Sequence[MapPiece]) -> Iterator[Fault]:
    numbered: dict[int, list[MapPiece]] = {}
    for hoop in hoops:
        if (order := order_of(hoop.thing)) and order <= MAX_HOOPS:
            numbered.setdefault(order, []).append(hoop)
    for order, alike in sorted(numbered.items()):
        if len(alike) > 1:
            message = _("More than one hoop has the order {order}: {pieces}. Give each its own number.")
            yield Fault(message.format(order=order, pieces=_labels(alike)), _places(alike))
        if order > 1 and order - 1 not in numbered:
            message = _("The order skips {order}, just before the {piece}. Number the hoops 1, 2, 3 and so on.")
            yield Fault(message.format(order=order - 1, piece=alike[0].label), _places(alike))


def _labels(pieces: Sequence[MapPiece]) -> str:
    return ", ".join([piece.label for piece in pieces[:_MOST_LABELS]] + ["…"] * (len(pieces) > _MOST_LABELS))


def _places(pieces: Sequence[MapPiece]) -> tuple[Field, ...]:
    return tuple(piece.at for piece in pieces)
