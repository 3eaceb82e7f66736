"""Game time, counted in ticks, and values that glide through it."""

from game.points import Point

TICKS_A_SECOND = 60


class Clock:
    def __init__(self) -> None:
        self.ticks = 0
        self.fraction = 0.0
        """How far the frame being drawn is on its way to the next tick."""
        self.calm = False
        """Reduced motion: things are put in their places instead of travelling there."""
        self._awake_until = self._last_awake = 0.0

    @property
    def now(self) -> float:
        return (self.ticks + self.fraction) / TICKS_A_SECOND

    @property
    def seconds_still(self) -> float:
        """Since the last input or change of the picture."""
        return self.now - self._last_awake

    def wake(self, seconds: float = 0) -> None:
        """Asks for frames to be drawn for a while. With no time given, for just one."""
        self._awake_until = max(self._awake_until, self.now + seconds, 1e-9)
        self._last_awake = self._awake_until

    def take_frame(self) -> bool:
        """Whether anything has changed since the last frame."""
        if not self._awake_until:
            return False
        if self.now > self._awake_until:
            self._awake_until = 0
        return True


class Glide:
    """Numbers that ease towards the latest goal."""

    def __init__(self, clock: Clock, *values: float) -> None:
        self._clock = clock
        self._from = self.goal = values
        self._start, self._seconds = 0.0, 0.0

    @property
    def share(self) -> float:
        return clamp((self._clock.now - self._start) / self._seconds) if self._seconds else 1

    @property
    def values(self) -> tuple[float, ...]:
        if (share := self.share) == 1:
            return self.goal
        eased = ease_out(share)
        return tuple(lerp(old, new, eased) for old, new in zip(self._from, self.goal, strict=True))

    def to(self, *goal: float, seconds: float = 0.18) -> None:
        if goal != self.goal:
            self._from, self.goal = self.values, goal
            self._start, self._seconds = self._clock.now, 0 if self._clock.calm else seconds
            self._clock.wake(self._seconds)


def clamp(value: float, least: float = 0, most: float = 1) -> float:
    return max(least, min(most, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def part(share: float, start: float, end: float) -> float:
    """How far `share` has come through its stretch from `start` to `end`."""
    return clamp((share - start) / (end - start))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_past(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def hump(share: float) -> float:
    """Up from 0 to 1 and down again, as a thrown thing goes."""
    return 4 * share * (1 - share)
