"""The Croquet table: the garden at full height, the players to its left and the cards to its right."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.art.cards import Pose, pose_in
from game.scenes.table.layout import Layout
from game.scenes.table.panels import BADGE_HEIGHT
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, grid, rows
from game.ui.clock import clamp
from game.wire.croquet.shown import Lying

_PILE_WIDTH = 72
_PLAYED_WIDTH = 84
_NARROW_DESK = 276


def lay_out(rect: FRect, seats: int) -> Layout:
    spare = rect.w - 1280
    inner = rect.inflate(-20, -20)
    side, rest = cut_left(inner, clamp(234 + spare * 0.15, 234, 320), 4)
    desk, board = cut_right(rest, clamp(468 + spare * 0.1, 468, 540), 4)
    toolbar, column = cut_bottom(side, 44, 10)
    badges, log = cut_top(column, seats * (BADGE_HEIGHT + 9) - 9, 12)
    strip, below = cut_top(desk.inflate(-24, -20), 132, 8)
    prompt, below = cut_top(below, 72, 10)
    hints, below = cut_bottom(below, 22, 6)
    offers, hand = cut_top(below, 42, 18)
    return Layout(
        board=FRect(board.x, rect.y, board.w, rect.h),
        seats=rows(badges, seats, 9),
        toolbar=toolbar,
        log=log,
        close_up=column,
        desk=desk,
        prompt=prompt,
        offers=offers,
        hand=hand,
        hints=hints,
        draw_pile=FRect(strip.x + 6, strip.y + 6, _PILE_WIDTH, _PILE_WIDTH * 1.4),
    )


def lay_out_without_a_hand(rect: FRect, seats: int) -> Layout:
    """The desk is a narrow column: the piles, the cards that are played, and the prompt."""
    usual = lay_out(rect, seats)
    desk = cut_right(usual.desk, _NARROW_DESK)[0]
    hints, above = cut_bottom(desk.inflate(-24, -20), 22, 8)
    offers, above = cut_bottom(above, 48, 14)
    return replace(
        usual,
        board=FRect(usual.board.topleft, (desk.x - 4 - usual.board.x, usual.board.h)),
        desk=desk,
        prompt=cut_bottom(above, 168)[0],
        offers=offers,
        hand=FRect(desk.midbottom, (0, 0)),
        hints=hints,
        draw_pile=usual.draw_pile.move_to(right=desk.centerx - 7),
    )


def seat_pose(panel: FRect) -> Pose:
    return Pose((panel.right - 44, panel.centery), 34)


def discards_pose(layout: Layout) -> Pose:
    return pose_in(layout.draw_pile.move(_PILE_WIDTH + 14, 0))


def played_area(layout: Layout) -> FRect:
    if not layout.hand:
        top = layout.draw_pile.bottom + 34
        return FRect(layout.prompt.x, top, layout.prompt.w, layout.prompt.y - 10 - top)
    left = discards_pose(layout).rect.right + 14
    top = layout.desk.y + 10
    return FRect(left, top, layout.prompt.right - left, layout.prompt.y - 8 - top)


def played_poses(layout: Layout, played: Sequence[Lying]) -> list[Pose]:
    """Upright and side by side: in as many rows as makes them largest."""
    area, count = played_area(layout).inflate(-8, -8), max(1, len(played))
    grids = (grid(area, math.ceil(count / down), down, 4) for down in (1, 2, 3))
    cells = max(grids, key=lambda cells: pose_in(cells[0]).width)
    width = min(_PLAYED_WIDTH if layout.hand else area.w, pose_in(cells[0]).width)
    squeeze = (width + 4) / (cells[0].w + 4) if layout.hand else 1
    return [Pose((area.x + (cell.centerx - area.x) * squeeze, cell.centery), width) for cell in cells[: len(played)]]
