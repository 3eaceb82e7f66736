"""Everything that lies on a Croquet table, as plain data, and the handling of its piles."""

from copy import copy
from enum import StrEnum, auto

from msgspec import Struct

from game.rules.chance import dice, shuffled
from game.rules.croquet.balls import Ball, Itinerary
from game.rules.croquet.cards import HAND_SIZE, Route, Window
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.events import BallPut, Discarded, Owing, Why
from game.rules.croquet.garden import Garden
from game.rules.protocol import Card, Drew, Event, Reshuffled, Seat


class Asks(StrEnum):
    """The kind of decision that is up."""

    PLACE = auto()
    SHOOT = auto()
    STEP = auto()
    CROQUET = auto()
    DISCARD = auto()
    REACTION = auto()
    BEER = auto()
    OVER = auto()


class Link(Struct, frozen=True, gc=False):
    """A red or blue card in a chain."""

    seat: Seat
    card: Card
    target: int | None = None

    @property
    def aimed_at(self) -> int:
        assert self.target is not None, "only a card that takes a target asks for it"
        return self.target


class Turn(Struct, gc=False):
    seat: Seat
    shots: int = 1
    concentrated: bool = False
    cut_short: bool = False


class Stroke(Struct, gc=False):
    """One stroke, from the window before it until the window after it closes."""

    ball: Seat
    """Whose ball is struck: in a croquet, not the active player's."""
    before: tuple[Ball | None, ...]
    direction: Direction | None = None
    card: Card | None = None
    lies_at: int | None = None
    """Where the shot card is among the cards played, until somebody takes it."""
    route: Route = ()
    tampered: bool = False
    struck: Seat | None = None
    reflections: int = 0
    moved: tuple[Seat, ...] = ()
    touched: tuple[tuple[Seat, Field], ...] = ()
    """Balls, each with the gap of a hoop that it has reflected on, flown over or lost."""
    lifted: tuple[Seat, ...] = ()


class Table(Struct, kw_only=True):
    seed: int
    garden: Garden
    itineraries: tuple[Itinerary, ...]
    balls: list[Ball | None]
    hands: list[list[Card]]
    draw_pile: list[Card]
    face_up_hands: tuple[Seat, ...] = ()
    face_up_draw: int = 0
    """How many cards at the top of the draw pile everybody sees."""
    discards: list[Card] = []
    played: list[Card] = []
    lost_turns: list[int]
    extra_turns: list[int]
    owes_draw: list[bool]
    finished: list[Seat] = []
    turn: Turn
    stroke: Stroke
    asks: Asks = Asks.REACTION
    window: Window | None = None
    chain: tuple[Link, ...] = ()
    asked: tuple[Seat, ...] = ()
    """Who is still to be asked in this round. It tells what they hold, so it is secret."""
    getting_hard: bool = False
    discarder: Seat = 0
    to_discard: int = 0
    to_redraw: int = 0
    turns: int = 0
    shuffles: int = 0
    races: int = 0
    events: list[Event] = []

    def copy(self) -> "Table":
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.balls, twin.finished = self.balls.copy(), self.finished.copy()
        twin.draw_pile, twin.discards, twin.played = self.draw_pile.copy(), self.discards.copy(), self.played.copy()
        twin.lost_turns, twin.extra_turns = self.lost_turns.copy(), self.extra_turns.copy()
        twin.owes_draw = self.owes_draw.copy()
        twin.turn, twin.stroke, twin.events = copy(self.turn), copy(self.stroke), []
        return twin

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in range(len(self.hands)) if seat not in self.finished]

    @property
    def croqueting(self) -> bool:
        return self.stroke.ball != self.turn.seat

    def ball(self, seat: Seat) -> Ball:
        ball = self.balls[seat]
        assert ball is not None, "the rules only ask for balls that are in the garden"
        return ball

    def hoops_gained(self, seat: Seat) -> list[int]:
        """The indices of the hoops that a ball has gained in this stroke."""
        before, now = self.stroke.before[seat], self.balls[seat]
        if before is now or not (before and now):
            return []
        return self.itineraries[seat].hoops_between(before.progress, now.progress)

    def put_ball(self, seat: Seat, field: Field, why: Why) -> None:
        old = self.balls[seat]
        self.balls[seat] = ball = Ball(field, old.progress if old else 0)
        self.events.append(BallPut(seat, ball, why))

    def turn_up(self) -> Card | None:
        """Takes the top card of the draw pile, if any is to be had."""
        if not self.draw_pile and self.discards:
            self.shuffles += 1
            self.draw_pile, self.discards = shuffled(self.discards, dice(self.seed, "refill", self.shuffles)), []
            self.events.append(Reshuffled(len(self.draw_pile)))
        if self.face_up_draw:
            self.face_up_draw -= 1
        return self.draw_pile.pop() if self.draw_pile else None

    def draw(self, seat: Seat, count: int) -> None:
        for _ in range(count):
            if card := self.turn_up():
                self.hands[seat].append(card)
                self.events.append(Drew(seat, (card,)))

    def fill_hand(self, seat: Seat) -> None:
        if self.owes_draw[seat]:
            self.owes_draw[seat] = False
            self.tell_owing(seat)
        self.draw(seat, HAND_SIZE - len(self.hands[seat]))

    def discard_hand(self, seat: Seat) -> None:
        if cards := self.hands[seat]:
            self.hands[seat] = []
            self.discards += cards
            self.events.append(Discarded(seat, tuple(cards)))

    def tell_owing(self, seat: Seat) -> None:
        self.events.append(Owing(seat, self.lost_turns[seat], self.extra_turns[seat], self.owes_draw[seat]))
