"""All that a game supplies to be played, taught and listed in the window."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from pygame import FRect

from game.i18n import _
from game.match.match import Match
from game.rules.protocol import Card, Event, Move, Seat
from game.scenes.table.cards import Deck, Pose
from game.scenes.table.layout import Layout
from game.scenes.table.modes import Mode
from game.scenes.table.shown import S
from game.scenes.table.timeline import Clip
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.clock import Point

if TYPE_CHECKING:
    from game.scenes.table.table import Table


class Painter(Protocol):
    def tick(self) -> None: ...

    def handle(self, action: Action) -> bool:
        """Takes the actions that move its camera."""

    def prepare(self) -> bool:
        """As a scene's."""

    def draw(self, canvas: Canvas) -> None:
        """The board, beneath the shared panels."""

    def draw_over(self, canvas: Canvas) -> None:
        """Its own cards and marks, above the shared panels."""

    def standing(self, seat: Seat) -> Hashable:
        """All that `draw_standing` depends on."""

    def draw_standing(self, canvas: Canvas, seat: Seat, rect: FRect) -> None:
        """How a seat is doing, on its panel."""

    def card_at(self, point: Point | None) -> Card | None:
        """The card that lies at a point, or with no point the one played last."""


class Controls(Protocol):
    def deciding(self, seat: Seat) -> Mode:
        """The mode for a person's own decision."""

    def waiting(self, seat: Seat) -> Mode:
        """What a person can do with their cards at any other time. The table adds its buttons."""

    def situation(self) -> str:
        """What this round of asking is about, for everybody to read."""

    def point_out(self, seat: Seat, moves: Sequence[Move]) -> None:
        """Shows a move on the table, without making it."""

    def tick(self) -> None:
        """Called when the screen has caught up with the rules."""

    def chance(self) -> None:
        """The table is to decide."""


class Parts(NamedTuple):
    painter: Painter
    controls: Controls
    animate: Callable[[Event], Clip | None]


class Rule(NamedTuple):
    """One box of the rule card."""

    heading: str
    text: str
    card: Card
    """Its picture."""


class Variant(NamedTuple):
    label: str
    help: str


class Words(NamedTuple):
    tell: Callable[[Event, Sequence[str]], str | None]
    sum_up: Callable[[Match, Seat], str]
    """How a seat did, for the results."""
    objections: Mapping[Any, str]
    reasons: Mapping[Any, str]

    def against(self, objection: Enum) -> str:
        return _(self.objections[objection])


@dataclass(frozen=True)
class Edition(Generic[S]):
    game: str
    title: str
    who_begins: str
    has_balls: bool
    variants: Mapping[str, Variant]
    feats: Mapping[str, str]
    rule_card: Sequence[Rule]
    words: Words
    deck: Deck
    hand_size: int
    opening: Callable[[Any], S]
    advance: Callable[[S, Event], S]
    lay_out: Callable[[FRect, int], Layout]
    seat_pose: Callable[[FRect], Pose]
    """Where on a seat's panel its cards come from and go to."""
    parts: Callable[[Table[S]], Parts]
