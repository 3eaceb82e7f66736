"""A draft's ground and trees, as square patches that are repainted where an edit shows, nearest first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import dist

import pygame
from pygame import Rect, Surface

from game.art.croquet.drafts.changes import changed_ground, site_of, with_outflow
from game.art.croquet.drafts.stand_ins import flat_colours, flat_picture, flat_trunks
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.layout import INFLUENCE, REACH
from game.art.croquet.lawn.trunk import logs
from game.rules.croquet.compass import Field
from game.ui.cache import frozen
from game.ui.clock import Point
from game.ui.palette import Colour
from game.ui.sketch import Target
from game.workshop.draft import Draft

_SIDE = 8
"""Fields, at any scale, so that a patch from before a zoom can stand in for the new one."""
_REMEMBERED_FIELDS = 4000
"""More would make a full garbage collection take a frame."""
_MOST_TO_DAUB = 400
"""Fields. After a larger edit, the old patches fade over a flat picture of the new draft."""
_FADED = 110
_VIEWS_KEPT = 2
_DONE = object()


@dataclass
class _Patch:
    picture: Surface
    outdated: Rect | None = None
    """The fields that are yet to be painted properly."""
    is_faded: bool = False


class Patchwork:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._logs = draft, logs(draft.trunks)
        self._ground = GroundPainter(site_of(draft), _REMEMBERED_FIELDS)
        self._patches: dict[Field, _Patch] = {}
        self._view, self._scale = Rect(), 0
        self._focus: Point = 0, 0
        self._chore: Iterator[None] | None = None
        self._flat: Surface | None = None

    @property
    def pixels_kept(self) -> int:
        return sum(patch.picture.width**2 for patch in self._patches.values())

    @property
    def is_settled(self) -> bool:
        return not any(map(self._outdated, _corners(self._view)))

    def show(self, draft: Draft) -> None:
        old, self._draft = self._draft, draft
        if changed := changed_ground(old, draft):
            if changed.w * changed.h <= _MOST_TO_DAUB:
                self._daub(flat_colours(old, draft, changed))
            else:
                self._fade(changed)
            self._focus = changed.clip(self._view).center
            changed = with_outflow(changed, old, draft)
            self._ground.replant(site_of(draft), changed)
            self._outdate(changed.inflate(2 * (INFLUENCE + REACH), 2 * (INFLUENCE + REACH)))
        if old.trees != draft.trees:
            before, self._logs = self._logs, logs(draft.trunks)
            self._daub(flat_trunks(old, draft))
            for log in set(before) ^ set(self._logs):
                self._focus = log.middle
                self._outdate(log.area)

    def look_at(self, view: Rect, scale: int) -> None:
        """`view` is in fields."""
        view = _whole_patches(view)
        if (view, scale) != (self._view, self._scale):
            self._view, self._scale, self._focus = view, scale, view.center
            self._chore = self._flat = None
            self._drop_the_farthest()

    def draw(self, target: Target, origin: tuple[int, int]) -> None:
        scale, (left, top) = self._scale, origin
        patches = [(corner, patch) for corner in _corners(self._view) if (patch := self._patches.get(corner))]
        if sum(not patch.is_faded for _, patch in patches) * _SIDE**2 < self._view.w * self._view.h:
            self._flat = self._flat or flat_picture(self._draft, self._view, scale)
            target.blit(self._flat, (left + self._view.x * scale, top + self._view.y * scale))
        for (x, y), patch in patches:
            if patch.picture.width != _SIDE * scale:
                patch.picture = frozen(pygame.transform.scale(patch.picture, (_SIDE * scale, _SIDE * scale)))
                patch.outdated = Rect(x, y, _SIDE, _SIDE)
            patch.picture.set_alpha(_FADED if patch.is_faded else None)
            target.blit(patch.picture, (left + x * scale, top + y * scale))

    def work(self) -> bool:
        """Paints a little, and tells whether nothing was left to paint."""
        self._chore = self._chore or self._painting()
        return next(self._chore, _DONE) is _DONE

    def _painting(self) -> Iterator[None]:
        x, y = self._focus[0] - _SIDE / 2, self._focus[1] - _SIDE / 2
        for corner in sorted(filter(self._outdated, _corners(self._view)), key=lambda corner: dist(corner, (x, y))):
            yield from self._repaint(corner)

    def _repaint(self, corner: Field) -> Iterator[None]:
        scale, area = self._scale, self._outdated(corner) or Rect()
        size, origin = (area.w * scale, area.h * scale), (-area.x * scale, -area.y * scale)
        yield from self._ground.prepare(size, origin, scale)
        trees = [log for log in self._logs if log.area.colliderect(area)]
        for log in trees:
            log.sprite.image(scale)
            yield
        is_whole = area.size == (_SIDE, _SIDE)
        picture = Surface(size, 0, 32) if is_whole else self._patches[corner].picture.copy()
        part = picture.subsurface(((area.x - corner[0]) * scale, (area.y - corner[1]) * scale), size)
        self._ground.paint(part, origin, scale)
        for log in trees:
            log.sprite.paint(part, origin, scale, log.middle)
        self._patches[corner] = _Patch(frozen(picture))
        yield

    def _outdated(self, corner: Field) -> Rect | None:
        patch = self._patches.get(corner)
        is_usable = patch and not patch.is_faded and patch.picture.width == _SIDE * self._scale
        return patch.outdated if patch and is_usable else Rect(corner, (_SIDE, _SIDE))

    def _outdate(self, area: Rect) -> None:
        """Whole rows of a patch, because SDL rounds a blend differently in the last few pixels of a row."""
        self._chore = self._flat = None
        for corner, patch in self._patches.items():
            if part := area.clip(corner, (_SIDE, _SIDE)):
                part.x, part.w = corner[0], _SIDE
                patch.outdated = part.union(patch.outdated or part)

    def _fade(self, area: Rect) -> None:
        for corner, patch in self._patches.items():
            patch.is_faded = patch.is_faded or area.colliderect(corner, (_SIDE, _SIDE))

    def _daub(self, colours: Mapping[Field, Colour]) -> None:
        copied = set()
        for (x, y), colour in colours.items():
            if patch := self._patches.get(corner := (x - x % _SIDE, y - y % _SIDE)):
                if corner not in copied:
                    copied.add(corner)
                    patch.picture = frozen(patch.picture.copy())
                scale = patch.picture.width // _SIDE
                patch.picture.fill(colour, (x % _SIDE * scale, y % _SIDE * scale, scale, scale))

    def _drop_the_farthest(self) -> None:
        spare = self.pixels_kept - _VIEWS_KEPT * self._view.w * self._view.h * self._scale**2
        unseen = (corner for corner in self._patches if not self._view.collidepoint(corner))
        for corner in sorted(unseen, key=lambda corner: -dist(corner, self._focus)) if spare > 0 else ():
            spare -= self._patches.pop(corner).picture.width ** 2
            if spare <= 0:
                return


def _whole_patches(area: Rect) -> Rect:
    left, top = area.x - area.x % _SIDE, area.y - area.y % _SIDE
    return Rect(left, top, area.right + -area.right % _SIDE - left, area.bottom + -area.bottom % _SIDE - top)


def _corners(area: Rect) -> Iterator[Field]:
    return product(range(area.left, area.right, _SIDE), range(area.top, area.bottom, _SIDE))
