"""What the piles and the open fans say about themselves."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.rules.protocol import HIDDEN
from game.scenes.clover.layout import legend_area, pile_pose, pile_rect
from game.scenes.clover.legend import explain_legend
from game.scenes.clover.painter import CloverPainter
from game.scenes.dialogs.used_cards import UsedCards
from game.scenes.table.display import Display
from game.scenes.table.notes import Note
from game.wire.clover.shown import CloverShown


def explain_table(display: Display[CloverShown], painter: CloverPainter) -> Iterator[Note]:
    shown, layout = display.shown, display.layout
    used = partial(UsedCards, display.deck, shown.covered)
    for pile in reversed(shown.stacking):
        words = _("The cards beneath the cross can be looked through.")
        yield Note(pile_rect(pile_pose(layout, pile)), words, shown.showing[pile], used)
    yield Note(layout.draw_pile, _("The pile. Drawing a card ends your turn."))
    yield from explain_legend(legend_area(layout), shown)
    for seat in range(len(display.names)):
        yield from (Note(pose.rect, card=card) for card, pose in painter.fan(seat) if card != HIDDEN)
