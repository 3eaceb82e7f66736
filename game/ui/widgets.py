"""Things that take focus and can be pressed. A scene builds them anew whenever something has changed."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.gestures import Gesture, Verb
from game.ui.palette import CREAM, INK, MIST, MOSS, NIGHT, PANEL, SHADE, SUN, WHITE, Rgb, mix
from game.ui.text import BODY, LABEL, LEAD, Style

T = TypeVar("T")
_BEGUN = 0.01


@dataclass
class Widget:
    key: str
    """Keeps the focus on it from one building to the next."""
    rect: FRect
    _: KW_ONLY
    enabled: bool = True
    focusable: bool = True
    """False for what only the mouse reaches, since the other devices have a button for it."""
    ringed: bool = True
    """False for what shows its focus in a way of its own."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pass

    def press(self, gesture: Gesture) -> None:
        pass

    @property
    def adjustable(self) -> bool:
        """Whether left and right adjust it, instead of moving the focus."""
        return False

    def adjust(self, step: int) -> None:
        pass


@dataclass
class Hotspot(Widget):
    """A place to press, which the scene draws."""

    act: Callable[[], object]

    def press(self, gesture: Gesture) -> None:
        self.act()


@dataclass
class Button(Widget):
    label: str
    act: Callable[[], object]
    icon: str | None = None
    primary: bool = False
    style: Style = LABEL

    def draw(self, canvas: Canvas, focused: bool) -> None:
        fill, ink = (SUN, INK) if self.primary else (MOSS, CREAM)
        if not self.enabled:
            fill, ink = PANEL, mix(MIST, PANEL, 0.2)
        elif focused:
            fill = mix(fill, WHITE, 0.35 if self.primary else 0.06)
        draw_key(canvas, self.rect, fill)
        room = self.rect.inflate(-16, -6).move(0, -1)
        if self.icon:
            side = min(26, self.rect.h * 0.56)
            canvas.icon(self.icon, (room.x + side / 2 + 4 if self.label else room.centerx, room.centery), side, ink)
            room = FRect(room.x + side + 14, room.y, room.w - side - 14, room.h)
        if self.label:
            canvas.text(self.label, room, self.style, ink, 0 if self.icon else CENTRE)

    def press(self, gesture: Gesture) -> None:
        self.act()


@dataclass
class Selector(Widget, Generic[T]):
    """One of several values. Pressing it takes the next."""

    label: str
    options: Sequence[tuple[T, str]]
    value: T
    choose: Callable[[T], object]
    sideways: bool = False
    """Whether left and right step through them too. That keeps the focus from moving sideways."""

    @property
    def dial(self) -> FRect:
        width = self.rect.w * 0.48 if self.label else self.rect.w
        return FRect(self.rect.right - width, self.rect.y, width, self.rect.h)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        dial, dotted = self.dial, self.enabled and not self.sideways
        canvas.box(self.rect, MOSS if focused and self.sideways else PANEL)
        if dotted:
            draw_key(canvas, dial, MOSS)
        if self.label:
            canvas.text(
                self.label, FRect(self.rect.x + 14, dial.y, dial.x - self.rect.x - 18, dial.h), BODY._replace(size=19)
            )
        words = next((words for value, words in self.options if value == self.value), "")
        room = dial.inflate(-56, -4) if self.sideways else dial.inflate(-16, -16).move(0, -6 * dotted)
        canvas.text(words, room, LEAD, CREAM if self.enabled else MIST, CENTRE)
        if dotted:
            self._draw_dots(canvas)
        elif self.enabled:
            canvas.icon("play", (dial.x + 16, dial.centery), 14, SUN, 180)
            canvas.icon("play", (dial.right - 16, dial.centery), 14, SUN)

    def _draw_dots(self, canvas: Canvas) -> None:
        for index, (value, _words) in enumerate(self.options):
            spot = self.dial.centerx + 14 * (index - (len(self.options) - 1) / 2), self.dial.centery + 14
            canvas.disc(spot, 3.5, SUN if value == self.value else mix(MIST, PANEL, 0.55))

    def press(self, gesture: Gesture) -> None:
        on_the_left = self.sideways and gesture.verb is Verb.PRESS and self.dial.x <= gesture.at[0] < self.dial.x + 40
        self.adjust(-1 if on_the_left else 1)

    @property
    def adjustable(self) -> bool:
        return self.sideways

    def adjust(self, step: int) -> None:
        values = [value for value, _ in self.options]
        index = values.index(self.value) if self.value in values else -step
        self.choose(values[(index + step) % len(values)])


def draw_key(canvas: Canvas, rect: FRect, fill: Rgb) -> None:
    """The raised face that everything pressable has."""
    canvas.box(rect, mix(fill, NIGHT, 0.45))
    canvas.box(FRect(rect.x, rect.y, rect.w, rect.h - 3), fill)


def draw_bar(canvas: Canvas, track: FRect, share: float, colour: Rgb = SUN, ground: Rgb = NIGHT) -> None:
    canvas.box(track, ground, track.h / 2)
    if share > 0:
        canvas.box(FRect(track.topleft, (max(track.h, track.w * share), track.h)), colour, track.h / 2)


def draw_progress(canvas: Canvas, rect: FRect, words: str, share: float) -> None:
    """In the place of what is waited for."""
    x, y = rect.center
    canvas.text(words, box_at((x, y - 20), rect.w, 40), BODY, MIST, CENTRE)
    draw_bar(canvas, box_at((x, y + 20), 360, 10), max(share, _BEGUN), ground=PANEL)


def draw_panel(canvas: Canvas, rect: FRect, radius: float = 20) -> None:
    canvas.box(rect.inflate(4, 4), MOSS, radius + 2)
    canvas.box(rect, SHADE, radius)
