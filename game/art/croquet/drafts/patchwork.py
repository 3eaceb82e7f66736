"""A draft's ground and trees, as square patches that are repainted where an edit shows, nearest first."""

from collections.abc import Iterator, Mapping
from math import dist

from pygame import Rect, Surface

from game.art.croquet.drafts.changes import changed_ground, site_of, with_outflow
from game.art.croquet.drafts.patch import SIDE, Patch, corner_of, corners_in
from game.art.croquet.drafts.stand_ins import Understudy, flat_colours, flat_trunks
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.layout import INFLUENCE, REACH
from game.art.croquet.lawn.trunk import logs
from game.points import Point
from game.rules.croquet.compass import Field
from game.ui.cache import frozen
from game.ui.chores import advance
from game.ui.palette import Rgb
from game.ui.sketch import Paintable
from game.workshop.draft import Draft

_REMEMBERED_FIELDS = 2500
"""More would make a full garbage collection take a frame."""
_MOST_TO_DAUB = 400
"""Fields. After a larger edit, the old patches fade over a flat picture of the new draft."""
_NEAR, _BLOCK = 2 * SIDE, 3 * SIDE
_VIEWS_KEPT = 3


class Patchwork:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._logs = draft, logs(draft.trunks)
        self._ground = GroundPainter(site_of(draft), _REMEMBERED_FIELDS)
        self._patches: dict[Field, Patch] = {}
        self._view, self._scale = Rect(), 0
        self._focus: Point = 0, 0
        self._chore: Iterator[None] | None = None
        self._understudy = Understudy()
        self._stand_in: tuple[Rect, Surface] | None = None
        self.is_settled = False

    @property
    def pixels_kept(self) -> int:
        return sum(patch.picture.width**2 for patch in self._patches.values())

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
        if (view, scale) != (self._view, self._scale):
            self._view, self._scale, self._focus = view, scale, view.center
            self._begin_again()
            self._drop_the_farthest()

    def draw(self, target: Paintable, origin: tuple[int, int]) -> None:
        scale, (left, top) = self._scale, origin
        serving, lacking = [], []
        for corner in corners_in(self._view):
            if (patch := self._patches.get(corner)) and patch.serves(scale):
                serving.append((patch.picture, (left + corner[0] * scale, top + corner[1] * scale)))
            else:
                lacking.append(corner)
        if lacking:
            area, picture = self._stand_in = self._stand_in or self._stand_in_for(lacking)
            target.blit(picture, (left + area.x * scale, top + area.y * scale))
        for picture, place in serving:
            target.blit(picture, place)

    def work(self) -> bool:
        """Paints a little, and tells whether nothing was left to paint."""
        self._chore = self._chore or self._painting()
        self.is_settled = advance(self._chore)
        return self.is_settled

    def _begin_again(self) -> None:
        self._chore, self._stand_in, self.is_settled = None, None, False

    def _stand_in_for(self, corners: list[Field]) -> tuple[Rect, Surface]:
        squares = [Rect(corner, (SIDE, SIDE)) for corner in corners]
        area = squares[0].unionall(squares).clip(self._view)
        old = filter(None, map(self._patches.get, corners))
        return area, self._understudy.picture(self._draft, area, self._scale, old)

    def _painting(self) -> Iterator[None]:
        self._understudy.make_room((self._view.w * self._scale, self._view.h * self._scale))
        for corner in sorted(filter(self._outdated, corners_in(self._view)), key=self._turn):
            yield from self._repaint(corner)

    def _turn(self, corner: Field) -> tuple[float, float, Field]:
        """The nearest first. Further off they go in blocks, as neighbours share much of their layout."""
        focus = self._focus[0] - SIDE / 2, self._focus[1] - SIDE / 2
        block = corner[0] // _BLOCK * _BLOCK + SIDE, corner[1] // _BLOCK * _BLOCK + SIDE
        return min(dist(corner, focus), _NEAR), dist(block, focus), block

    def _repaint(self, corner: Field) -> Iterator[None]:
        scale, whole, area = self._scale, Rect(corner, (SIDE, SIDE)), self._outdated(corner) or Rect()
        size, origin = (area.w * scale, area.h * scale), (-area.x * scale, -area.y * scale)
        yield from self._ground.prepare(size, origin, scale)
        trees = [log for log in self._logs if log.area.colliderect(area)]
        for log in trees:
            yield from log.sprite.drawing(scale)
        picture = Surface(size, 0, 32) if area == whole else self._patches[corner].picture.copy()
        part = picture.subsurface((0, (area.y - whole.y) * scale), size)
        self._ground.paint(part, origin, scale)
        for log in trees:
            log.sprite.paint(part, origin, scale, log.middle)
        self._patches[corner] = Patch(whole, scale, frozen(picture))
        yield

    def _outdated(self, corner: Field) -> Rect | None:
        patch = self._patches.get(corner)
        return patch.outdated if patch and patch.serves(self._scale) else Rect(corner, (SIDE, SIDE))

    def _outdate(self, fields: Rect) -> None:
        self._begin_again()
        for patch in self._patches.values():
            patch.outdate(fields)

    def _fade(self, fields: Rect) -> None:
        for patch in self._patches.values():
            patch.is_faded = patch.is_faded or patch.area.colliderect(fields)

    def _daub(self, colours: Mapping[Field, Rgb]) -> None:
        copied = set()
        for (x, y), colour in colours.items():
            if patch := self._patches.get(corner := corner_of((x, y))):
                if corner not in copied:
                    copied.add(corner)
                    patch.picture = frozen(patch.picture.copy())
                patch.picture.fill(colour, (x % SIDE * patch.scale, y % SIDE * patch.scale, patch.scale, patch.scale))

    def _drop_the_farthest(self) -> None:
        spare = self.pixels_kept - _VIEWS_KEPT * self._view.w * self._view.h * self._scale**2
        unseen = (corner for corner, patch in self._patches.items() if not patch.area.colliderect(self._view))
        for corner in sorted(unseen, key=lambda corner: -dist(corner, self._focus)) if spare > 0 else ():
            spare -= self._patches.pop(corner).picture.width ** 2
            if spare <= 0:
                return
