"""The picture of a table at the moment being animated, which trails the rules."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.protocol import EVERYBODY, HIDDEN, Card, Drew, Event, Finished, Seat, TurnBegan

T = TypeVar("T")


class Shown(Struct, frozen=True, kw_only=True, tag=True):
    viewer: Seat
    hands: tuple[tuple[Card, ...], ...]
    draw_pile: int
    turn: Seat | None = None
    finished: tuple[Seat, ...] = ()
    face_up_hands: tuple[Seat, ...] = ()

    def lies_open(self, seat: Seat) -> bool:
        """Whether everybody can see the whole of a seat's hand."""
        return seat in self.face_up_hands or not self.hands[seat]

    def sight_of(self, event: Event) -> Event:
        """The event as the viewer sees it. What is drawn to a hand that lies face up is no secret."""
        return event if isinstance(event, Drew) and event.seat in self.face_up_hands else event.seen_by(self.viewer)


S = TypeVar("S", bound=Shown)


def advance_common(shown: S, event: Event) -> S:
    match event:
        case Drew(seat, cards):
            return replace(give(shown, seat, cards), draw_pile=shown.draw_pile - len(cards))
        case TurnBegan(seat):
            return replace(shown, turn=seat)
        case Finished(seat):
            return replace(shown, finished=(*shown.finished, seat))
    return shown


def give(shown: S, seat: Seat, cards: Iterable[Card]) -> S:
    if shown.viewer not in (seat, EVERYBODY) and seat not in shown.face_up_hands:
        cards = [HIDDEN for _ in cards]
    return replace(shown, hands=put(shown.hands, seat, (*shown.hands[seat], *cards)))


def take(shown: S, seat: Seat, cards: Iterable[Card]) -> S:
    hand = list(shown.hands[seat])
    for card in cards:
        hand.remove(card if card in hand else HIDDEN)
    return replace(shown, hands=put(shown.hands, seat, tuple(hand)))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def merge_draws(events: Iterable[Event]) -> Iterator[Event]:
    """Makes one event of the cards that a seat draws one after another."""
    waiting: Drew | None = None
    for event in events:
        if waiting and isinstance(event, Drew) and event.seat == waiting.seat:
            waiting = Drew(event.seat, waiting.cards + event.cards)
            continue
        if waiting:
            yield waiting
        waiting = event if isinstance(event, Drew) else None
        if not waiting:
            yield event
    if waiting:
        yield waiting
