"""A draft in a box on the screen. Drawing it is never slow: what takes time is done in slices between frames."""

from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from game.art.croquet.drafts.patchwork import Patchwork
from game.art.croquet.drafts.samples import Samples
from game.art.croquet.drafts.viewport import Viewport
from game.art.croquet.hoop_signs import draw_facing, draw_number
from game.art.croquet.lawn.pieces import hoop_sprite, peg_sprite
from game.art.croquet.lawn.sprites import Sprite
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import Hoop
from game.ui.cache import frozen
from game.ui.canvas import Canvas
from game.ui.clock import Clock
from game.ui.sketch import Stencils
from game.workshop.draft import Draft

_PIECES = (*(hoop_sprite(Hoop((0, 0), way)) for way in (Direction.N, Direction.E)), peg_sprite(False), peg_sprite(True))
_MOST_STEPS_TO_WAIT = 1200
"""Of painting, before the first frame. A large garden then fills in while it is looked at."""


class DraftView:
    def __init__(self, clock: Clock, draft: Draft, box: FRect, pixels: float) -> None:
        self._clock, self._draft = clock, draft
        self.viewport = Viewport(clock, draft.size, box, pixels)
        self.samples = Samples(draft.theme)
        self._ground = Patchwork(draft)
        self._pieces: dict[Sprite, tuple[int, Surface]] = {}
        """Each one's last picture, with its scale."""
        self._stencil = Stencils(1)
        self._steps_to_wait = _MOST_STEPS_TO_WAIT

    @property
    def is_settled(self) -> bool:
        self._look()
        return self._ground.is_settled and self.samples.is_settled and not self._blurred_piece()

    def show(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._draft, self.samples.theme = draft, draft.theme
            self.viewport.resize(draft.size)
            self._ground.show(draft)
            self._clock.wake()

    def tick(self) -> None:
        """A frame that is busy with other things does no work ahead, so this asks for another."""
        if not self.is_settled:
            self._clock.wake()

    def prepare(self) -> bool:
        self._steps_to_wait = 0 if self._steps_to_wait <= 0 or self.work_ahead() else self._steps_to_wait - 1
        return not self._steps_to_wait

    def work_ahead(self) -> bool:
        """Paints a little, and tells whether nothing was left to paint."""
        self._look()
        if piece := self._blurred_piece():
            self._sharpen(piece)
        elif self.samples.work() and self._ground.work():
            return True
        self._clock.wake()
        return False

    def draw(self, canvas: Canvas, box: FRect, on_the_ground: Callable[[], None] = lambda: None) -> None:
        """`on_the_ground` draws what lies beneath the pieces."""
        viewport, draft = self.viewport, self._draft
        viewport.frame(box, canvas.scale)
        self._look()
        pictures = {piece: self._picture_of(piece) for piece in _PIECES}
        placing = viewport.origin, viewport.scale, canvas.scale, canvas.text_scale
        pieces = draft.hoops, draft.start, draft.goal, *pictures.values()
        with canvas.clipped(box):
            self._ground.draw(canvas.target, viewport.origin)
            on_the_ground()
            self._stencil.draw(canvas.target, (placing, pieces), lambda: self._draw_pieces(canvas, pictures))

    def _draw_pieces(self, canvas: Canvas, pictures: dict[Sprite, Surface]) -> None:
        viewport, draft = self.viewport, self._draft
        near = viewport.fields_in_view.inflate(6, 6)
        hoops = [(number, hoop) for number, hoop in enumerate(draft.hoops, 1) if near.collidepoint(hoop.at)]
        for _, hoop in hoops:
            draw_facing(canvas, viewport, hoop)
        for field, goal in ((draft.start, False), (draft.goal, True)):
            if field:
                self._stand(canvas, pictures[peg_sprite(goal)], field)
        for number, hoop in hoops:
            self._stand(canvas, pictures[hoop_sprite(hoop)], hoop.at)
            draw_number(canvas, viewport, hoop, number)

    def _look(self) -> None:
        self._ground.look_at(self.viewport.fields_in_view, self.viewport.scale)

    def _blurred_piece(self) -> Sprite | None:
        scale = self.viewport.scale
        return next((each for each in _PIECES if each not in self._pieces or self._pieces[each][0] != scale), None)

    def _sharpen(self, piece: Sprite) -> None:
        scale = self.viewport.scale
        if piece.is_drawn(scale):
            self._pieces[piece] = scale, piece.image(scale)
        else:
            piece.draw_a_little(scale)

    def _picture_of(self, piece: Sprite) -> Surface:
        wanted = self.viewport.scale
        scale, picture = self._pieces.get(piece) or (wanted, piece.image(wanted))
        return picture if scale == wanted else frozen(pygame.transform.scale_by(picture, wanted / scale))

    def _stand(self, canvas: Canvas, picture: Surface, field: Field) -> None:
        x, y = self.viewport.at(field)
        place = picture.get_rect(center=(canvas.px(x), canvas.px(y)))
        canvas.target.blit(picture, place, special_flags=pygame.BLEND_PREMULTIPLIED)
