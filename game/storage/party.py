"""The people who play together, as they are stored. `host.party` says what happens to them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.plain import plain

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    """Stays the same from game to game, whichever seat the member has."""
    name: str
    colour: str
    bot: str | None = None
    more_time: bool = False
    wins: Count = 0
    fills_in: bool = False
    """A bot that plays only in a game that the others are too few for."""
    named_after: str | None = None
    """The level of the bot that had this person's name first. Such a name stays out of the statistics."""
    portrait: str = ""
    """For a bot it also says which rival it is."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", plain(self.name))


class Series(Struct, frozen=True):
    target: Annotated[int, Meta(ge=1, le=99)]
    """The wins that take it."""
    games: Literal["one", "both"] = "one"


class Party(Struct, frozen=True, omit_defaults=True):
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=6)]
    """In the order of their seats."""
    away: tuple[Member, ...] = ()
    """Those who have left. Their wins wait for them."""
    first: Count = 0
    """The seat that begins."""
    series: Series | None = None
    open_hands: bool = False
    variants: dict[str, tuple[str, ...]] = {}
    """By game."""


class GuestList(Struct, frozen=True):
    """How those who play a match from elsewhere find it again."""

    key: Annotated[str, Meta(pattern="^[a-z0-9]{9,40}$")]
    port: Annotated[int, Meta(ge=0, le=65535)]
    seats: dict[str, str]
    """For each guest's name a digest of their secret, or nothing while the seat is free."""


class HeldPad(Struct, frozen=True):
    """What a person's controller can be known again by."""

    model: str
    run: str
    number: int
    """Tells it from others of its model, but only within that run of the program."""
