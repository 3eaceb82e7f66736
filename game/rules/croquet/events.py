"""What can happen in Croquet. Each event carries its result."""

from enum import Enum, auto

from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import Route
from game.rules.croquet.compass import Direction, Field
from game.rules.protocol import Card, Event, Seat


class Stop(Enum):
    """What ended a leg of a ball's way."""

    REST = auto()
    HEDGE = auto()
    HOME = auto()
    POST = auto()
    BAR = auto()
    PEG = auto()
    TREE = auto()
    ON_TREE = auto()
    BALL = auto()


class Rolled(Event, frozen=True):
    """One leg of a ball's way: up to its first hit, or to the end of its route."""

    seat: Seat
    start: Field
    route: Route
    path: tuple[Field, ...]
    """A field for each step taken. The last may be off the course."""
    stop: Stop
    ball: Ball
    hoops: tuple[int, ...] = ()
    """The steps, counted from 0, that made a hoop."""
    made_peg: bool = False
    struck: Seat | None = None


class Why(Enum):
    """Why a ball was put somewhere by hand."""

    PLACED = auto()
    FETCHED = auto()
    CROQUET = auto()
    STUCK = auto()


class BallPut(Event, frozen=True):
    seat: Seat
    ball: Ball
    why: Why


class ShotDeclared(Event, frozen=True):
    seat: Seat
    card: Card | None
    direction: Direction
    frees_direction: bool


class RouteLaid(Event, frozen=True):
    """The route that the ball of `seat` is about to take, as declared or as a card has changed it."""

    seat: Seat
    route: Route


class CroquetTaken(Event, frozen=True):
    seat: Seat
    other: Seat
    direction: Direction


class Reflected(Event, frozen=True):
    seat: Seat
    card: Card
    direction: Direction
    """The icon's, unless the tree has turned it."""


class CardPlayed(Event, frozen=True):
    seat: Seat
    card: Card
    target: int | None = None
    answers: Card | None = None


class Cancelled(Event, frozen=True):
    seat: Seat
    card: Card


class TookEffect(Event, frozen=True):
    seat: Seat
    card: Card


class CardTaken(Event, frozen=True):
    seat: Seat
    card: Card
    index: int
    """Where it lay among the cards played."""


class Discarded(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class HoopRuled(Event, frozen=True):
    """A card has given a ball a hoop, or taken one away."""

    seat: Seat
    ball: Ball
    counts: bool


class ExtraShots(Event, frozen=True):
    seat: Seat
    count: int


class BeerFetched(Event, frozen=True):
    seat: Seat


class Owing(Event, frozen=True):
    """What a seat now owes and is owed."""

    seat: Seat
    lost_turns: int
    extra_turns: int
    draw: bool


class TurnEnded(Event, frozen=True):
    """The cards played go to the discards."""
