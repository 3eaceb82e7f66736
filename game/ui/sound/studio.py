"""Turns recipes into recordings that the mixer can play."""

import random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from pygame.mixer import Sound

from game.ui.sound.bus import Recording
from game.ui.sound.cues import Cue
from game.ui.sound.device import FULL_SCALE, RATE
from game.ui.sound.recipes import RECIPES, birds
from game.ui.sound.synth import Wave, at_speed, curve, levelled

Stereo: TypeAlias = NDArray[np.int16]

# Short sounds come thick and fast, and need the variety. Long ones are tunes, which must stay in key.
_SHORT = RATE * 0.3
_SHORT_SPEEDS = (1.0, 0.95, 0.975, 1.025, 1.05)
_LONG_SPEEDS = (1.0, 1.012)
_BIRD_PEAKS = (0.02, 0.06)
_FADE_OUT = RATE // 200


def takes(cue: Cue) -> list[Stereo]:
    """Two or more performances of a cue, a little apart in pitch and strength."""
    make, peak = RECIPES[cue]
    speeds = _SHORT_SPEEDS if len(make()) < _SHORT else _LONG_SPEEDS
    return [_master(at_speed(make(), speed), peak * random.uniform(0.88, 1)) for speed in speeds]


def birdsong() -> Stereo:
    """A new phrase, from near or far and from anywhere in the garden."""
    return _master(birds.phrase(), random.uniform(*_BIRD_PEAKS), pan=random.uniform(-0.8, 0.8))


def recording(samples: Stereo) -> Recording:
    return Recording(Sound(buffer=samples.tobytes()), peak=int(np.abs(samples).max()) / FULL_SCALE)


def _master(wave: Wave, peak: float, pan: float = 0.0) -> Stereo:
    """Set the level and the place, from -1 (left) to 1 (right), and end without a click."""
    wave = levelled(wave, peak * FULL_SCALE)
    wave[-_FADE_OUT:] *= curve((1, 0), _FADE_OUT)
    return np.column_stack((wave * min(1, 1 - pan), wave * min(1, 1 + pan))).astype(np.int16)
