"""Clover, as the window sees it."""

from game.i18n import N_
from game.rules.clover.cards import HAND_SIZE
from game.scenes.clover.clips import CloverClips
from game.scenes.clover.controls import CloverControls
from game.scenes.clover.faces import DECK
from game.scenes.clover.layout import lay_out, seat_pose
from game.scenes.clover.painter import CloverPainter
from game.scenes.clover.shown import CloverShown, advance, opening
from game.scenes.clover.words import OBJECTIONS, REASONS, RULE_CARD, sum_up, tell
from game.scenes.table.edition import Edition, Parts, Words
from game.scenes.table.table import Table


def _parts(table: Table[CloverShown]) -> Parts:
    painter = CloverPainter(table)
    return Parts(painter, CloverControls(table), CloverClips(table, painter))


CLOVER = Edition(
    game="clover",
    title=N_("Clover"),
    who_begins=N_("Who last found a four-leaf clover, or else is youngest?"),
    has_balls=False,
    variants={},
    feats={},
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
