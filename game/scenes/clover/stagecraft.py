"""The pieces that Clover's moments are made of. Each is drawn at a share of its moment, from 0 to 1."""

from typing import Any

from game.art.clover.signs import TINTS, along, draw_action, draw_medal, draw_pointer, draw_rays, draw_trail
from game.i18n import _
from game.points import Point
from game.rules.clover.cards import CARDS, Action, Pile, pointed_at
from game.rules.protocol import Card, Seat
from game.scenes.clover.layout import beyond_centre, mark_spot, pile_pose, pile_rect, ring_radius
from game.scenes.table.callouts import outlined
from game.scenes.table.display import Display
from game.ui.canvas import Canvas
from game.ui.clock import clamp, ease_in_out, ease_past, part
from game.ui.palette import NIGHT, SUN, Rgb
from game.ui.shapes import rounded
from game.words.clover.cards import ACTIONS

MEDAL = 72
_HERALD = 112


class Stagecraft:
    """With reduced motion each piece is simply there, whole and still."""

    def __init__(self, display: Display[Any]) -> None:
        self._display = display

    def pop(self, share: float) -> float:
        """The size of a thing that springs up, stays, and shrinks away."""
        if self._display.clock.calm:
            return 1
        return ease_past(part(share, 0, 0.22)) * (1 - part(share, 0.88, 1))

    def travel(self, share: float) -> float:
        return 1 if self._display.clock.calm else ease_in_out(share)

    def caption(self, canvas: Canvas, words: str, at: Point, tint: Rgb, share: float, size: float = 24) -> None:
        sprite = outlined(words, canvas.px(size * canvas.text_scale), tint)
        half, board = sprite.width / canvas.scale / 2 + 10, self._display.layout.board
        spot = clamp(at[0], board.left + half, board.right - half), max(size, at[1])
        alpha, height = part(share, 0, 0.1) - part(share, 0.9, 1), sprite.height
        canvas.sprite(rounded((canvas.px(2 * half), height), height // 2, NIGHT, 225), spot, alpha=alpha)
        canvas.sprite(sprite, spot, alpha=alpha)

    def herald(self, canvas: Canvas, action: Action, share: float) -> None:
        """An action that concerns everybody, named in the middle of the table."""
        x, y = self._display.layout.board.center
        draw_action(canvas, action, (x, y), _HERALD, self.pop(share))
        self.caption(canvas, _(ACTIONS[action]), (x, y + _HERALD * 0.75), TINTS[action], share, 30)

    def trail(self, canvas: Canvas, start: Point, end: Point, tint: Rgb, share: float) -> None:
        tail = 0 if self._display.clock.calm else part(share, 0.7, 1)
        draw_trail(canvas, start, end, tint, self.travel(part(share, 0, 0.4)), tail)

    def send(self, canvas: Canvas, action: Action, start: Point, end: Point, share: float) -> None:
        """An action's medal, on its way to whom it concerns."""
        gone = self.travel(part(share, 0, 0.7))
        draw_trail(canvas, start, end, TINTS[action], gone, 0 if self._display.clock.calm else part(share, 0.5, 1))
        draw_action(canvas, action, along(start, end, gone), MEDAL, self.pop(min(share, 0.5)))

    def circle(self, canvas: Canvas, turned: float, clockwise: bool) -> None:
        """Four flights of arrows round the mat."""
        layout, way = self._display.layout, 1 if clockwise else -1
        for flight in range(45, 360, 90):
            for behind, side in enumerate((58, 46, 34)):
                degrees = flight + turned + way * (13 - behind * 13)
                spot = beyond_centre(layout, degrees, ring_radius(layout) - 22)
                draw_pointer(canvas, spot, degrees + way * 90, side, SUN)

    def arrows(self, canvas: Canvas, card: Card, pile: Pile, share: float) -> None:
        """From a card on a pile to the piles that it points at."""
        layout, tint = self._display.layout, TINTS[Action.ARROWS] if CARDS[card].clover else SUN
        for aim in pointed_at(card, pile):
            canvas.box(pile_rect(pile_pose(layout, aim)).inflate(12, 12), tint, 14, outline=7)
        for aim in pointed_at(card, pile):
            end = mark_spot(layout, aim)
            if aim != pile:
                self.trail(canvas, mark_spot(layout, pile), end, tint, share)
            draw_pointer(canvas, end, aim * 90 + 180, 62, tint)

    def last_card(self, canvas: Canvas, seat: Seat, share: float) -> None:
        x, y = self._display.layout.seats[seat].center
        spot = self.beside(seat)
        if not self._display.clock.calm:
            draw_rays(canvas, spot, 190, part(share, 0, 0.2) - part(share, 0.7, 1))
        draw_medal(canvas, "1", spot, MEDAL, SUN, self.pop(share))
        self.caption(canvas, _("One card left!"), ((x + spot[0]) / 2, y + 66), SUN, share, 32)

    def beside(self, seat: Seat) -> Point:
        """On the edge of a seat's panel that faces the mat."""
        layout = self._display.layout
        panel = layout.seats[seat]
        return panel.right + 8 if panel.centerx < layout.board.centerx else panel.left - 8, panel.centery
