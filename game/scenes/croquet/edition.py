"""Croquet, as the window sees it."""

from collections.abc import Mapping
from typing import Any

from game.art.croquet.faces import DECK
from game.rules.croquet.cards import HAND_SIZE
from game.scenes.croquet.board import Board
from game.scenes.croquet.card_clips import CroquetClips
from game.scenes.croquet.controls import CroquetControls
from game.scenes.croquet.foretelling import Foreteller
from game.scenes.croquet.layout import lay_out, lay_out_without_a_hand, seat_pose
from game.scenes.croquet.painter import CroquetPainter
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Edition, Parts
from game.scenes.table.effects import Effects
from game.ui.sound import Tune
from game.wire.croquet.shown import CroquetShown, advance
from game.words.registry import WORDS


def _parts(display: Display[CroquetShown], effects: Effects, desk: Desk, garden: Mapping[str, Any] | None) -> Parts:
    board = Board(display, display.layout.board, garden)
    controls = CroquetControls(display, desk, board)
    painter = CroquetPainter(display, board, Foreteller(display, board, desk.claims))
    return Parts(painter, controls, CroquetClips(display, effects, board))


CROQUET = Edition(
    game="croquet",
    words=WORDS["croquet"],
    deck=DECK,
    tune=Tune.GARDEN,
    hand_size=HAND_SIZE,
    coloured=True,
    advance=advance,
    lay_out=lay_out,
    lay_out_without_a_hand=lay_out_without_a_hand,
    seat_pose=seat_pose,
    parts=_parts,
)
