"""The game's one way to make a sound."""

import atexit
import random
import threading
import time
from collections import deque
from contextlib import suppress

import pygame

from game.ui.clock import clamp
from game.ui.sound.bus import Bus, Recording
from game.ui.sound.cues import Cue
from game.ui.sound.device import open_device
from game.ui.sound.music import Music

_EFFECT_CHANNELS = range(12)
_BIRD_CHANNELS = range(12, 14)
_MUSIC_CHANNEL = 14
# The ceilings add up to full scale at most.
_EFFECT_CEILING = 0.77
_BIRD_CEILING = 0.08
MUSIC_CEILING = 0.15
_SECONDS_BETWEEN_ROUNDS = 0.2
"""Well under one of the band's blocks, so that the next is always queued in time."""
_SECONDS_BETWEEN_BIRDS = (1.5, 9.0)


class Speaker:
    """Silent until started, after it is closed, and where there is no sound device."""

    def __init__(self) -> None:
        self.music: Music | None = None
        """What the band is to play. It fades over to it."""
        self._volumes = (1.0, 1.0, 1.0)
        self._takes: dict[Cue, list[Recording]] = {}
        self._buses: tuple[Bus, Bus] | None = None
        self._worker: threading.Thread | None = None
        self._closing = threading.Event()
        self._mixing = threading.Lock()

    @property
    def ready(self) -> bool:
        """Whether every cue can be heard yet."""
        return len(self._takes) == len(Cue)

    def start(self) -> None:
        """Open the device, and synthesise in the background. Each cue is silent until it has been made."""
        if self._worker or not open_device():
            return
        pygame.mixer.set_num_channels(_MUSIC_CHANNEL + 1)
        effects, birds = self._buses = Bus(_EFFECT_CHANNELS, _EFFECT_CEILING), Bus(_BIRD_CHANNELS, _BIRD_CEILING)
        effects.set_volume(self._volumes[0])
        birds.set_volume(self._volumes[1])
        self._closing.clear()
        self._worker = threading.Thread(target=self._work, args=(birds,), name="sound", daemon=True)
        self._worker.start()
        # The worker must be gone before pygame's own exit hook frees the mixer.
        atexit.register(self.close)

    def play(self, cue: Cue) -> None:
        """Play one of the cue's takes, never the same one twice running."""
        takes = self._takes.get(cue)
        if takes and self._buses:
            takes.append(takes.pop(random.randrange(len(takes) - 1)))
            self._buses[0].play(takes[-1])

    def set_volumes(self, effects: float, ambience: float, music: float = 1) -> None:
        """Set the volumes, from 0 to 1, also for what is playing now."""
        self._volumes = clamp(effects, 0, 1), clamp(ambience, 0, 1), clamp(music, 0, 1)
        if self._buses:
            with self._mixing:
                for bus, volume in zip(self._buses, self._volumes[:2], strict=True):
                    bus.set_volume(volume)

    def close(self) -> None:
        if self._worker is None:
            return
        atexit.unregister(self.close)
        self._closing.set()
        self._worker.join()
        self._worker = self._buses = None
        self._takes.clear()
        pygame.mixer.quit()

    def _work(self, birds: Bus) -> None:
        # Raised only if pygame is shut down under us, and then there is nobody left to listen.
        with suppress(pygame.error):
            self._record_cues()
            self._keep_playing(birds)

    def _record_cues(self) -> None:
        from game.ui.sound import studio  # Loads numpy, which the frames should not wait for.

        for cue in Cue:
            if self._closing.is_set():
                return
            self._takes[cue] = [studio.recording(take) for take in studio.takes(cue)]

    def _keep_playing(self, birds: Bus) -> None:
        from game.ui.sound import studio
        from game.ui.sound.band import Band

        band, channel = Band(), pygame.mixer.Channel(_MUSIC_CHANNEL)
        # Kept until they are over, so that none is freed on the device's own thread.
        blocks: deque[pygame.mixer.Sound] = deque(maxlen=3)
        next_bird = time.monotonic() + random.uniform(*_SECONDS_BETWEEN_BIRDS)
        while not self._closing.wait(_SECONDS_BETWEEN_ROUNDS):
            channel.set_volume(volume := self._volumes[2])
            if channel.get_queue() is None and (block := band.play(self.music if volume else None)) is not None:
                blocks.append(pygame.mixer.Sound(buffer=block.tobytes()))
                channel.queue(blocks[-1])
            if self._volumes[1] > 0 and time.monotonic() > next_bird:
                next_bird = time.monotonic() + random.uniform(*_SECONDS_BETWEEN_BIRDS)
                song = studio.recording(studio.birdsong())
                with self._mixing:
                    birds.play(song)
