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
        # A mixer that `pygame.init` has opened may have another format.
        pygame.mixer.quit()
        with _alsa_hushed():
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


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
