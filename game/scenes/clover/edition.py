"""Clover, as the window sees it."""

from game.art.clover.faces import DECK
from game.rules.clover.cards import HAND_SIZE
from game.scenes.clover.clips import CloverClips
from game.scenes.clover.controls import CloverControls
from game.scenes.clover.layout import lay_out, lay_out_without_a_hand, seat_pose
from game.scenes.clover.notes import explain_table
from game.scenes.clover.painter import CloverPainter
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Edition, Parts
from game.scenes.table.effects import Effects
from game.ui.sound import Tune
from game.wire.clover.shown import CloverShown, advance
from game.words.registry import WORDS


def _parts(display: Display[CloverShown], effects: Effects, desk: Desk, _garden: object) -> Parts:
    painter = CloverPainter(display)
    display.notes.keep("table", lambda: explain_table(display, painter))
    return Parts(painter, CloverControls(display, desk), CloverClips(display, effects, painter))


CLOVER = Edition(
    game="clover",
    words=WORDS["clover"],
    deck=DECK,
    tune=Tune.PICNIC,
    hand_size=HAND_SIZE,
    coloured=False,
    advance=advance,
    lay_out=lay_out,
    lay_out_without_a_hand=lay_out_without_a_hand,
    seat_pose=seat_pose,
    parts=_parts,
)
