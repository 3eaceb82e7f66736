"""What one seat knows of a Clover table."""

from msgspec import Struct

from game.rules.clover.table import Asks, Table
from game.rules.protocol import EVERYBODY, HIDDEN, NOBODY, Card, Seat


class View(Struct, frozen=True):
    seat: Seat
    table: Table
    """A copy with every card that the seat cannot see turned to `HIDDEN`, and without the seed or who is asked."""

    @property
    def hand(self) -> list[Card]:
        return self.table.hands[self.seat]


def view_of(table: Table, viewer: Seat) -> View:
    seen = table.copy()
    seen.seed, seen.luck_asked = 0, None
    seen.draw_pile = [HIDDEN] * len(table.draw_pile)
    if table.asks is Asks.LUCK:
        seen.actor = NOBODY
    for seat, hand in enumerate(table.hands):
        if viewer not in (seat, EVERYBODY):
            seen.hands[seat] = [*table.face_up[seat], *[HIDDEN] * (len(hand) - len(table.face_up[seat]))]
    choosers = ((table.turn + table.step * index) % len(table.hands) for index in range(len(table.chosen)))
    seen.chosen = tuple(card if seat == viewer else HIDDEN for seat, card in zip(choosers, table.chosen, strict=True))
    return View(viewer, seen)
