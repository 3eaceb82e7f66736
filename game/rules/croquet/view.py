"""What one seat knows of a Croquet table."""

from msgspec import Struct

from game.rules.croquet.table import Table
from game.rules.protocol import EVERYBODY, HIDDEN, Card, Seat


class View(Struct, frozen=True):
    seat: Seat
    table: Table
    """A copy with every card that the seat cannot see turned to `HIDDEN`, and without the seed or who is asked."""

    @property
    def hand(self) -> list[Card]:
        return self.table.hands[self.seat]


def view_of(table: Table, viewer: Seat) -> View:
    seen = table.copy()
    seen.seed, seen.asked = 0, ()
    face_down = len(table.draw_pile) - table.face_up_draw
    seen.draw_pile[:face_down] = [HIDDEN] * face_down
    for seat, hand in enumerate(table.hands):
        if viewer not in (seat, EVERYBODY) and seat not in table.face_up_hands:
            seen.hands[seat] = [HIDDEN] * len(hand)
    return View(viewer, seen)
