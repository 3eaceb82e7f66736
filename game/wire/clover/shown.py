"""The picture of a Clover table, and how each event moves it on."""

from msgspec.structs import replace

from game.rules.clover import events
from game.rules.clover.cards import CARDS, PILES, Action, Pile, pointed_at
from game.rules.clover.view import View
from game.rules.protocol import EVERYBODY, HIDDEN, Card, Event, Reshuffled, Seat
from game.wire.shown import Shown, advance_common, give, put, take


class CloverShown(Shown, frozen=True, kw_only=True):
    face_up: tuple[tuple[Card, ...], ...]
    showing: tuple[Card, ...]
    covered: tuple[Card, ...] = ()
    """Beneath the cross, in the order in which they were covered."""
    stacking: tuple[Pile, ...] = PILES
    """The piles in the order in which their cards were laid."""
    green_arrows: tuple[Pile, ...] = ()
    clockwise: bool = True
    running: Pile | None = None
    """The pile whose field action is being carried out."""

    def lies_open(self, seat: Seat) -> bool:
        return len(self.face_up[seat]) == len(self.hands[seat])

    def fan(self, seat: Seat) -> tuple[Card, ...]:
        """A seat's cards as they lie on the table."""
        seen = self.hands[seat] if self.viewer == EVERYBODY else self.face_up[seat]
        return (*seen, *[HIDDEN] * (len(self.hands[seat]) - len(seen)))


def opening(view: View) -> CloverShown:
    """The table before the deal."""
    table = view.table
    empty: tuple[tuple[Card, ...], ...] = ((),) * len(table.hands)
    return CloverShown(
        viewer=view.seat,
        hands=empty,
        face_up=empty,
        draw_pile=len(table.draw_pile) + sum(map(len, table.hands)),
        showing=table.showing,
        clockwise=table.step > 0,
    )


def advance(shown: CloverShown, event: Event) -> CloverShown:
    match event:
        case events.Laid():
            return _laid(shown, event)
        case events.CardMoved():
            return _moved(shown, (event,))
        case events.PassedOn(moves):
            return _moved(shown, moves)
        case events.HandsMoved(step, hands):
            return replace(shown, hands=hands, face_up=shown.face_up[-step:] + shown.face_up[:-step])
        case events.FacesTurned(face_up):
            return replace(shown, face_up=face_up)
        case events.Reversed(clockwise):
            return replace(shown, clockwise=clockwise)
        case events.FieldRuns(_, pile):
            return replace(shown, running=pile)
        case Reshuffled(size):
            return replace(shown, draw_pile=size, covered=())
    return advance_common(shown, event)


def _part_with(shown: CloverShown, seat: Seat, card: Card) -> CloverShown:
    seen = list(shown.face_up[seat])
    if card in seen:
        seen.remove(card)
    return replace(take(shown, seat, [card]), face_up=put(shown.face_up, seat, tuple(seen)))


def _laid(shown: CloverShown, event: events.Laid) -> CloverShown:
    points = CARDS[event.card].clover is Action.ARROWS and len(shown.hands[event.seat]) > 1
    return replace(
        _part_with(shown, event.seat, event.card),
        showing=put(shown.showing, event.pile, event.card),
        covered=(*shown.covered, shown.showing[event.pile]),
        stacking=(*(pile for pile in shown.stacking if pile != event.pile), event.pile),
        green_arrows=pointed_at(event.card, event.pile) if points else (),
    )


def _moved(shown: CloverShown, moves: tuple[events.CardMoved, ...]) -> CloverShown:
    for move in moves:
        shown = _part_with(shown, move.source, move.card)
    for move in moves:
        shown = give(shown, move.target, [move.card])
    return replace(shown, running=None)
