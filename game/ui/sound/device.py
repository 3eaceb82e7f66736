"""Opening the sound device, and the one sample format that it is fed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

RATE = 44_100
FULL_SCALE = 32_767
_STDERR = 2


def open_device() -> bool:
    """Open the mixer for 16-bit stereo at `RATE`; false if there is nothing to play on."""
    try:
        if sys.platform == "win32" and not _has_an_output():
            return False
        # A mixer that `pygame.init` has opened may have another format.
        pygame.mixer.quit()
        with _alsa_hushed():
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _has_an_output() -> bool:
    """Windows would try for eight seconds to open one that is not there, and freeze the window meanwhile."""
    from pygame._sdl2 import audio, sdl2

    pygame.mixer.quit()
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return False
    finally:
        pygame.mixer.quit()


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """With no sound card ALSA prints a page of errors, though the game plays on happily."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    original = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)
