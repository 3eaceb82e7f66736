"""Draws what is Clover's own on its table."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import FRect

from game.art.cards import Pose, pose_in
from game.art.clover.signs import draw_action, draw_pointer
from game.i18n import _, ngettext
from game.points import Point
from game.rules.clover.cards import PILES, Pile
from game.rules.clover.cross import read_cross
from game.rules.clover.events import Threatened
from game.rules.protocol import Card, Seat
from game.scenes.clover.backdrop import PicnicBackdrop
from game.scenes.clover.layout import (
    beyond_centre,
    fan_poses,
    legend_area,
    mark_spot,
    pile_pose,
    pile_rect,
    ring_radius,
)
from game.scenes.clover.legend import draw_legend
from game.scenes.clover.stagecraft import MEDAL, Stagecraft
from game.scenes.table.display import Display
from game.scenes.table.modes import Mode
from game.scenes.table.notes import Note
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.chores import finish
from game.ui.clock import Glide
from game.ui.gestures import Gesture
from game.ui.palette import CORAL, CREAM, INK, LAWN, MIST, NIGHT, SAND, SUN, WHITE, Rgb
from game.ui.text import TAG
from game.wire.clover.shown import CloverShown

_CHEVRONS = 16


class Arriving(frozenset[Seat]):
    """The seats whose newest card is still in the air."""


@dataclass
class Laying:
    """While a card flies to its pile it has left the hand, but the cross is still as it was."""

    before: CloverShown
    lasts: bool = True

    def end(self) -> None:
        self.lasts = False


class CloverPainter:
    def __init__(self, display: Display[CloverShown]) -> None:
        self._display = display
        self._backdrop: PicnicBackdrop | None = None
        self._ring = Glide(display.clock, 0)
        self._turn: Seat | None = None

    @property
    def _cross(self) -> CloverShown:
        flying = self._display.timeline.flying
        return flying.before if isinstance(flying, Laying) and flying.lasts else self._display.shown

    def tick(self) -> None:
        shown = self._display.shown
        if shown.turn != self._turn:
            self._turn = shown.turn
            self._ring.to(self._ring.goal[0] + (45 if shown.clockwise else -45), seconds=0.7)

    def handle(self, gesture: Gesture, mode: Mode) -> bool:
        return False

    def prepare(self) -> bool:
        stage = self._display.stage
        return self._backdrop_for(stage.size, stage.scale).paint_a_little()

    def draw(self, canvas: Canvas, mode: Mode) -> None:
        display, layout, shown = self._display, self._display.layout, self._cross
        backdrop = self._backdrop_for(canvas.target.size, canvas.scale)
        finish(backdrop.paint_a_little)
        canvas.target.blit(backdrop.surface)
        self._draw_ring(canvas)
        if mode.paint:
            mode.paint(canvas)
        for pile in shown.stacking:
            self._draw_pile(canvas, pile)
        self._draw_marks(canvas)
        legend, content = legend_area(layout), (*shown.showing, shown.stacking[-1], shown.running)
        display.stage.plates.draw(canvas, legend, content, lambda: draw_legend(canvas, legend, shown))
        pile_top = pose_in(layout.draw_pile)
        display.deck.draw_stack(canvas, pile_top, shown.draw_pile)
        chip = box_at((pile_top.centre[0], pile_top.rect.bottom + 14), 76, 22)
        canvas.box(chip, NIGHT, 10)
        canvas.text(_("Pile {count}").format(count=shown.draw_pile), chip, TAG, CREAM, CENTRE)

    def draw_over(self, canvas: Canvas, mode: Mode) -> None:
        timeline = self._display.timeline
        if timeline.event is None and timeline.told and isinstance(threat := timeline.told[-1], Threatened):
            draw_action(canvas, threat.action, Stagecraft(self._display).beside(threat.seat), MEDAL)
        if mode.label:
            mode.label(canvas)

    def in_suspense(self) -> bool:
        shown = self._display.shown
        return shown.turn is not None and any(len(hand) <= 1 for hand in shown.hands)

    def standing(self, seat: Seat) -> Hashable:
        return self._fanned(seat), self._landed(seat)

    def draw_standing(self, canvas: Canvas, seat: Seat, rect: FRect) -> None:
        count = len(self._display.shown.hands[seat])
        words = ngettext("Last card!", "{count} cards", count).format(count=count)
        canvas.text(words, FRect(rect.x + 56, rect.y + 32, rect.w - 62, 22), TAG, CORAL if count == 1 else MIST)
        for card, pose in self.fan(seat)[: self._landed(seat)]:
            self._display.deck.draw(canvas, card, pose)

    def _landed(self, seat: Seat) -> int:
        """How many of a seat's cards no clip is drawing."""
        flying = self._display.timeline.flying
        return 0 if flying == "fans" else len(self._fanned(seat)) - (isinstance(flying, Arriving) and seat in flying)

    def fan(self, seat: Seat) -> list[tuple[Card, Pose]]:
        cards = self._display.deck.sorted(self._fanned(seat))
        return list(zip(cards, fan_poses(self._display.layout.seats[seat], len(cards)), strict=True))

    def _fanned(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(self._display.open_hands.get(seat) or self._display.shown.fan(seat))

    def card_at(self, point: Point | None) -> Card | None:
        display, shown = self._display, self._display.shown
        lying = [(card, pose.rect) for seat in range(len(display.names)) for card, pose in self.fan(seat)]
        lying += [(shown.showing[pile], pile_rect(pile_pose(display.layout, pile))) for pile in shown.stacking]
        return next((card for card, rect in reversed(lying) if point is None or rect.collidepoint(point)), None)

    def _backdrop_for(self, size: tuple[int, int], scale: float) -> PicnicBackdrop:
        if self._backdrop is None or self._backdrop.surface.size != size:
            self._backdrop = PicnicBackdrop(size, scale, self._display.layout)
        return self._backdrop

    def _draw_ring(self, canvas: Canvas) -> None:
        layout, (turned,) = self._display.layout, self._ring.values
        heading = 90 if self._display.shown.clockwise else -90
        for index in range(_CHEVRONS):
            degrees = turned + 360 * (index + 0.5) / _CHEVRONS
            spot = beyond_centre(layout, degrees, ring_radius(layout) * 0.905)
            draw_pointer(canvas, spot, degrees + heading, 23, SAND)

    def _draw_pile(self, canvas: Canvas, pile: Pile) -> None:
        display, shown = self._display, self._cross
        pose = pile_pose(display.layout, pile)
        if pile == shown.running:
            canvas.halo(pile_rect(pose), 26, WHITE, 255)
        if pile == shown.stacking[-1]:
            canvas.halo(pile_rect(pose).move(2, 5), 16, NIGHT, 220)
        display.deck.draw(canvas, shown.showing[pile], pose, dim=pile not in _open_piles(shown))

    def _draw_marks(self, canvas: Canvas) -> None:
        """Beyond each pile: whether arrows send the next card there, and its field action's place in the order."""
        layout, shown = self._display.layout, self._cross
        cross, radius = read_cross(shown.showing, shown.stacking[-1]), ring_radius(layout)
        way = box_at(beyond_centre(layout, 45, radius * 0.905), radius * 0.4)
        marks = [(way, _("Play goes round the way that these arrows point."))]
        if (bound := _open_piles(shown)) != PILES:
            for pile in bound:
                spot = mark_spot(layout, pile)
                self._draw_badge(canvas, spot, 17, LAWN if shown.green_arrows else SUN)
                canvas.icon("arrow", spot, 22, INK, (pile * 90 + 180) % 360)
                marks.append((box_at(spot, 38), _("The next card must go on a pile with such an arrow.")))
        for number, (pile, _action) in enumerate(cross.duties, 1):
            spot = beyond_centre(layout, pile * 90 + 21, radius * 0.8)
            self._draw_badge(canvas, spot, 13, SUN if pile == shown.running else CREAM)
            canvas.text(str(number), box_at(spot, 22), TAG, INK, CENTRE)
            marks.append(
                (box_at(spot, 30), _("This field action is number {number} in each turn.").format(number=number))
            )
        self._display.notes.keep("marks", lambda: [Note(*mark) for mark in marks])

    def _draw_badge(self, canvas: Canvas, centre: Point, radius: float, colour: Rgb) -> None:
        canvas.disc(centre, radius + 2.5, NIGHT)
        canvas.disc(centre, radius, colour)


def _open_piles(shown: CloverShown) -> tuple[Pile, ...]:
    """Where the arrows let the next card go."""
    return shown.green_arrows or read_cross(shown.showing, shown.stacking[-1]).piles
