"""What the piles, the cards played and the marks on the lawn say about themselves."""

from collections.abc import Iterator
from functools import partial

from game.i18n import _
from game.rules.croquet.compass import Field
from game.scenes.croquet import face_up, open_hands
from game.scenes.croquet.board import Board
from game.scenes.croquet.layout import discards_pose, played_poses
from game.scenes.croquet.signs import bearing_place, compass_place
from game.scenes.dialogs.used_cards import UsedCards
from game.scenes.table.display import Display
from game.scenes.table.notes import Note
from game.ui.boxes import box_at
from game.wire.croquet.shown import CroquetShown


def explain_table(display: Display[CroquetShown], board: Board) -> Iterator[Note]:
    shown, layout = display.shown, display.layout
    used = partial(UsedCards, display.deck, shown.discards)
    yield Note(discards_pose(layout).rect, _("The used cards. They can be looked through."), opens=used)
    yield Note(layout.draw_pile, _("The pile. After your turn you draw up to six cards."))
    for lying, pose in zip(shown.played, played_poses(layout, shown.played), strict=True):
        words = _("Played by {name}, and cancelled.") if lying.cancelled else _("Played by {name}.")
        yield Note(pose.rect, words.format(name=display.names[lying.seat]), lying.card)
    yield from open_hands.notes(display)
    yield from face_up.notes(display)
    yield Note(compass_place(board), _("The compass. Cards name directions by it, and north is up."))
    if (bearing := bearing_place(board, shown)) and not board.camera.rect.inflate(-18, -18).contains(bearing):
        yield Note(bearing, _("The next target lies this way."))
    for field, words in _on_the_lawn(display, board):
        if layout.board.collidepoint(board.at(field)):
            yield Note(box_at(board.at(field), max(22, board.camera.unit * 1.2)), words)


def _on_the_lawn(display: Display[CroquetShown], board: Board) -> Iterator[tuple[Field, str]]:
    for seat, ball in enumerate(display.shown.balls):
        if ball:
            yield board.spot_of(seat), _("{name}’s ball").format(name=display.names[seat])
    for number, hoop in enumerate(board.garden.hoops, 1):
        words = _("Hoop {number}. Run it the way that its arrow points. The next target glows.")
        yield hoop.at, words.format(number=number)
    for peg in (board.garden.start, board.garden.goal):
        yield peg, _("A peg. It counts when you hit it while it glows.")
