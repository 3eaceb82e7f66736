"""What SDL can do and pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame
from pygame import Rect


@cache
def library() -> ctypes.CDLL:
    """Except on Windows, pygame's modules hand on SDL's symbols. Raises `OSError` where they do not."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


def present(window: pygame.Window, rects: Sequence[Rect]) -> None:
    """Shows parts of the window's surface, or all of it where that cannot be done."""
    with suppress(OSError, AttributeError):
        sdl = library()
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        numbers = (ctypes.c_int * (4 * len(rects)))(*(number for rect in rects for number in rect))
        if sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(rects)) == 0:
            return
    window.flip()
