"""The building blocks of every sound: mono waves, with times in seconds and pitches in hertz."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.device import RATE

Wave: TypeAlias = NDArray[np.float32]

_ATTACK = 0.0015
# After this many time constants a ringing body is 52 dB down.
_DECAYS_TO_SILENCE = 6


def timeline(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def curve(points: Sequence[float], length: int) -> Wave:
    """`length` samples along straight lines through evenly spaced points."""
    return np.interp(np.linspace(0, len(points) - 1, length), range(len(points)), points).astype(np.float32)


def shaped(wave: Wave, *loudness: float) -> Wave:
    """The wave, with its loudness led through evenly spaced points."""
    return wave * curve(loudness, len(wave))


def damped(wave: Wave) -> Wave:
    """The wave as if struck: a quick attack, too soft to click, and a decay to silence at its end."""
    time = timeline(len(wave) / RATE)
    envelope: Wave = np.minimum(time / _ATTACK, 1) * np.exp(-_DECAYS_TO_SILENCE * time / time[-1])
    return wave * envelope


def oscillate(pitches: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """A tone with a pitch for each sample, and a strength for each harmonic."""
    # Summed in double precision, or the pitch of a long note would drift.
    turns = np.cumsum(pitches, dtype=np.float64) / RATE
    phase = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)
    wave = np.zeros_like(phase)
    for number, strength in enumerate(harmonics, start=1):
        wave += strength * np.sin(number * phase)
    return wave


def glide(seconds: float, *pitches: float, harmonics: Sequence[float] = (1,)) -> Wave:
    """A tone that slides through evenly spaced pitches."""
    return oscillate(curve(pitches, round(seconds * RATE)), harmonics)


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a wave."""
    return 1 + np.float32(depth) * glide(seconds, rate)


def noise(seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    """Fresh noise in a band about a pitch, with a peak of 1."""
    length = round(seconds * RATE)
    # The transform is many times quicker for a power of two.
    size = 1 << length.bit_length()
    pitches = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    band = np.exp(-((np.log2(pitches / centre) / octaves) ** 2))
    phases = np.exp(2j * np.pi * np.random.default_rng().random(len(band)))
    return levelled(np.fft.irfft(band * phases)[:length].astype(np.float32), 1)


def levelled(wave: Wave, peak: float) -> Wave:
    return wave * np.float32(peak / np.abs(wave).max())


def layer(*parts: tuple[float, float, Wave]) -> Wave:
    """The sum of waves, each given as (start, gain, wave)."""
    placed = [(round(start * RATE), gain, wave) for start, gain, wave in parts]
    total = np.zeros(max(first + len(wave) for first, _, wave in placed), dtype=np.float32)
    for first, gain, wave in placed:
        total[first : first + len(wave)] += gain * wave
    return total


def in_turn(gap: float, *waves: Wave) -> Wave:
    """The waves, starting `gap` seconds apart."""
    return layer(*((index * gap, 1, wave) for index, wave in enumerate(waves)))


def at_speed(wave: Wave, speed: float) -> Wave:
    """The wave played faster and higher, or slower and lower."""
    positions = np.arange(0, len(wave) - 1, speed)
    return np.asarray(np.interp(positions, np.arange(len(wave)), wave), dtype=np.float32)
