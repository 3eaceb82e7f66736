"""Where the window opens, and how large."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect

from game.ui.sdl import library

LEAST_WINDOW = (960, 540)
_FIRST_SIZES = [(16 * step, 9 * step) for step in (160, 120, 100, 80, 70)]
_FIRST_SHARE = 0.88
"""Of a display's work area. The rest is for the frame, and for a taskbar that the system does not tell of."""
_TITLE_BAR = 32


def work_areas() -> list[Rect]:
    """Each display without its taskbar, dock or menu bar. The main one comes first."""
    # pygame knows neither these nor where the displays lie.
    with suppress(OSError, AttributeError):
        sdl = library()
        bounds, displays = (ctypes.c_int * 4)(), range(pygame.display.get_num_displays())
        if areas := [Rect(*bounds) for index in displays if sdl.SDL_GetDisplayUsableBounds(index, bounds) == 0]:
            return areas
    return [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def place_among(areas: Sequence[Rect], last: Rect | None) -> Rect:
    """Where the window was last, but wholly on one display and with its title bar in reach."""
    if last is None:
        room = areas[0].scale_by(_FIRST_SHARE)
        size = next((size for size in _FIRST_SIZES if size[0] <= room.w and size[1] <= room.h), LEAST_WINDOW)
        last = Rect((0, 0), size).move_to(center=room.center)
    area = max(areas, key=lambda area: area.clip(last).w * area.clip(last).h)
    room = Rect(area.x, area.y + _TITLE_BAR, area.w, area.h - _TITLE_BAR)
    size = max(LEAST_WINDOW[0], min(last.w, room.w)), max(LEAST_WINDOW[1], min(last.h, room.h))
    place = last.move_to(size=size)
    place = place.clamp(room) if area.colliderect(last) else place.move_to(center=room.center)
    return place.move_to(top=max(place.top, room.top))


def fills_a_display(areas: Sequence[Rect], place: Rect) -> bool:
    """As after the Mac's own fullscreen button, of which SDL tells nothing."""
    return any(place.contains(area.inflate(0, -4 * _TITLE_BAR)) for area in areas)
