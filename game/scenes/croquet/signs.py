"""What stands at the edge of the garden's picture: the compass, the way to a target, and the conditions in force."""

import math

from pygame import FRect

from game.i18n import _
from game.rules.croquet.compass import Direction
from game.scenes.croquet.board import Board
from game.scenes.croquet.targets import field_of
from game.ui.boxes import box_at
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CREAM, NIGHT, SUN
from game.ui.text import TAG
from game.wire.croquet.shown import CroquetShown
from game.words.croquet.cards import point


def compass_place(board: Board) -> FRect:
    left, bottom = board.at((0.4, board.garden.size[1] - 1.4))
    return box_at((left - 15, bottom + 15), 40).clamp(board.camera.rect)


def bearing_place(board: Board, shown: CroquetShown) -> FRect | None:
    """The next target's, or that of the arrow which points to it from the edge."""
    target = None if shown.turn is None else board.target_of(shown.turn)
    room = board.camera.rect.inflate(-16, -16)
    return None if target is None else box_at(board.at(field_of(target)), 40).clamp(room)


def draw_compass(canvas: Canvas, board: Board) -> None:
    """Small enough for the corner of the hedge."""
    x, y = compass_place(board).center
    canvas.disc((x, y), 19, NIGHT)
    canvas.disc((x, y), 18, CREAM, outline=1)
    canvas.icon("arrow", (x, y - 8), 14, SUN)
    canvas.text(point(Direction.N), box_at((x, y + 7), 22, 20), TAG, CREAM, CENTRE)


def draw_bearing(canvas: Canvas, board: Board, shown: CroquetShown) -> None:
    """Points the way to a target that is out of view."""
    turn = shown.turn
    target = None if turn is None else board.target_of(turn)
    if target is None or not board.camera.roams:
        return
    x, y = board.at(field_of(target))
    if not board.camera.rect.collidepoint(x, y) and (place := bearing_place(board, shown)):
        edge = place.center
        canvas.disc(edge, 20, NIGHT)
        canvas.icon("arrow", edge, 24, SUN, round(math.degrees(math.atan2(x - edge[0], edge[1] - y)) / 15) * 15)


def draw_conditions(canvas: Canvas, board: Board, shown: CroquetShown) -> None:
    rect = board.camera.rect
    conditions = [
        *[(_("No interrupting"), "lock")] * shown.concentrated,
        *[(_("Only NW, N or NE"), "arrow")] * shown.getting_hard,
    ]
    for index, (words, icon) in enumerate(conditions):
        board.draw_label(canvas, words, (rect.right if index else rect.x, rect.y + 17), icon, good=False)
