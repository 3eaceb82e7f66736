"""Everything that lies on a Clover table, as plain data."""

from copy import copy
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.clover.cards import Action, Pile
from game.rules.clover.cross import Cross
from game.rules.protocol import Card, Event, Seat


class Asks(StrEnum):
    """The kind of decision that is up."""

    PLAY = "play"
    PICK = "pick"
    TAKES = "takes"
    GIVE = "give"
    HAND_ON = "hand-on"
    LUCK = "luck"
    OVER = "over"


class Table(Struct, kw_only=True):
    seed: int
    hands: list[list[Card]]
    face_up: list[tuple[Card, ...]]
    """The cards of each hand that everybody sees."""
    draw_pile: list[Card]
    covered: list[Card] = []
    showing: tuple[Card, ...]
    top: Pile = Pile.W
    cross: Cross
    always_open: bool = False
    """As if “Play open” showed all through the game."""
    green_arrows: tuple[Pile, ...] = ()
    step: int = 1
    """1 while play goes clockwise, -1 while it does not."""
    turn: Seat = 0
    asks: Asks = Asks.PLAY
    actor: Seat | None = 0
    """Secret while the lucky clover is asked for."""
    duties: tuple[tuple[Pile, Action], ...] = ()
    turn_is_over: bool = False
    """Also before the first turn, when hands that open are asked about."""
    rival: Seat = 0
    """Who is being picked from, given to or skipped."""
    chosen: tuple[Card, ...] = ()
    """The gift on offer, or the cards chosen so far to hand on. Secret."""
    threat: Action | None = None
    refused_by: Seat | None = None
    shielded: Seat | None = None
    luck_asked: Seat | None = None
    """The holder who has had the chance to keep their hand closed. Secret."""
    winner: Seat | None = None
    turns: int = 0
    shuffles: int = 0
    picks: int = 0
    events: list[Event] = []

    def copy(self) -> "Table":
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.face_up, twin.draw_pile, twin.covered = self.face_up.copy(), self.draw_pile.copy(), self.covered.copy()
        twin.events = []
        return twin

    def keep_open(self) -> None:
        if self.always_open:
            self.cross = replace(self.cross, open=True)

    def after(self, seat: Seat) -> Seat:
        return (seat + self.step) % len(self.hands)

    def is_open(self, seat: Seat) -> bool:
        return self.cross.open and seat != self.shielded

    def remove(self, seat: Seat, card: Card) -> bool:
        """Takes a card out of a hand, and tells whether everybody saw its face."""
        self.hands[seat].remove(card)
        seen = self.face_up[seat]
        if card not in seen:
            return False
        index = seen.index(card)
        self.face_up[seat] = seen[:index] + seen[index + 1 :]
        return True
