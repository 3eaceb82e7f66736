"""What a player can do at this moment, for the table scene to show and to feed with input."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.points import Point
from game.rules.protocol import Card, Move, Seat
from game.scenes.dialogs.sheet import Offer
from game.ui.canvas import Canvas
from game.ui.gestures import ARROWS, Gesture, Verb, eighth_towards

T = TypeVar("T")


@dataclass
class Crosshair(Generic[T]):
    """A choice among places on the table."""

    targets: Sequence[T]
    current: T
    locate: Callable[[T], Point]
    choose: Callable[[T], object]
    origin: Callable[[], Point] | None = None
    """With an origin the targets lie round it like a compass, and only the direction from it counts."""
    suggested: T | None = None
    """Stays marked while the aim moves on."""

    def steer(self, gesture: Gesture) -> None:
        if gesture.verb in (Verb.POINT, Verb.PRESS, Verb.RELEASE):
            self._point_at(gesture.at)
        elif gesture.verb is Verb.AIM and self.origin and gesture.number is not None:
            self._face(gesture.number * math.pi / 4)
        elif gesture.verb in ARROWS and not self.origin:
            self._step_along(ARROWS[gesture.verb])
        elif gesture.verb in ARROWS and not gesture.analog:
            self._turn_towards(eighth_towards(*ARROWS[gesture.verb]))

    def _point_at(self, point: Point) -> None:
        if self.origin:
            self._face(self._bearing(point))
        else:
            self.current = min(self.targets, key=lambda target: math.dist(self.locate(target), point))

    def _bearing(self, point: Point) -> float:
        assert self.origin is not None
        x, y = self.origin()
        return math.atan2(point[0] - x, y - point[1])

    def _face(self, bearing: float) -> None:
        self.current = min(self.targets, key=lambda target: abs(self._off(target, bearing)))

    def _off(self, target: T, bearing: float) -> float:
        return math.remainder(self._bearing(self.locate(target)) - bearing, math.tau)

    def _turn_towards(self, eighth: int) -> None:
        """One target nearer to the arrow's direction, so that four arrows reach all eight."""
        bearing = eighth * math.pi / 4
        off = self._off(self.current, bearing)
        on_the_way = [target for target in self.targets if -0.01 < self._off(target, bearing) / (off or 1) < 0.99]
        if abs(off) > 3 or not on_the_way:
            self._face(bearing)
        elif abs(off) > 0.01:
            self.current = max(on_the_way, key=lambda target: abs(self._off(target, bearing)))

    def _step_along(self, way: Point) -> None:
        """To the nearest target that way, or with none to the next in order."""
        x, y = self.locate(self.current)

        def offset(target: T) -> tuple[float, float]:
            east, south = self.locate(target)[0] - x, self.locate(target)[1] - y
            return east * way[0] + south * way[1], abs(east * way[1] - south * way[0])

        ahead = [target for target in self.targets if offset(target)[0] > 1]
        following = self.targets[(self.targets.index(self.current) + int(sum(way))) % len(self.targets)]
        self.current = min(ahead, key=lambda target: offset(target)[0] + 2 * offset(target)[1], default=following)


@dataclass
class Mode:
    prompt: str
    seat: Seat | None = None
    """Only this seat's devices may act."""
    offers: Sequence[Offer] = ()
    lit: Collection[Card] = ()
    dims: bool = False
    """Whether the cards that are not lit are dimmed."""
    take: Callable[[Card], object] | None = None
    held: Card | None = None
    aim: Crosshair[Any] | None = None
    back: Callable[[], object] | None = None
    paint: Callable[[Canvas], None] | None = None
    """Marks on the board."""
    label: Callable[[Canvas], None] | None = None
    """Marks above all that stands on the board."""
    spread: tuple[Seat, Sequence[Card]] | None = None
    """Another seat's cards, in the place of the hand."""
    on_the_pile: Callable[[], object] | None = None
    """What a click on the draw pile does."""
    caveat: Callable[[], str] | None = None
    """What a hint must own up to about the move that is aimed, if anything."""
    draft: Callable[[], Sequence[Move]] | None = None
    """The moves as they are aimed now, if they are worth coming back to after a rival's card."""
    curtain: bool = False
    narrates: bool = False
    """Whether the prompt gives way to what has just happened."""
    focus: str | None = None
    """The widget that gets the focus, else the first lit card."""

    @property
    def is_a_decision(self) -> bool:
        return self.aim is not None or self.dims or self.curtain

    @property
    def wants_an_answer(self) -> bool:
        return self.is_a_decision or any(offer.primary for offer in self.offers)
