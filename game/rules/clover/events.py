"""What can happen in Clover. Each event carries its result."""

from msgspec.structs import replace

from game.rules.clover.cards import Action, Pile
from game.rules.protocol import EVERYBODY, HIDDEN, Card, Event, Seat


class Laid(Event, frozen=True):
    seat: Seat
    card: Card
    pile: Pile


class FieldRuns(Event, frozen=True):
    """The field action on a pile is carried out."""

    seat: Seat
    pile: Pile
    action: Action


class CardMoved(Event, frozen=True):
    """A card is picked, given or passed on."""

    source: Seat
    target: Seat
    card: Card
    action: Action
    face_up: bool

    def seen_by(self, viewer: Seat) -> "CardMoved":
        return self if self.face_up or viewer in (self.source, self.target, EVERYBODY) else replace(self, card=HIDDEN)


class PassedOn(Event, frozen=True):
    moves: tuple[CardMoved, ...]

    def seen_by(self, viewer: Seat) -> Event:
        return PassedOn(tuple(move.seen_by(viewer) for move in self.moves))


class HandsMoved(Event, frozen=True):
    step: int
    hands: tuple[tuple[Card, ...], ...]

    def seen_by(self, viewer: Seat) -> Event:
        hands = (hand if viewer in (seat, EVERYBODY) else (HIDDEN,) * len(hand) for seat, hand in enumerate(self.hands))
        return HandsMoved(self.step, tuple(hands))


class Reversed(Event, frozen=True):
    clockwise: bool


class Threatened(Event, frozen=True):
    """A skip or a gift is on its way to a seat, which may hold the lucky clover."""

    seat: Seat
    action: Action


class LuckShown(Event, frozen=True):
    seat: Seat
    against: Action


class FacesTurned(Event, frozen=True):
    """The cards that now lie face up before each seat."""

    face_up: tuple[tuple[Card, ...], ...]


class DrewNothing(Event, frozen=True):
    seat: Seat
