"""A frame as a list of marks, noted instead of painted, so that it can be compared with the frame before."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import pygame
from pygame import Rect, Surface
from pygame.typing import RectLike

from game.points import Point
from game.ui.cache import is_frozen

Area: TypeAlias = tuple[int, int, int, int]
Mark: TypeAlias = tuple[Area, Callable[..., object], tuple[Any, ...]]
"""All that it may touch, a function of a surface clipped to that, and its arguments. Equal marks paint alike."""

_SWATCH, _NARROW = (1020, 32), 16


class Sketch:
    """Takes the calls that a surface would."""

    def __init__(self, surface: Surface) -> None:
        self.size = surface.size
        self.marks: list[Mark] = []
        self.is_direct = False
        """Whether somebody has asked for the pixels. From then on, each mark is painted at once."""
        self._surface = surface
        self._clip = surface.get_rect()

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def get_clip(self) -> Rect:
        return self._surface.get_clip() if self.is_direct else self._clip.copy()

    def set_clip(self, clip: Rect) -> None:
        self._clip = clip.clip(self.get_rect())
        if self.is_direct:
            self._surface.set_clip(clip)

    def blit(
        self,
        source: Surface,
        dest: Sequence[float] | Rect = (0, 0),
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> None:
        x, y = int(dest[0]), int(dest[1])
        left, top, width, height = source.get_rect() if area is None else Rect(area)
        alpha = source.get_alpha()
        # A copy equals no other surface, so one that may have been drawn on since the last frame counts as new.
        sprite = source if self.is_direct or is_frozen(source) else source.copy()
        self._note((x, y, width, height), _blit, (sprite, (x - left, y - top), special_flags, alpha))

    def fill(self, color: Sequence[int], rect: Rect | None = None, special_flags: int = 0) -> None:
        self._note(self.get_rect() if rect is None else rect, _fill, (tuple(color), special_flags))

    def shape(self, draw: Callable[..., object], around: Sequence[Point], reach: int, *arguments: Hashable) -> None:
        """A call of `pygame.draw` that stays within `reach` pixels of the box around some points."""
        xs, ys = zip(*around, strict=True)
        left, top = int(min(xs)) - reach, int(min(ys)) - reach
        self._note((left, top, int(max(xs)) + reach + 1 - left, int(max(ys)) + reach + 1 - top), draw, arguments)

    def record(self, draw: Callable[[], object]) -> Sequence[Mark] | None:
        """Draws, and gives the marks for `repeat`, unless they went straight onto the pixels."""
        first = len(self.marks)
        draw()
        return None if self.is_direct else self.marks[first:]

    def repeat(self, marks: Sequence[Mark]) -> None:
        if self.is_direct:
            paint(self._surface, marks, self.get_clip())
        else:
            self.marks += marks

    def pixels(self) -> Surface:
        """The picture so far. It costs the painting of this whole frame, and of the next."""
        if not self.is_direct:
            self.is_direct = True
            paint(self._surface, self.marks, self.get_rect())
            self._surface.set_clip(self._clip)
        return self._surface

    def _note(self, bounds: RectLike, draw: Callable[..., object], arguments: tuple[Any, ...]) -> None:
        if self.is_direct:
            paint(self._surface, [(tuple(Rect(bounds)), draw, arguments)], self.get_clip())  # type: ignore[list-item]
        elif area := self._clip.clip(bounds):
            self.marks.append(((area.x, area.y, area.w, area.h), draw, arguments))


Paintable: TypeAlias = Surface | Sketch


class Stencils:
    """Runs of marks that are repeated instead of being worked out again."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, Sequence[Mark]] = {}

    def draw(self, target: Paintable, content: Hashable, draw: Callable[[], object]) -> None:
        """`content` is all that `draw` depends on."""
        if not isinstance(target, Sketch):
            draw()
        elif (marks := self._kept.get(key := (content, *target.get_clip()))) is not None:
            target.repeat(marks)
        elif (marks := target.record(draw)) is not None:
            if len(self._kept) >= self._most:
                self.clear()
            self._kept[key] = marks

    def clear(self) -> None:
        self._kept.clear()


def paint(surface: Surface, marks: Sequence[Mark], within: Rect) -> None:
    before = surface.get_clip()
    for area, draw, arguments in marks:
        if clip := within.clip(area):
            surface.set_clip(clip)
            draw(surface, *arguments)
    surface.set_clip(before)


def hides(mark: Mark) -> bool:
    """Whether nothing shows through it."""
    _area, draw, arguments = mark
    if draw is _blit:
        sprite, _spot, flags, alpha = arguments
        return not (flags or sprite.get_masks()[3] or sprite.get_colorkey()) and alpha in (None, 255)
    return draw is _fill and not arguments[1]


def _blit(surface: Surface, sprite: Surface, spot: tuple[int, int], flags: int, alpha: int | None) -> None:
    if (usual := sprite.get_alpha()) == alpha:
        surface.blit(sprite, spot, None, flags)
    else:
        sprite.set_alpha(alpha)
        surface.blit(sprite, spot, None, flags)
        sprite.set_alpha(usual)


def _fill(surface: Surface, colour: tuple[int, ...], flags: int) -> None:
    area = surface.get_clip()
    if flags or surface.get_masks()[3] or area.w < _NARROW:
        surface.fill(colour, area, flags)
        return
    swatch, (width, height) = _swatch(colour), _SWATCH
    surface.fblits(
        [(swatch, (x, y)) for y in range(area.y, area.bottom, height) for x in range(area.x, area.right, width)]
    )


@lru_cache(maxsize=24)
def _swatch(colour: tuple[int, ...]) -> Surface:
    """SDL fills past the processor's cache, which is several times as slow as copying from this."""
    swatch = Surface(_SWATCH, 0, 32)
    swatch.fill(colour)
    return swatch


CAN_BE_CUT = frozenset({_blit, _fill, pygame.draw.polygon})
"""Not so a line, which takes a slightly different course when it is clipped, nor a reworking of the pixels."""
