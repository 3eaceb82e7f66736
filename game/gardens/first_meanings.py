"""A map as version 1.0 understood it, so that none which played then is refused now."""

from dataclasses import replace

from game.gardens.faults import Fault
from game.gardens.plan import HOOP, Plan, Thing, TileLayer
from game.i18n import _


def as_first_read(plan: Plan) -> Plan:
    """Without terrain shapes or flipped hoops, and with a layer's class lent only to tiles that have none."""
    return replace(plan, stack=tuple(map(_part_as_first_read, plan.stack)), shapes=())


def first_reading_warning(fault: Fault) -> str:
    message = _(
        "The map plays as in version 1.0, where terrain shapes and flips of hoops do not count, and a tile with a "
        "class never takes its layer's. Otherwise it would be refused: {fault}"
    )
    return message.format(fault=fault.message)


def _part_as_first_read(part: TileLayer | Thing) -> TileLayer | Thing:
    if isinstance(part, TileLayer):
        return replace(part, lends_to_any_tile=False)
    return replace(part, tile=None) if part.kind == HOOP else part
