"""A decision of Clover, as a picture: the cross, and what the rivals hold."""

from pygame import FRect

from game.art.cards import Pose
from game.art.clover.faces import DECK
from game.i18n import _
from game.review.race import RaceHistory
from game.review.regrets import Regret
from game.rules.clover.cards import PILES
from game.rules.clover.moves import Lay
from game.rules.clover.table import Table
from game.rules.protocol import Move, Seat
from game.scenes.review.exhibit import LineUp, draw_marks, marked
from game.ui.boxes import columns, cut_bottom, cut_top
from game.ui.canvas import CENTRE, Canvas
from game.ui.chart import Axis, round_numbers
from game.ui.palette import PANEL, SHADE
from game.ui.text import TAG
from game.words.clover.moves import describe

_OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class CloverExhibit:
    def __init__(self, line_up: LineUp) -> None:
        self._line_up = line_up

    def measure(self, race: RaceHistory) -> tuple[str, Axis]:
        most = int(max(map(max, race.standings)))
        return _("Cards in hand"), Axis(most, 0, [(count, str(count)) for count in round_numbers(most)])

    def describe(self, regret: Regret, move: Move) -> str:
        return describe(move, self._line_up.names)

    def prepare(self, regret: Regret, rect: FRect, scale: float) -> bool:
        return True

    def draw(self, canvas: Canvas, regret: Regret, rect: FRect) -> None:
        table: Table = regret.decision.sight.view.table
        canvas.box(rect, PANEL, 12)
        strip, cross = cut_bottom(rect.inflate(-16, -16), 78, 8)
        self._draw_cross(canvas, regret, table, cross)
        seats = len(table.hands)
        rivals = [(table.turn + table.step * count) % seats for count in range(1, seats)]
        for seat, place in zip(rivals, columns(strip, len(rivals), 6), strict=True):
            self._draw_rival(canvas, regret, table, seat, place)

    def _draw_cross(self, canvas: Canvas, regret: Regret, table: Table, rect: FRect) -> None:
        width, allowed = min(rect.size) / 3.55, table.green_arrows or table.cross.piles
        for pile in (*PILES[table.top + 1 :], *PILES[: table.top + 1]):
            east, south = _OUTWARDS[pile]
            centre = rect.centerx + east * width * 1.04, rect.centery + south * width * 1.04
            DECK.draw(canvas, table.showing[pile], Pose(centre, width, pile * 90 - 180), dim=pile not in allowed)
            marks = [mark for mark, move in marked(regret) if isinstance(move, Lay) and move.pile == pile]
            beside = 0.5 + 0.22 * len(marks) if south else 0, 0 if south else -0.72
            draw_marks(canvas, marks, (centre[0] + width * (beside[0] + east * 0.3), centre[1] + width * beside[1]))

    def _draw_rival(self, canvas: Canvas, regret: Regret, table: Table, seat: Seat, rect: FRect) -> None:
        canvas.box(rect, SHADE, 10)
        name, fan = cut_top(rect.inflate(-6, -8), 22, 2)
        cards = table.hands[seat]
        canvas.text(self._line_up.names[seat], name, TAG, align=CENTRE)
        pitch = min(24, (fan.w - 32) / max(1, len(cards) - 1))
        for index, card in enumerate(DECK.sorted(cards)):
            DECK.draw(canvas, card, Pose((fan.centerx + pitch * (index - (len(cards) - 1) / 2), fan.centery), 32))
        draw_marks(
            canvas, [mark for mark, move in marked(regret) if getattr(move, "seat", None) == seat], rect.midbottom
        )
