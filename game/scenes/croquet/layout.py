"""The Croquet table: the garden at full height, the players to its left and the cards to its right."""

from collections.abc import Sequence

from pygame import FRect

from game.art.cards import Pose, pose_in
from game.scenes.table.layout import Layout
from game.scenes.table.panels import BADGE_HEIGHT
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.clock import clamp
from game.wire.croquet.shown import Lying

_PILE_WIDTH = 72
_PLAYED_WIDTH = 84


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


def seat_pose(panel: FRect) -> Pose:
    return Pose((panel.right - 44, panel.centery), 34)


def discards_pose(layout: Layout) -> Pose:
    return pose_in(layout.draw_pile.move(_PILE_WIDTH + 14, 0))


def played_area(layout: Layout) -> FRect:
    left = discards_pose(layout).rect.right + 14
    top = layout.desk.y + 10
    return FRect(left, top, layout.prompt.right - left, layout.prompt.y - 8 - top)


def played_poses(layout: Layout, played: Sequence[Lying]) -> list[Pose]:
    """In a row. A shot card points its way, and an answer lies askew on the card that it cancels."""
    area = played_area(layout).inflate(-_PLAYED_WIDTH - 36, 0)
    offsets = [0.0]
    for lying in played[1:]:
        offsets.append(offsets[-1] + (0.45 if lying.is_answer else 1))
    pitch = min(_PLAYED_WIDTH + 16, area.w / max(offsets[-1], 0.1))
    left = area.centerx - pitch * offsets[-1] / 2
    poses = []
    for index, (lying, offset) in enumerate(zip(played, offsets, strict=False)):
        angle = (9 if index % 2 else -9) if lying.is_answer else ((lying.direction or 0) * 45 + 180) % 360 - 180
        poses.append(Pose((left + pitch * offset, area.centery), _PLAYED_WIDTH, angle))
    return poses
