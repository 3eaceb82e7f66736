"""What a red or blue card would do, shown on the lawn before it is played."""

from collections.abc import Callable, Sequence

from game.i18n import _
from game.rules.croquet.moves import Play
from game.rules.protocol import Card, Move, Seat
from game.scenes.croquet.antics.act import Act, act_of
from game.scenes.croquet.antics.knocks import KNOCKS
from game.scenes.croquet.antics.repertoire import ANTICS
from game.scenes.croquet.antics.spoilers import draw_hole
from game.scenes.croquet.board import Board, label_place
from game.scenes.croquet.chain import ChainRow, draw_cross
from game.scenes.croquet.routes import draw_arrows, draw_route
from game.scenes.table.display import Display
from game.ui.canvas import Canvas
from game.wire.croquet.shown import CroquetShown, Lying
from game.words.croquet.cards import WORDINGS
from game.words.croquet.outcomes import outcome_of

_TAKE_FIELDS_AWAY = {"weakling", "feeble", "no-go", "ouch", "not-your-turn"}


class Foreteller:
    def __init__(self, display: Display[CroquetShown], board: Board, claims: Callable[[Seat], Sequence[Move]]) -> None:
        self._display, self._board, self._claims = display, board, claims

    def draw(self, canvas: Canvas, seat: Seat, card: Card) -> None:
        if card not in ANTICS and card not in KNOCKS:
            return
        plays = [move for move in self._claims(seat) if isinstance(move, Play) and move.card == card]
        if not plays:
            self._draw_later(canvas, card)
        elif card in KNOCKS:
            self._draw_knock(canvas, card)
        else:
            self._draw_now(canvas, [Lying(seat, card, target=play.target) for play in plays])

    def _draw_later(self, canvas: Canvas, card: Card) -> None:
        """A card whose moment has not come has nothing on the lawn to point at."""
        room, words = self._board.camera.rect, _("When it can be played: {effect}")
        spot = room.centerx, room.bottom - 16
        self._board.draw_label(canvas, words.format(effect=_(WORDINGS[card].brief)), spot, "clock", good=False)

    def _draw_knock(self, canvas: Canvas, card: Card) -> None:
        display = self._display
        row = ChainRow(display, self._board, display.shown.chain)
        draw_cross(canvas, row.poses[-1])
        KNOCKS[card].draw(canvas, row.poses[-1], KNOCKS[card].still)
        words = _("Cancels {name}’s card").format(name=display.names[row.chain[-1].seat])
        self._board.draw_label(canvas, words, row.beside(18), "eye", good=True)

    def _draw_now(self, canvas: Canvas, ways: Sequence[Lying]) -> None:
        first, *others = (act_of(self._display, self._board, way) for way in ways)
        if first.card in _TAKE_FIELDS_AWAY:
            _strike_lost_fields(canvas, first)
        for other in others:
            _draw_way(canvas, other)
        draw_act(canvas, first)
        whose_is_open = any(other.seat != first.seat for other in others)
        name = self._display.names[first.seat]
        words = _(WORDINGS[first.card].brief) if whose_is_open else outcome_of(first.card, name)
        chip = label_place(canvas, words, first.near(0, 3)).clamp(self._board.camera.rect)
        taken = [(first.field[0] + east, first.field[1] + south) for east in range(-3, 4) for south in range(-4, 3)]
        self._board.draw_label(canvas, words, self._board.room_for(chip, taken).center, "eye", good=True)


def draw_act(canvas: Canvas, act: Act) -> None:
    """The antic as a still picture, over the way that it gives the ball."""
    antic = ANTICS[act.card]
    _draw_way(canvas, act)
    antic.show(canvas, act, antic.still)


def _draw_way(canvas: Canvas, act: Act) -> None:
    if act.card == "hole":
        draw_hole(canvas, act, 0.7)
    elif act.leg and act.leg.path:
        draw_route(canvas, act.board, act.leg)
        draw_arrows(canvas, act.board, act.leg)
        act.ghost(canvas, act.board.at(act.leg.path[-1]), 0.6)


def _strike_lost_fields(canvas: Canvas, act: Act) -> None:
    declared = act.board.declared_leg()
    for field in declared.path if declared else ():
        if not (act.leg and field in act.leg.path):
            act.prop(canvas, "props/cross", act.board.at(field), 0.9)
