"""All that crosses a socket: notes from a visitor to the table, and replies."""

from enum import StrEnum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, json

from game.match.record import Record
from game.net.page.model import Glossary, Page
from game.rules.protocol import Seat
from game.storage.party import Party
from game.wire.commands import Command
from game.wire.messages import Message

PROTOCOL = 1

Short = Annotated[str, Meta(max_length=200)]


class _Tagged(Struct, frozen=True, tag=True):
    pass


class Hello(_Tagged, frozen=True):
    """The first note on every socket. It has this shape in every version, so that another can be named as such."""

    protocol: int
    secret: Short = ""
    """The one that an earlier greeting gave."""
    language: Short = ""
    window: bool = False
    """A window is sent the host's own messages, and a phone its pages."""


class Join(_Tagged, frozen=True):
    name: Short
    portrait: Short = ""


class Tap(_Tagged, frozen=True):
    question: int
    key: Short
    milliseconds: int | None = None
    """In the race: from showing the call to the tap. None for a tap before it."""


class Speak(_Tagged, frozen=True):
    language: Short


class GiveCommand(_Tagged, frozen=True, tag="Give"):
    """From a window to the host."""

    command: Command


class Say(_Tagged, frozen=True):
    seat: Seat
    phrase: Short
    """The name of one of the set phrases."""


Wishes: TypeAlias = Literal["leave", "play", "seat", "hand-out", "refuse", "bot", "turn-out", "close"]


class Wish(_Tagged, frozen=True):
    """What a window asks of the gathering. A phone has taps for the same."""

    what: Wishes
    """To ask for a `seat` is to say that an absent guest's is one's own. Those after it are the steward's."""
    subject: Short = ""
    """A game, or a seat's name."""


class Fetch(_Tagged, frozen=True):
    """Asks for the next parcel of a pack."""

    digest: Short
    start: Annotated[int, Meta(ge=0)]


class Pong(_Tagged, frozen=True):
    number: int


class Ping(_Tagged, frozen=True):
    number: int


class Greeting(_Tagged, frozen=True):
    secret: Short
    """Whoever says hello with it holds the seats that are taken with it."""


class ShowPage(_Tagged, frozen=True, tag="Show", omit_defaults=True):
    page: Page
    glossary: Glossary | None = None
    """Only when it has changed."""


class Told(_Tagged, frozen=True):
    """From the host to a window."""

    message: Message


class Done(_Tagged, frozen=True):
    """One for each command that a window gives, after all that the host has to say to it."""


class Company(_Tagged, frozen=True, kw_only=True):
    """The gathering, as a window is told it. Seats go by their names."""

    game: str
    party: Party
    match: int | None
    """Changes with each match. None until one has begun."""
    mine: tuple[str, ...]
    free: tuple[str, ...]
    away: tuple[str, ...]
    has_room: bool
    is_steward: bool
    asked_for: str | None
    """For the steward a seat that somebody asks for, and for one without a seat the one that they have asked for."""
    places: dict[Seat, int] | None
    """Once the match is finished."""
    speed: Annotated[float, Meta(ge=0.1)] | None
    """Of the table's animations. None for none at all."""


class Said(_Tagged, frozen=True):
    seat: Seat
    phrase: Short


class Keepsake(_Tagged, frozen=True):
    """The record of a match that cannot be resumed."""

    record: Record
    seats: tuple[Seat, ...]
    """Those that the guest held at its end."""


class Download(_Tagged, frozen=True):
    """A phone's keepsake. It is text, since JavaScript would round the seed."""

    name: str
    text: str


class Label(_Tagged, frozen=True):
    """The garden in play has art of its own, in this pack."""

    digest: Short
    size: Annotated[int, Meta(gt=0)]


class Parcel(_Tagged, frozen=True):
    digest: Short
    start: int
    data: bytes


class Garbled(_Tagged, frozen=True):
    """A note could not be read, and has been dropped."""

    cause: str


class Parting(StrEnum):
    CLOSED = auto()
    FULL = auto()
    TURNED_OUT = auto()
    ELSEWHERE = auto()
    """A newer connection has the same secret."""
    TOO_FAST = auto()
    OTHER_VERSION = auto()


class Farewell(_Tagged, frozen=True):
    """The last on a socket. Whoever gets it does not come back unasked."""

    why: Parting
    protocol: int = PROTOCOL


VisitorNote: TypeAlias = Hello | Join | Tap | Speak | GiveCommand | Say | Wish | Fetch | Pong
HostReply: TypeAlias = (
    Ping
    | Greeting
    | ShowPage
    | Told
    | Done
    | Company
    | Said
    | Keepsake
    | Download
    | Label
    | Parcel
    | Garbled
    | Farewell
)

decode_note = json.Decoder[VisitorNote](VisitorNote).decode
decode_reply = json.Decoder[HostReply](HostReply).decode
