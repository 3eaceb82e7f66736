"""All that a game supplies to be played, taught and listed in the window."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from pygame import FRect

from game.art.cards import Deck, Pose
from game.points import Point
from game.rules.protocol import Card, Event, Move, Seat
from game.scenes.table.layout import Layout
from game.scenes.table.modes import Mode
from game.scenes.table.timeline import Clip
from game.ui.canvas import Canvas
from game.ui.gestures import Gesture
from game.ui.sound import Tune
from game.wire.shown import S
from game.words.kit import Words

if TYPE_CHECKING:
    from game.scenes.table.desk import Desk
    from game.scenes.table.display import Display
    from game.scenes.table.effects import Effects


class Painter(Protocol):
    def tick(self) -> None: ...

    def handle(self, gesture: Gesture, mode: Mode) -> bool:
        """Takes the gestures that move its camera."""

    def prepare(self) -> bool:
        """As a scene's."""

    def draw(self, canvas: Canvas, mode: Mode) -> None:
        """The board, beneath the shared panels."""

    def draw_over(self, canvas: Canvas, mode: Mode) -> None:
        """Its own cards and marks, above the shared panels."""

    def in_suspense(self) -> bool:
        """Whether somebody is one move from winning, by what everybody can see."""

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


class Parts(NamedTuple):
    painter: Painter
    controls: Controls
    animate: Callable[[Event], Clip | None]


@dataclass(frozen=True)
class Edition(Generic[S]):
    game: str
    words: Words
    deck: Deck
    tune: Tune
    hand_size: int
    coloured: bool
    """Whether players choose a colour."""
    advance: Callable[[S, Event], S]
    lay_out: Callable[[FRect, int], Layout]
    lay_out_without_a_hand: Callable[[FRect, int], Layout]
    """For a screen whose players all hold their cards elsewhere."""
    seat_pose: Callable[[FRect], Pose]
    """Where on a seat's panel its cards come from and go to."""
    parts: Callable[[Display[S], Effects, Desk, Mapping[str, Any] | None], Parts]
