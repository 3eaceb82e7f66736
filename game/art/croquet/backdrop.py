"""The still picture of a garden."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from game.art.croquet.grounds import Grounds
from game.art.croquet.lawn.chalk import paint_chalk
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.pieces import paint_hoop, paint_peg, paint_trunk
from game.art.croquet.lawn.site import Site
from game.gardens.plan import Art
from game.rules.croquet.garden import Garden
from game.ui.cache import SurfaceCache
from game.ui.chores import advance
from game.ui.sketch import Paintable, Stencils

_CHUNK = 192
_BARE = (28, 58, 44)
_REPAINTS_A_FRAME = 3
_SCREENS_KEPT, _SCREENS_KEPT_IF_ANIMATED = 2, 4
_REMEMBERED_CHUNKS = 2048


class Backdrop:
    """All that stays in its place, painted in chunks as they come into view or their animated tiles change."""

    def __init__(self, grounds: Grounds) -> None:
        self._grounds = grounds
        self._ground = GroundPainter(Site.of(grounds.garden.size, grounds.garden.off, grounds.look))
        self._has_default_look = grounds.scenery is None or grounds.scenery.over_default_look
        self._chunks = SurfaceCache(0)
        self._chore: Iterator[None] = iter(())
        self._animated_in = lru_cache(_REMEMBERED_CHUNKS)(self._find_animated)
        self._shown_at: dict[tuple[tuple[int, int], int], int] = {}
        self._stencil = Stencils(1)
        self.lags = False
        """Whether the last drawing left some animated tiles a frame behind, so as not to take too long."""

    def frame(self, milliseconds: int) -> Hashable:
        return self._grounds.scenery and self._grounds.scenery.frame(milliseconds)

    def draw(self, surface: Paintable, origin: tuple[int, int], scale: int, milliseconds: int, hidden: Rect) -> None:
        if self.lags:
            self._stencil.clear()
        view = origin, scale, self.frame(milliseconds), *hidden
        self._stencil.draw(surface, view, lambda: self._draw_chunks(surface, origin, scale, milliseconds, hidden))

    def _draw_chunks(
        self, surface: Paintable, origin: tuple[int, int], scale: int, milliseconds: int, hidden: Rect
    ) -> None:
        self._chunks.budget = self._budget(surface.get_rect())
        places = {
            corner: Rect(corner, (_CHUNK, _CHUNK)).move(origin) for corner in _corners(surface.get_clip(), origin)
        }
        shown_at = {(corner, scale): milliseconds for corner, place in places.items() if not hidden.contains(place)}
        before = {chunk: self._shown_at.get(chunk, 0) for chunk in shown_at}
        outdated = [
            chunk for chunk in shown_at if self._has(*chunk, before[chunk]) and not self._has(*chunk, milliseconds)
        ]
        waiting = sorted(outdated, key=before.__getitem__)[_REPAINTS_A_FRAME:]
        self._shown_at = shown_at | {chunk: before[chunk] for chunk in waiting}
        self.lags = bool(waiting)
        for (corner, _), moment in self._shown_at.items():
            surface.blit(self._chunk(corner, scale, moment), places[corner])

    def prepare(self, area: Rect, origin: tuple[int, int], scale: int) -> bool:
        """Paints a sprite or a chunk that an area will need, and tells whether nothing was left to paint.

        Animated tiles get their first frame: on a slow machine, the work might never catch up with the present one.
        """
        self._chunks.budget = max(self._chunks.budget, self._budget(area))
        missing = (corner for corner in _corners(area, origin) if not self._has(corner, scale, 0))
        if advance(self._chore):
            if (corner := next(missing, None)) is None:
                return True
            self._chore = self._paint_bit_by_bit(corner, scale)
        return False

    def _paint_bit_by_bit(self, corner: tuple[int, int], scale: int) -> Iterator[None]:
        if self._has_default_look:
            yield from self._ground.prepare((_CHUNK, _CHUNK), (-corner[0], -corner[1]), scale)
        self._chunk(corner, scale, 0)

    def paint(self, surface: Surface, origin: tuple[int, int], scale: int, milliseconds: int = 0) -> None:
        if self._has_default_look:
            self._ground.paint(surface, origin, scale)
        self.paint_over_ground(surface, origin, scale, milliseconds)

    def paint_over_ground(self, surface: Surface, origin: tuple[int, int], scale: int, milliseconds: int = 0) -> None:
        garden, scenery = self._grounds.garden, self._grounds.scenery
        if not self._has_default_look:
            surface.fill(_BARE)
        if scenery:
            sheet = Surface(surface.size, SRCALPHA) if scenery.over_default_look else surface
            scenery.paint(sheet, origin, scale, milliseconds)
            paint_chalk(sheet, origin, scale, garden)
            if sheet is not surface:
                surface.blit(sheet)
        paint_trunk(surface, origin, scale, garden.tree)

    def _has(self, corner: tuple[int, int], scale: int, milliseconds: int) -> bool:
        return self._key(corner, scale, milliseconds) in self._chunks

    def _key(self, corner: tuple[int, int], scale: int, milliseconds: int) -> Hashable:
        scenery = self._grounds.scenery
        return corner, scale, scenery and scenery.frame(milliseconds, self._animated_in(corner, scale))

    def _find_animated(self, corner: tuple[int, int], scale: int) -> tuple[Art, ...]:
        scenery = self._grounds.scenery
        return scenery.animated_in(Rect(corner, (_CHUNK, _CHUNK)), scale) if scenery else ()

    def _budget(self, area: Rect) -> int:
        screens = _SCREENS_KEPT_IF_ANIMATED if self.frame(0) else _SCREENS_KEPT
        return screens * (area.w + 2 * _CHUNK) * (area.h + 2 * _CHUNK)

    def _chunk(self, corner: tuple[int, int], scale: int, milliseconds: int) -> Surface:
        def paint() -> Surface:
            chunk = Surface((_CHUNK, _CHUNK), 0, 32)
            self.paint(chunk, (-corner[0], -corner[1]), scale, milliseconds)
            return chunk

        return self._chunks.get(self._key(corner, scale, milliseconds), paint)


def paint_hoops(surface: Paintable, origin: tuple[int, int], scale: int, garden: Garden) -> None:
    for hoop in garden.hoops:
        paint_hoop(surface, origin, scale, hoop)


def paint_pegs(surface: Paintable, origin: tuple[int, int], scale: int, garden: Garden) -> None:
    paint_peg(surface, origin, scale, garden.start, goal=False)
    paint_peg(surface, origin, scale, garden.goal, goal=True)


def _corners(area: Rect, origin: tuple[int, int]) -> Iterator[tuple[int, int]]:
    left, top = (area.x - origin[0]) // _CHUNK * _CHUNK, (area.y - origin[1]) // _CHUNK * _CHUNK
    for y in range(top, area.bottom - origin[1], _CHUNK):
        for x in range(left, area.right - origin[0], _CHUNK):
            yield x, y
