"""A page, as it is sent. `assets/page/model.js` describes the same to the page's type checker.

A picture is a name under the table's `pictures/`, and an icon one of `assets/art/icons`.
"""

from typing import Literal

from msgspec import Struct

from game.rules.croquet.compass import Field
from game.rules.protocol import Seat


class _Part(Struct, frozen=True):
    pass


class LawnMark(_Part, frozen=True):
    """Something to draw on a field of the lawn."""

    at: Field
    kind: Literal["ground", "air", "rest", "hit", "score", "ball", "hole"]
    towards: int | None = None
    """Eighths of a turn from north."""


class Option(_Part, frozen=True):
    key: str
    label: str
    note: str = ""
    """What would come of it."""
    icon: str = ""
    picture: str = ""
    seat: Seat | None = None
    """Whose portrait goes with it."""
    spoken: str = ""
    """For a screen reader: what the others see on the lawn."""
    primary: bool = False
    chosen: bool = False
    final: bool = False
    """Whether it cannot be taken back, so that a tap meant for the last question must not land on it."""
    grave: bool = False
    """Whether it takes a second tap."""
    scores: bool = False
    compass: int | None = None
    """Its place on a compass rose, in eighths of a turn from north."""
    marks: tuple[LawnMark, ...] = ()
    """The lawn shows those of the chosen aim, or else of the first offer that has any."""


class Face(_Part, frozen=True):
    picture: str
    title: str
    rules: str


class HandCard(_Part, frozen=True):
    key: str
    face: Face
    lit: bool = False
    held: bool = False
    tag: str = ""


class Played(_Part, frozen=True):
    face: Face
    by: str
    struck_out: bool


class Player(_Part, frozen=True):
    name: str
    portrait: str
    ball: str = ""
    standing: str = ""
    state: str = ""
    """Such as "bot", or "no connection"."""
    absent: bool = False
    cards: int = 0
    open_cards: tuple[Face, ...] = ()
    wins: int = 0
    place: int | None = None
    has_turn: bool = False
    is_me: bool = False


class LawnBall(_Part, frozen=True):
    seat: Seat
    at: Field
    in_hedge: bool


class Roll(_Part, frozen=True):
    """A leg that a ball has taken, for the page to show."""

    number: int
    """Rises through the match, so that each is shown once."""
    seat: Seat
    start: Field
    marks: tuple[LawnMark, ...]


class Lawn(_Part, frozen=True):
    picture: str
    size: tuple[int, int]
    """In fields. The picture covers just these."""
    hoops: tuple[LawnMark, ...]
    """In their order, each pointing the way in which the seat must run it."""
    balls: tuple[LawnBall, ...]
    focus: Field
    target: Field | None
    marks: tuple[LawnMark, ...]
    """The declared route, while no choice is being previewed."""
    rolls: tuple[Roll, ...]
    played: tuple[Played, ...]
    description: str


class BlanketPile(_Part, frozen=True):
    face: Face
    name: str
    picture: str
    """Its signs stand upright once it is turned to its place."""
    note: str = ""


class Blanket(_Part, frozen=True):
    piles: tuple[BlanketPile, ...]
    """North, east, south and west. A card lies with its top towards the middle."""
    stacking: tuple[int, ...]
    clockwise: bool


class Countdown(_Part, frozen=True):
    milliseconds: int
    elapsed: int


class Race(_Part, frozen=True):
    called: bool
    key: str
    """The choice whose tap is timed, while it is on offer."""


class Door(_Part, frozen=True):
    """For one who may take a seat."""

    name: str
    longest_name: int
    portrait: str
    portraits: tuple[Option, ...]


class Bubble(_Part, frozen=True):
    seat: int
    words: str


class Page(_Part, frozen=True, kw_only=True):
    question: int
    """Changes whenever a final choice comes to mean something else."""
    stage: Literal["door", "lobby", "table", "results"]
    game: str
    prompt: str
    remark: str = ""
    wanted: bool = False
    """Whether the table waits for this phone."""
    players: tuple[Player, ...] = ()
    hand: tuple[HandCard, ...] = ()
    aims: tuple[Option, ...] = ()
    """What the held card, or the decision, can be aimed at."""
    offers: tuple[Option, ...] = ()
    notices: tuple[Option, ...] = ()
    """What can be done about trouble at the table. They are shown, but steer no move."""
    trouble: str = ""
    tools: tuple[Option, ...] = ()
    menu: tuple[Option, ...] = ()
    phrases: tuple[Option, ...] = ()
    said: tuple[Bubble, ...] = ()
    door: Door | None = None
    lawn: Lawn | None = None
    blanket: Blanket | None = None
    countdown: Countdown | None = None
    race: Race | None = None
    draw_pile: int = 0
    log: tuple[str, ...] = ()


class GlossaryRule(_Part, frozen=True):
    heading: str
    text: str
    picture: str


class Glossary(_Part, frozen=True):
    """All that stays the same for a game and a language."""

    language: str
    languages: dict[str, str]
    title: str
    words: dict[str, str]
    """The page's own."""
    rules: tuple[GlossaryRule, ...]
    back: str
