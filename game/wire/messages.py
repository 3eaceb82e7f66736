"""What a host tells a player. Time is in ticks."""

from enum import StrEnum, auto
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from game.rules.protocol import Card, Seat
from game.wire.commands import Command, QueueMark
from game.wire.kinds import AnyEvent, AnyMove, AnyShown, AnySituation

TICKS_A_SECOND = 60

Seats = Annotated[tuple[Seat, ...], Meta(max_length=6)]


class Seating(Struct, frozen=True):
    """Who plays which seat, and which of them are this link's."""

    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    """For each seat a bot's level, or None."""
    people: Seats
    mine: Seats
    secret: bool
    """Whether the people keep their hands from each other."""
    sees_all: bool = False
    portraits: tuple[str, ...] = ()
    """For each seat an id from the cast."""
    remote: bool = False
    """Whether this is a guest's own screen, which no other seat looks at."""
    unwatched: bool = False
    """Whether this is the host's screen, and every guest has a window of their own to look at."""

    @property
    def curtained(self) -> bool:
        """Whether a hand is shown only while the others look away."""
        return self.secret and not ((self.remote or self.unwatched) and len(self.mine) == 1)


class Ask(Struct, frozen=True):
    """What one seat can do at this moment."""

    seat: Seat
    id: int
    """Counts public moments only."""
    moves: tuple[AnyMove, ...] = ()
    """The legal moves of the seat's own decision, if that is up."""
    claims: tuple[AnyMove, ...] = ()
    why_not: dict[Card, str] = {}
    """The name of the rules' objection to each card in the hand that cannot be played."""
    queue: dict[Card, QueueMark] = {}
    may_shout: bool = False


class Beat(Struct, frozen=True):
    """The time that people get for a round of asking. With no length it is a stop."""

    waiting: tuple[Seat, ...]
    length: int | None
    elapsed: int = 0


class BeerRace(Struct, frozen=True):
    runners: tuple[Seat, ...]
    called: bool = False
    safe: tuple[Seat, ...] = ()
    loser: Seat | None = None
    false_start: bool = False
    unready: tuple[Seat, ...] = ()
    """Who has yet to say that they are ready. No call comes before they have."""


class Vote(Struct, frozen=True):
    """An undo or a redo that waits for the others to agree."""

    redo: bool
    waiting: tuple[Seat, ...]


class Status(Struct, frozen=True, kw_only=True):
    """The table at this moment, as one link may know it."""

    situation: AnySituation
    asks: tuple[Ask, ...]
    deciders: tuple[Seat, ...] = ()
    """The people whose own decisions are up."""
    upcoming: Seat | None = None
    """Whose decision is up, or comes next if all pass."""
    holders: tuple[Seat, ...] = ()
    """Who has shouted "Wait!", in that order."""
    beat: Beat | None = None
    race: BeerRace | None = None
    ended: bool = False
    """Whether the match has reached its goal, and stands still."""
    final: bool = False
    """Whether the result stands: there is no undo, and no playing on for places."""
    undo: Seat | None = None
    """Whose decision an undo would take back."""
    redo: bool = False
    vote: Vote | None = None


class _Message(Struct, frozen=True, tag=True):
    pass


class Welcome(_Message, frozen=True, kw_only=True):
    """All that is needed to show the table now. It comes again after an undo, and when a seat changes hands."""

    era: int
    """Counts the times that the table has been laid anew."""
    game: str
    variants: tuple[str, ...]
    colours: tuple[str, ...]
    garden: dict[str, Any] | None
    seating: Seating
    opening: AnyShown
    """The picture before the deal."""
    events: tuple[AnyEvent, ...]
    fresh: bool
    """Whether no move has been made, so that the deal is still to be shown."""
    status: Status


class Update(_Message, frozen=True):
    events: tuple[AnyEvent, ...]
    status: Status


class Hint(_Message, frozen=True):
    seat: Seat
    moves: tuple[AnyMove, ...]
    reason: str | None
    """The name of the bot's reason."""


class Lapsed(_Message, frozen=True):
    """A seat's claim or decision was not made, because a card of another's came first."""

    seat: Seat
    move: AnyMove | None
    """None if the seat had shouted, and was still waiting to see its hand."""
    forestalled_by: Seat


class RefusalReason(StrEnum):
    NOT_YOUR_SEAT = auto()
    STALE = auto()
    DOUBLED = auto()
    NOT_ASKED = auto()
    ILLEGAL = auto()
    OFF_SCRIPT = auto()
    SHOUTED_ALREADY = auto()
    NOTHING_TO_UNDO = auto()


class Refusal(_Message, frozen=True):
    command: Command
    reason: RefusalReason
    objection: str | None = None
    """For an illegal move, the name of the rules' objection."""


Notice: TypeAlias = Hint | Lapsed | Refusal
Message: TypeAlias = Welcome | Update | Notice
