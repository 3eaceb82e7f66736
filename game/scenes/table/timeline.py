"""Shows a match's events one after another, and moves each viewer's picture on with them."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from msgspec.structs import replace

from game.rules.protocol import Event, Seat
from game.ui.canvas import Canvas
from game.ui.clock import TICKS_A_SECOND, Clock
from game.wire.shown import S, merge_draws

Moment: TypeAlias = tuple[float, Callable[[], object]]
"""A share of a clip, and what happens when it is reached."""


@dataclass
class Clip:
    """The animation of one event."""

    seconds: float
    draw: Callable[[Canvas, float], None] | None = None
    moments: Sequence[Moment] = ()
    late: bool = False
    """Whether the picture moves on at its end, so that no result is given away early."""
    flying: object = None
    """What the clip draws itself, and the table must leave out meanwhile."""
    beneath: Callable[[Canvas, float], None] | None = None
    """The part that is drawn on the board, under whatever stands on it."""


class Timeline(Generic[S]):
    def __init__(
        self,
        clock: Clock,
        opening: Any,
        events: Sequence[Event],
        viewers: Iterable[Seat],
        advance: Callable[[S, Event], S],
    ) -> None:
        self.shown: dict[Seat, S] = {viewer: replace(opening, viewer=viewer) for viewer in viewers}
        self.told: list[Event] = []
        self.clip: Clip | None = None
        self.event: Event | None = None
        """The one that the clip shows."""
        self._clock, self._events, self._advance = clock, events, advance
        self._waiting: deque[Event] = deque()
        self._taken = 0
        self._moments: list[Moment] = []
        self._share = self._rate = 0.0

    @property
    def caught_up(self) -> bool:
        return not self.clip and not self._waiting and self._taken == len(self._events)

    @property
    def share(self) -> float:
        return min(1, self._share + self._rate * self._clock.fraction)

    @property
    def flying(self) -> object:
        return self.clip.flying if self.clip else None

    def skip(self) -> None:
        """Catches up without showing anything."""
        self._take_events()
        while self._waiting:
            self._move_on(self._waiting.popleft())

    def tick(self, speed: float, animate: Callable[[Event], Clip | None]) -> None:
        self._take_events()
        if self.clip:
            self._run(self.clip, speed)
        while not self.clip and self._waiting:
            self._start(self._waiting.popleft(), animate, speed)

    def draw(self, canvas: Canvas) -> None:
        if self.clip and self.clip.draw:
            self.clip.draw(canvas, self.share)

    def draw_beneath(self, canvas: Canvas) -> None:
        if self.clip and self.clip.beneath:
            self.clip.beneath(canvas, self.share)

    def _take_events(self) -> None:
        self._waiting += merge_draws(self._events[self._taken :])
        self._taken = len(self._events)

    def _start(self, event: Event, animate: Callable[[Event], Clip | None], speed: float) -> None:
        self.clip = clip = animate(event) or Clip(0)
        self._share, self._moments = 0, sorted(clip.moments, key=lambda moment: moment[0])
        self.event = event
        if not clip.late:
            self._move_on(event)
        self._run(clip, speed)

    def _run(self, clip: Clip, speed: float) -> None:
        self._rate = min(1, speed / (clip.seconds * TICKS_A_SECOND)) if clip.seconds else 1
        self._share += self._rate
        self._clock.wake(1 / TICKS_A_SECOND)
        while self._moments and self._moments[0][0] <= self._share:
            self._moments.pop(0)[1]()
        if self._share >= 1:
            if clip.late and self.event:
                self._move_on(self.event)
            self.clip = self.event = None

    def _move_on(self, event: Event) -> None:
        self.told.append(event)
        self.shown = {viewer: self._advance(shown, event.seen_by(viewer)) for viewer, shown in self.shown.items()}
