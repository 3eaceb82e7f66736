"""What every game offers to a match. Seats count from 0 here, and from 1 in records."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, TypeAlias, TypeVar

from msgspec import Meta, Struct

if TYPE_CHECKING:
    import typing_extensions

    V_co = typing_extensions.TypeVar("V_co", covariant=True, default=object)
    """A game's view. Code that serves both games leaves it out, and can only pass the view on."""
else:
    V_co = TypeVar("V_co", covariant=True)

Card: TypeAlias = str
Seat: TypeAlias = int

HIDDEN: Card = "?"
"""Stands for a card that the viewer does not see."""

TABLE: Seat = -1
"""Decides what chance decides."""
NOBODY: Seat = -2
"""As an actor: a round of asking in which no seat holds a card to play. As a viewer: an onlooker."""
EVERYBODY: Seat = -3
"""As a viewer: one who sees every hand."""


class Move(Struct, frozen=True, gc=False, tag=True):
    """A decision. The state knows whose it is."""

    continues: ClassVar[bool] = False
    """Whether a player thinks of it as part of their move before, so that undo takes both back."""


class Pass(Move, frozen=True):
    pass


PASS = Pass()


class Event(Struct, frozen=True, gc=False, tag=True):
    """Something that happened, with its result."""

    def seen_by(self, viewer: Seat) -> "Event":
        return self


class Drew(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]

    def seen_by(self, viewer: Seat) -> Event:
        return self if viewer in (self.seat, EVERYBODY) else Drew(self.seat, (HIDDEN,) * len(self.cards))


class Reshuffled(Event, frozen=True):
    size: int


class TurnBegan(Event, frozen=True):
    seat: Seat


class TurnSkipped(Event, frozen=True):
    seat: Seat


class Finished(Event, frozen=True):
    seat: Seat
    place: int


class Pause(Enum):
    """What a round of asking deserves, for one seat."""

    NONE = auto()
    BEAT = auto()
    STOP = auto()


class FaceUp(Struct, frozen=True, omit_defaults=True):
    """The cards that everybody sees, as a record spells it."""

    hands: tuple[int, ...] = ()
    """Seats, counted from 1."""
    draw: Annotated[int, Meta(ge=0)] = 0
    """How many cards from the top of the draw pile, as it lies when play begins. No others take their place."""


class Setup(Struct, frozen=True):
    """How a match begins. Each game reads and checks its own `garden` and `position`."""

    seed: int
    seats: int
    variants: tuple[str, ...] = ()
    first: Seat = 0
    garden: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    face_up: FaceUp | None = None


class State(Protocol[V_co]):
    """A match at one decision. Everything that is pending is data, so a copy plays on alike."""

    @property
    def actor(self) -> Seat | None:
        """Who decides now: a seat, `TABLE`, `NOBODY`, or None when the game is over. Secret while `asking`."""

    @property
    def asking(self) -> bool:
        """Whether this is a round of asking, which ends when all have passed."""

    @property
    def prelude(self) -> bool:
        """Whether this round of asking, if all pass, leads straight to a decision of the seat whose turn it is."""

    @property
    def window(self) -> str | None:
        """The name of the open window, as a record's `@` suffix spells it."""

    @property
    def turn(self) -> Seat: ...

    @property
    def turns(self) -> int:
        """How many turns have begun."""

    @property
    def finished(self) -> Sequence[Seat]:
        """The seats that have finished, the winner first."""

    def moves(self) -> Sequence[Move]:
        """The actor's legal moves, in a fixed order."""

    def claims(self, seat: Seat) -> Sequence[Move]:
        """What a seat could do instead of passing, when this round of asking comes to it."""

    def may_claim(self, seat: Seat) -> bool:
        """Whether a seat might have a claim in this round, for all that an onlooker knows."""

    def pause(self, seat: Seat) -> Pause:
        """What this round of asking deserves. It follows from what the seat sees."""

    def objection(self, seat: Seat, move: Move) -> Enum:
        """Why a move that is not legal is not. A greater value tells more."""

    def chance(self) -> Move:
        """The move that the seed gives the table."""

    def apply(self, move: Move) -> list[Event]:
        """Makes one of `moves`, unchecked, and runs on to the next decision."""

    def view(self, seat: Seat) -> V_co:
        """What the seat would know at a real table, as serialisable data."""

    def summary(self) -> dict[str, Any]:
        """The state as `replay --json` prints it."""

    def copy(self) -> Self: ...


@dataclass(frozen=True)
class Rules:
    """One game."""

    variants: tuple[str, ...]
    windows: tuple[str, ...]
    has_garden: bool
    seat_counts: Callable[[Iterable[str]], range]
    start: Callable[[Setup, bool], tuple[State, list[Event]]]
    """Deals, and runs to the first decision.

    With the flag set the state *lingers*: it also halts at each round of asking in which nobody can play, so that a
    screen can spend the same time on it as on any other.
    """
    read_move: Callable[[Sequence[str]], Move | None]
    write_move: Callable[[Move], str]
    feats: Callable[[Sequence[Event], Seat], dict[str, int]]
    """Counts what a seat's statistics keep of a match."""
