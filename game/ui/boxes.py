"""Dividing rectangles, for layouts."""

from pygame import FRect

from game.points import Point


def box_at(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = 8, height: float | None = None) -> list[FRect]:
    """From the top: of equal height, and no higher than `height`."""
    fitting = (rect.h - gap * (count - 1)) / max(1, count)
    height = min(fitting, height or fitting)
    return [FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)]


def grid(rect: FRect, across: int, down: int, gap: float = 10) -> list[FRect]:
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """A strip off the top, and the rest."""
    return FRect(rect.x, rect.y, rect.w, height), FRect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_top(rect, rect.h - height - gap, gap)
    return strip, rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    return FRect(rect.x, rect.y, width, rect.h), FRect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_left(rect, rect.w - width - gap, gap)
    return strip, rest
