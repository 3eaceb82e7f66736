"""Croquet, as the window sees it."""

from game.i18n import N_
from game.rules.croquet.balls import BACK_AND_FORTH, BOTH_ENDS
from game.rules.croquet.cards import HAND_SIZE
from game.scenes.croquet.board import Board
from game.scenes.croquet.card_clips import CroquetClips
from game.scenes.croquet.controls import CroquetControls
from game.scenes.croquet.faces import DECK
from game.scenes.croquet.help_words import OBJECTIONS, REASONS, RULE_CARD
from game.scenes.croquet.layout import lay_out, seat_pose
from game.scenes.croquet.log_words import sum_up, tell
from game.scenes.croquet.painter import CroquetPainter
from game.scenes.croquet.shown import CroquetShown, advance, opening
from game.scenes.table.edition import Edition, Parts, Variant, Words
from game.scenes.table.table import Table


def _parts(table: Table[CroquetShown]) -> Parts:
    board = Board(table, table.layout.board)
    return Parts(CroquetPainter(table, board), CroquetControls(table, board), CroquetClips(table, board))


CROQUET = Edition(
    game="croquet",
    title=N_("Croquet"),
    who_begins=N_("Who is most “blue”? They get the blue ball, and begin."),
    has_balls=True,
    variants={
        BACK_AND_FORTH: Variant(
            N_("Back and forth"),
            N_("After the far peg, run the hoops again the other way, and finish where you began."),
        ),
        BOTH_ENDS: Variant(
            N_("From both ends"),
            N_("The game for up to six: every other player starts at the far peg, and runs the hoops in reverse."),
        ),
    },
    feats={"hoops": N_("Hoops"), "croquets": N_("Croquets"), "hedges": N_("In the hedge")},
    rule_card=RULE_CARD,
    words=Words(tell, sum_up, OBJECTIONS, REASONS),
    deck=DECK,
    hand_size=HAND_SIZE,
    opening=opening,
    advance=advance,
    lay_out=lay_out,
    seat_pose=seat_pose,
    parts=_parts,
)
