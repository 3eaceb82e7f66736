"""The Clover table: the cross in the middle, the players round it, and the hand below."""

import math
from dataclasses import replace

from pygame import FRect

from game.art.cards import Pose
from game.points import Point
from game.rules.clover.cards import Pile
from game.scenes.table.layout import Layout
from game.scenes.table.panels import BADGE_HEIGHT
from game.ui.boxes import box_at, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.clock import clamp

_SEAT_HEIGHT = 150
_FAN_CARD = 58
_LEGEND_HEIGHT = 214


def lay_out_without_a_hand(rect: FRect, seats: int) -> Layout:
    """The desk is one line."""
    layout = lay_out(rect, seats, 84)
    hints, rest = cut_right(layout.desk.inflate(-24, -24), 190, 10)
    offers, prompt = cut_right(rest, 320, 10)
    hand = FRect(layout.desk.midbottom, (0, 0))
    return replace(layout, prompt=prompt, offers=offers.inflate(0, -12), hints=hints.inflate(0, -38), hand=hand)


def lay_out(rect: FRect, seats: int, desk_height: float | None = None) -> Layout:
    spare = rect.w - 1280
    side, main = cut_left(rect.inflate(-20, -20), clamp(222 + spare * 0.2, 222, 340), 14)
    toolbar, column = cut_bottom(side, 44, 10)
    desk, board = cut_bottom(main, desk_height or 208 + (rect.h - 720) * 0.3, 12)
    controls, hand = cut_left(desk.inflate(-24, -20), 330 + spare * 0.1, 20)
    prompt, below = cut_top(controls, 104, 12)
    offers, below = cut_top(below, 44, 6)
    west, east = cut_left(board, 244 + spare * 0.12)[0], cut_right(board, 244 + spare * 0.12)[0]
    # Clockwise: up the western side, and down the eastern.
    panels = [*reversed(_column(west, math.ceil(seats / 2))), *_column(east, seats // 2)]
    return Layout(
        board=board,
        seats=panels,
        toolbar=toolbar,
        log=cut_top(column, _LEGEND_HEIGHT, 12)[1],
        close_up=column,
        desk=desk,
        prompt=prompt,
        offers=offers,
        hand=hand.inflate(0, -14).move(0, 5),
        hints=cut_top(below, 22)[0],
        draw_pile=FRect(west.right + 12, board.bottom - 112, 62, 87),
    )


def _column(rect: FRect, count: int) -> list[FRect]:
    return [box_at(cell.center, cell.w, min(cell.h, _SEAT_HEIGHT)) for cell in rows(rect, count, 12)]


def legend_area(layout: Layout) -> FRect:
    return cut_top(layout.close_up, _LEGEND_HEIGHT)[0]


def fan_area(panel: FRect) -> FRect:
    return FRect(panel.x + 12, panel.y + BADGE_HEIGHT, panel.w - 24, panel.h - BADGE_HEIGHT - 8)


def seat_pose(panel: FRect) -> Pose:
    return Pose(fan_area(panel).center, _FAN_CARD)


def fan_poses(panel: FRect, count: int) -> list[Pose]:
    area = fan_area(panel)
    pitch = min(_FAN_CARD * 0.9, (area.w - _FAN_CARD) / max(1, count - 1))
    return [Pose((area.centerx + (index - (count - 1) / 2) * pitch, area.centery), _FAN_CARD) for index in range(count)]


def ring_radius(layout: Layout) -> float:
    return min(layout.board.h / 2 - 2, 300)


def pile_pose(layout: Layout, pile: Pile) -> Pose:
    """Its clover lies towards the middle, and its field sticks out. Only the corners of the piles overlap."""
    width = ring_radius(layout) * 0.47
    return Pose(beyond_centre(layout, pile * 90, width * 1.04), width, (pile * 90 + 360) % 360 - 180)


def pile_rect(pose: Pose) -> FRect:
    rect = pose.rect
    return box_at(pose.centre, rect.h, rect.w) if math.remainder(pose.angle, 180) else rect


def mark_spot(layout: Layout, pile: Pile) -> Point:
    """Just beyond a pile."""
    return beyond_centre(layout, pile * 90, ring_radius(layout) * 0.91)


def beyond_centre(layout: Layout, degrees: float, distance: float) -> Point:
    x, y = layout.board.center
    return x + distance * math.sin(math.radians(degrees)), y - distance * math.cos(math.radians(degrees))
