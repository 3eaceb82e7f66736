"""Marks on the lawn for all the ways that a shot card can go."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.rules.croquet.cards import DIVERSION
from game.rules.croquet.compass import Direction
from game.rules.croquet.events import Stop
from game.rules.protocol import Card, Seat
from game.scenes.croquet.board import Board
from game.ui.boxes import box_at
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, CREAM, INK, NIGHT, SUN, WHITE, Rgb
from game.wire.croquet.prospects import ShotProspect, prospects_of


class Prospects:
    """Those of one decision. Each card's are worked out when it is first pointed at."""

    def __init__(self, board: Board, ball: Seat, directions: Sequence[Direction]) -> None:
        self._board, self._ball, self._directions = board, ball, directions
        self._known: dict[Card | None, list[ShotProspect]] = {}

    def of(self, card: Card | None) -> list[ShotProspect]:
        if card not in self._known:
            found = prospects_of(card, self._directions, partial(self._board.foresee, self._ball))
            self._known[card] = sorted(found, key=lambda prospect: prospect.scores)
        return self._known[card]

    def draw_ways(self, canvas: Canvas, card: Card | None) -> None:
        """A line along the ground, and rings through the air. A diversion has too many ways, so its fields are lit."""
        at, unit = self._board.at, self._board.camera.unit
        for prospect in self.of(card):
            leg, colour = prospect.leg, SUN if prospect.scores else CREAM
            if card == DIVERSION:
                if leg.stop is Stop.REST:
                    canvas.box(box_at(at(prospect.end), unit * 0.8), CREAM, unit * 0.2, 120)
                continue
            spots = [at(field) for field in (leg.start, *leg.path)]
            flies = [False, *(step.airborne for step in leg.route)]
            for (start, end), heights in zip(pairwise(spots), pairwise(flies), strict=False):
                if not any(heights):
                    canvas.line(start, end, colour, unit * (0.16 if prospect.scores else 0.08))
                elif heights[1]:
                    canvas.disc(end, unit * 0.17, colour, outline=2)

    def draw_ends(self, canvas: Canvas, card: Card | None, but: Direction | None = None) -> None:
        """Each kind has a sign of its own. A ball that would be hit is ringed, so that it still shows."""
        unit = max(self._board.camera.unit, 16)
        for prospect in self.of(card):
            spot, leg = self._board.at(prospect.end), prospect.leg
            if prospect.direction == but:
                continue
            if leg.stop is Stop.BALL:
                canvas.disc(spot, unit * 0.66, NIGHT, outline=5)
                canvas.disc(spot, unit * 0.62, SUN if prospect.scores else WHITE, outline=2.5)
                spot = spot[0] + unit * 0.75, spot[1] - unit * 0.75
            if prospect.scores:
                side = unit * (0.9 if card == DIVERSION else 1.15)
                _draw_sign(canvas, box_at(spot, side), "hoop" if leg.hoops else "flag", SUN, INK)
            elif leg.stop is Stop.BALL:
                _draw_sign(canvas, box_at(spot, unit * 0.7), "mallet", NIGHT, WHITE)
            elif card == DIVERSION:
                continue
            elif leg.stop is Stop.REST:
                _draw_sign(canvas, box_at(spot, unit * 0.72), "arrow", CREAM, INK, leg.route[-1].direction * 45)
            else:
                _draw_sign(canvas, box_at(spot, unit * 0.6), "close", NIGHT, CORAL)


def _draw_sign(canvas: Canvas, tile: FRect, icon: str, fill: Rgb, ink: Rgb, angle: int = 0) -> None:
    """Square, so that it is never taken for a ball."""
    canvas.box(tile.inflate(3, 3), NIGHT, tile.w * 0.2 + 1.5)
    canvas.box(tile, fill, tile.w * 0.2)
    canvas.icon(icon, tile.center, tile.w * 0.68, ink, angle)
