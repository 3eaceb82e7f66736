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
    """Whether the picture moves on only when the next clip may begin, so that no result is given away early."""
    flying: object = None
    """What the clip draws itself, and the table must leave out meanwhile."""
    beneath: Callable[[Canvas, float], None] | None = None
    """The part that is drawn on the board, under whatever stands on it."""
    trail: float = 0
    """How many of its last seconds play on while the next clip begins, or the game goes on."""


class _Playing:
    def __init__(self, clip: Clip) -> None:
        self.clip = clip
        self.share = self.rate = 0.0
        self._moments = sorted(clip.moments, key=lambda moment: moment[0])

    @property
    def trails(self) -> bool:
        return (1 - self.share) * self.clip.seconds <= self.clip.trail

    def run(self, speed: float) -> None:
        self.rate = min(1, speed / (self.clip.seconds * TICKS_A_SECOND)) if self.clip.seconds else 1
        self.share += self.rate
        while self._moments and self._moments[0][0] <= self.share:
            self._moments.pop(0)[1]()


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
        self.event: Event | None = None
        """The one that the leading clip shows."""
        self._clock, self._events, self._advance = clock, events, advance
        self._waiting: deque[Event] = deque()
        self._taken = 0
        self._leading: _Playing | None = None
        self._playing: list[_Playing] = []

    @property
    def caught_up(self) -> bool:
        return not self._leading and not self._waiting and self._taken == len(self._events)

    @property
    def share(self) -> float:
        return self._share_of(self._leading) if self._leading else 1

    @property
    def flying(self) -> object:
        """What the leading clip draws itself."""
        return self._leading.clip.flying if self._leading else None

    def flies(self, thing: object) -> bool:
        """Whether any clip draws it, a trailing one too."""
        return any(playing.clip.flying == thing for playing in self._playing)

    def skip(self) -> None:
        """Catches up without showing anything."""
        self._take_events()
        while self._waiting:
            self._move_on(self._waiting.popleft())

    def tick(self, speed: float, animate: Callable[[Event], Clip | None]) -> None:
        self._take_events()
        for playing in tuple(self._playing):
            self._run(playing, speed)
        while not self._leading and self._waiting:
            self._start(self._waiting.popleft(), animate, speed)

    def draw(self, canvas: Canvas) -> None:
        for playing in self._playing:
            if playing.clip.draw:
                playing.clip.draw(canvas, self._share_of(playing))

    def draw_beneath(self, canvas: Canvas) -> None:
        for playing in self._playing:
            if playing.clip.beneath:
                playing.clip.beneath(canvas, self._share_of(playing))

    def _share_of(self, playing: _Playing) -> float:
        return min(1, playing.share + playing.rate * self._clock.fraction)

    def _take_events(self) -> None:
        self._waiting += merge_draws(self._events[self._taken :])
        self._taken = len(self._events)

    def _start(self, event: Event, animate: Callable[[Event], Clip | None], speed: float) -> None:
        playing = _Playing(animate(event) or Clip(0))
        self._leading, self.event = playing, event
        self._playing.append(playing)
        if not playing.clip.late:
            self._move_on(event)
        self._run(playing, speed)

    def _run(self, playing: _Playing, speed: float) -> None:
        playing.run(speed)
        self._clock.wake(1 / TICKS_A_SECOND)
        if playing.share >= 1:
            self._playing.remove(playing)
        if playing is self._leading and playing.trails:
            if playing.clip.late and self.event:
                self._move_on(self.event)
            self._leading = self.event = None

    def _move_on(self, event: Event) -> None:
        self.told.append(event)
        self.shown = {viewer: self._advance(shown, shown.sight_of(event)) for viewer, shown in self.shown.items()}
