"""What a player can tell the host."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.rules.protocol import Card, Seat
from game.wire.kinds import AnyMove

QueueMark: TypeAlias = Literal["play", "stop"]
"""What is to happen when a card can be played: it is played, or the game stops for its holder."""


class _Command(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Reply(_Command, frozen=True):
    """A seat's answer to one ask. It is stale once the table has moved on."""

    seat: Seat
    ask: int


class Decide(Reply, frozen=True):
    moves: tuple[AnyMove, ...]
    """The seat's own decision, and any moves that continue it."""


class Claim(Reply, frozen=True):
    """A card in a round of asking. It is played when the round comes to the seat, unless another's comes first."""

    move: AnyMove


class LetPass(Reply, frozen=True):
    """Plays nothing now, and lets go of a "Wait!"."""

    rest_of_turn: bool = False


class Wait(Reply, frozen=True):
    """Holds the table at this moment, until the seat claims or passes."""


class Ready(Reply, frozen=True):
    """Lets the first race for the beer begin."""


class Press(Reply, frozen=True):
    """Says "Not me" in the race for the beer."""

    milliseconds: int | None
    """From showing the call to the press, on the player's own device. None for a press before the call."""


class AskHint(Reply, frozen=True):
    pass


class Queue(_Command, frozen=True):
    seat: Seat
    card: Card
    mark: QueueMark | None


class Undo(_Command, frozen=True):
    """Proposes an undo or a redo, or answers a proposal, for all of a link's seats."""

    era: int
    redo: bool = False
    agreed: bool = True


class PlayOn(_Command, frozen=True):
    """After a win, the others play on for places."""

    era: int


class CaughtUp(_Command, frozen=True):
    """A screen has shown this many events."""

    era: int
    events: int
    hurried: bool = False


Command: TypeAlias = Decide | Claim | LetPass | Wait | Ready | Press | AskHint | Queue | Undo | PlayOn | CaughtUp
