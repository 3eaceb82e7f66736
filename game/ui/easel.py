"""Keeps a surface up to date by painting only where a frame's sketch differs from the last one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

from game.ui.sketch import CAN_BE_CUT, Area, Mark, Sketch, hides, paint

_NEAR = 16
"""Pixels. Changes that lie closer than this may be painted as one."""
_SPARE = 20_000
"""Painting this many pixels needlessly costs about as much as one more rectangle."""
_MANY = 100
"""So many changes come when the whole picture moves, and then merging them one by one costs more than it saves."""


class Easel:
    def __init__(self) -> None:
        self._surface: Surface | None = None
        self._size = (0, 0)
        self._marks: Sequence[Mark] = ()

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._surface, self._marks = None, ()

    def move_to(self, surface: Surface) -> None:
        """Goes on with a copy of the picture."""
        if self._surface:
            self._surface = surface

    def draw(self, surface: Surface, draw: Callable[[Sketch], None]) -> list[Rect]:
        """`draw` must cover the whole surface. Tells where it has been painted."""
        before, is_kept = self._marks, surface is self._surface and surface.size == self._size
        self.forget()
        sketch = Sketch(surface)
        draw(sketch)
        if sketch.is_direct:
            return [surface.get_rect()]
        marks = sketch.marks
        damage = _damage(before, marks) if is_kept else [surface.get_rect()]
        areas = [mark[0] for mark in marks]
        for rect in damage:
            touching = [marks[index] for index in rect.collidelistall(areas)]
            paint(surface, _seen(touching, rect), rect)
        self._surface, self._size, self._marks = surface, surface.size, marks
        return damage


def _damage(old: Sequence[Mark], new: Sequence[Mark]) -> list[Rect]:
    if old == new:
        return []
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    damage = _merged(_changes(old[start : len(old) - end], new[start : len(new) - end]))
    whole = [area for area, draw, _arguments in new if draw not in CAN_BE_CUT]
    while (grown := [_around(rect, whole) for rect in damage]) != damage:
        damage = _merged(grown)
    return damage


def _around(rect: Rect, areas: Sequence[Area]) -> Rect:
    return rect.unionall([areas[index] for index in rect.collidelistall(areas)])


def _alike(old: Sequence[Mark], new: Sequence[Mark]) -> int:
    """For how many marks they run side by side."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _changes(old: Sequence[Mark], new: Sequence[Mark]) -> Iterator[Area]:
    """The marks that have come or gone, and those that have changed places in the pile."""
    numbers: dict[Mark, int] = {}  # A mark is slow to hash, so each is hashed only once.
    before, now = ([numbers.setdefault(mark, len(numbers)) for mark in marks] for marks in (old, new))
    areas, come_or_gone = [mark[0] for mark in numbers], set(before) ^ set(now)
    yield from (areas[number] for number in come_or_gone)
    before, now = ([number for number in pile if number not in come_or_gone] for pile in (before, now))
    if before != now:
        for verdict, old_from, old_to, new_from, new_to in SequenceMatcher(None, before, now, False).get_opcodes():
            if verdict != "equal":
                yield from (areas[number] for number in (*before[old_from:old_to], *now[new_from:new_to]))


def _merged(areas: Iterable[Area | Rect]) -> list[Rect]:
    """They may still overlap, where one rectangle round both would take in much that has not changed."""
    rects = sorted(map(Rect, areas), key=_size, reverse=True)
    if len(rects) > _MANY and sum(map(_size, rects)) >= _size(whole := rects[0].unionall(rects)):
        return [whole]
    merged: list[Rect] = []
    for rect in rects:
        while (index := _partner(rect, merged)) is not None:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged


def _partner(rect: Rect, others: Sequence[Rect]) -> int | None:
    allowed = rect.w * rect.h + _SPARE
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(others):
        both = rect.union(other := others[index])
        if both.w * both.h <= allowed + other.w * other.h:
            return index
    return None


def _size(rect: Rect) -> int:
    return rect.w * rect.h


def _seen(marks: Sequence[Mark], rect: Rect) -> Sequence[Mark]:
    """Without those beneath a mark that hides all of the rectangle."""
    for index in range(len(marks) - 1, 0, -1):
        if Rect(marks[index][0]).contains(rect) and hides(marks[index]):
            return marks[index:]
    return marks
