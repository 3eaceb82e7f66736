"""The deck, as one table that the rules, the card faces, the aiming preview and the bots all read."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from game.rules.croquet.compass import Direction
from game.rules.protocol import Card

HAND_SIZE = 6
DIVERSION: Card = "diversion"
DIVERSION_STEPS = 5
QUIET_ROUTE = "F F"


class Colour(Enum):
    GREEN = auto()
    RED = auto()
    BLUE = auto()


class Window(StrEnum):
    READY = auto()
    PLACED = auto()
    DECLARED = auto()
    AFTER = auto()


class Step(NamedTuple):
    direction: Direction
    airborne: bool = False


Route: TypeAlias = tuple[Step, ...]


class Icon(NamedTuple):
    direction: Direction
    fields: int


@dataclass(frozen=True)
class CardType:
    colour: Colour
    copies: int
    icon: Icon
    route: str = ""
    """Steps relative to the declared direction. Lower case is a blue field, where the ball is in the air."""
    windows: tuple[Window, ...] = ()
    """Where it can open a chain. An answer has none."""


def _icon(text: str) -> Icon:
    direction, fields = text.split()
    return Icon(Direction[direction], int(fields))


def _green(copies: int, icon: str, route: str) -> CardType:
    return CardType(Colour.GREEN, copies, _icon(icon), route=route)


def _red(copies: int, icon: str, *windows: Window) -> CardType:
    return CardType(Colour.RED, copies, _icon(icon), windows=windows)


def _blue(copies: int, icon: str, *windows: Window) -> CardType:
    return CardType(Colour.BLUE, copies, _icon(icon), windows=windows or tuple(Window))


CARDS: dict[Card, CardType] = {
    "nice-shot": _green(6, "E 2", "F F F F F"),
    "dead-straight": _green(3, "N 1", "F F F F F F"),
    "backhand": _green(2, "N 3", "B B B"),
    "backspin": _green(2, "SE 1", "F F B B B"),
    "loop": _green(4, "S 2", "f f f f F"),
    DIVERSION: _green(2, "NW 1", ""),
    "crooked-left": _green(3, "W 2", "F F FL FL L"),
    "crooked-right": _green(3, "NW 2", "F F FR FR R"),
    "skewed-left": _green(3, "W 1", "F F FL F"),
    "skewed-right": _green(3, "E 1", "F F FR F"),
    "tap": _green(4, "NE 1", "F F F"),
    "firm": _green(4, "SE 2", "F F F F"),
    "chip": _green(3, "W 3", "F f f F F"),
    "weakling": _red(2, "NW 2", Window.DECLARED),
    "feeble": _red(2, "NE 2", Window.DECLARED),
    "no-go": _red(2, "SW 2", Window.DECLARED),
    "hole": _red(2, "S 2", Window.DECLARED),
    "ouch": _red(1, "NW 3", Window.PLACED, Window.DECLARED),
    "slope-se": _red(1, "SE 2", Window.AFTER),
    "slope-sw": _red(1, "SW 2", Window.AFTER),
    "went-around": _red(1, "SE 1", Window.AFTER),
    "went-through": _red(2, "NE 2", Window.AFTER),
    "not-your-turn": _red(1, "NE 1", *Window),
    "not-our-rules": _red(2, "S 3"),
    "club": _red(2, "N 2"),
    "club-too": _red(2, "N 3"),
    "copy-shot": _blue(2, "S 1", Window.DECLARED, Window.AFTER),
    "good-trick": _blue(1, "SW 1"),
    "beer": _blue(1, "S 2"),
    "concentration": _blue(2, "SW 2"),
    "getting-hard": _blue(1, "SW 2"),
    "extra-turn": _blue(1, "N 2"),
    "dog": _blue(1, "N 1"),
    "elephant": _blue(2, "NW 1"),
}

DECK = tuple(card for card, kind in CARDS.items() for _ in range(kind.copies))
GREEN, RED, BLUE = (frozenset(card for card in CARDS if CARDS[card].colour is colour) for colour in Colour)

CANCELS: dict[Card, frozenset[Card]] = {
    "not-our-rules": RED,
    "club": RED | BLUE,
    "club-too": frozenset({"club", "club-too"}),
}

_EIGHTHS = {"F": 0, "FR": 1, "R": 2, "B": 4, "L": -2, "FL": -1}


@cache
def lay_route(route: str, direction: Direction) -> Route:
    """A card's route, turned to the declared direction."""
    return tuple(Step(direction.turned(_EIGHTHS[step.upper()]), step.islower()) for step in route.split())


def shot_route(card: Card | None, direction: Direction) -> Route:
    """The route of a shot card, or of the Little Quiet One for None."""
    return lay_route(CARDS[card].route if card else QUIET_ROUTE, direction)


def straight(direction: Direction, fields: int) -> Route:
    return (Step(direction),) * fields
