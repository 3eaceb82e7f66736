"""All that crosses a socket: notes from a visitor to the table, and replies."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, json

from game.net.page.model import Glossary, Page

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


class Pong(_Tagged, frozen=True):
    number: int


class Ping(_Tagged, frozen=True):
    number: int


class Greeting(_Tagged, frozen=True):
    secret: str
    """Whoever says hello with it holds the seats that are taken with it."""


class Show(_Tagged, frozen=True, omit_defaults=True):
    page: Page
    glossary: Glossary | None = None
    """Only when it has changed."""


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


Note: TypeAlias = Hello | Join | Tap | Speak | Pong
Reply: TypeAlias = Ping | Greeting | Show | Garbled | Farewell

decode_note = json.Decoder[Note](Note).decode
