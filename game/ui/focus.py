"""Which widget has the focus, and how it moves."""

from collections.abc import Sequence

from pygame import FRect

from game.points import Point
from game.ui.canvas import Canvas
from game.ui.clock import Clock, Glide
from game.ui.gestures import ARROWS, Gesture, Verb
from game.ui.palette import WHITE
from game.ui.sound import Cue
from game.ui.widgets import Widget


class Focus:
    def __init__(self, clock: Clock) -> None:
        self.widgets: Sequence[Widget] = ()
        self.key: str | None = None
        self.hovered: str | None = None
        self._clock = clock
        self._ring: Glide | None = None

    @property
    def current(self) -> Widget | None:
        return next((widget for widget in self.reachable if widget.key == self.key), None)

    def replace(self, widgets: Sequence[Widget]) -> None:
        self.widgets = widgets
        if self.current is None:
            self.key = next((widget.key for widget in self.reachable), None)

    def under(self, point: Point) -> Widget | None:
        return next((each for each in reversed(self.widgets) if each.enabled and each.rect.collidepoint(point)), None)

    def handle(self, gesture: Gesture) -> Cue | None:
        """The sound of what the gesture did, or None if it did nothing."""
        current = self.current
        if gesture.verb in (Verb.POINT, Verb.PRESS):
            return self._point(gesture)
        if current is None:
            return None
        if gesture.verb is Verb.CONFIRM:
            current.press(gesture)
            return Cue.CONFIRM
        if gesture.verb in ARROWS:
            way = ARROWS[gesture.verb]
            if way[0] and current.adjustable:
                current.adjust(int(way[0]))
            else:
                self.key, self.hovered = neighbour(current, self.reachable, way).key, None
            return Cue.MOVE
        return None

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas, widget.key in (self.key, self.hovered))
        current = self.current
        if current is None or not current.ringed:
            self._ring = None
            return
        self._ring = self._ring or Glide(self._clock, *current.rect)
        self._ring.to(*current.rect, seconds=0.12)
        canvas.box(FRect(self._ring.values).inflate(8, 8), WHITE, 14, outline=3)

    @property
    def reachable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled and widget.focusable]

    def _point(self, gesture: Gesture) -> Cue | None:
        widget = self.under(gesture.at)
        before, self.hovered = self.hovered, widget.key if widget else None
        if widget is None:
            return None
        if widget.focusable:
            self.key = widget.key
        if gesture.verb is Verb.PRESS:
            widget.press(gesture)
            return Cue.CONFIRM
        return Cue.MOVE if before != widget.key else None


def neighbour(current: Widget, widgets: Sequence[Widget], way: Point) -> Widget:
    """The nearest widget that way. Past the edge, the focus comes round from the other side."""
    others = [widget for widget in widgets if widget is not current]
    ahead = [widget for widget in others if _offset(current.rect, widget.rect, way)[0] > 0]
    behind = [widget for widget in others if _offset(current.rect, widget.rect, (-way[0], -way[1]))[0] > 0]

    def cost(widget: Widget) -> float:
        along, aside = _offset(current.rect, widget.rect, way)
        return along + 3 * aside

    return min(ahead or behind, key=cost, default=current)


def _offset(start: FRect, end: FRect, way: Point) -> tuple[float, float]:
    """How far `end` lies along a way, and how far beside it. What lies level with `start` is not along."""
    if way[0]:
        along, level = (end.centerx - start.centerx) * way[0], min(start.w, end.w) / 4
        gap, drift = max(end.top - start.bottom, start.top - end.bottom), abs(end.centery - start.centery)
        beyond = end.centerx > start.right or end.centerx < start.left or gap < 0
    else:
        along, level = (end.centery - start.centery) * way[1], min(start.h, end.h) / 4
        gap, drift = max(end.left - start.right, start.left - end.right), abs(end.centerx - start.centerx)
        beyond = end.centery > start.bottom or end.centery < start.top
    return along if beyond and abs(along) > level else 0, (gap + 60 if gap >= 0 else 0) + drift / 20
