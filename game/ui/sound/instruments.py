"""Things to strike, blow and shout with."""

import math
from collections.abc import Sequence

from game.ui.sound.synth import Wave, curve, damped, glide, layer, levelled, noise, oscillate, shaped, wobble

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch_of(note: str) -> float:
    """The pitch of a natural note such as "C5"."""
    letter, octave = note[0], int(note[1:])
    return 440 * math.pow(2, octave - 4 + _SEMITONES_FROM_A[letter] / 12)


def struck(pitch: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Wave:
    """A ringing body, whose modes are (ratio to the pitch, strength). The higher ones die sooner."""
    return layer(*((0, strength, damped(glide(seconds / ratio**0.7, pitch * ratio))) for ratio, strength in modes))


def marimba(note: str, seconds: float = 0.35) -> Wave:
    return struck(pitch_of(note), seconds, [(1, 1), (2, 0.08), (3.93, 0.22), (9.2, 0.03)])


def bell(note: str, seconds: float = 0.8) -> Wave:
    return struck(pitch_of(note), seconds, [(1, 1), (1.003, 0.3), (2, 0.3), (2.76, 0.12), (4.07, 0.05)])


def glass(pitch: float) -> Wave:
    return struck(pitch, 0.3, [(1, 1), (1.47, 0.5), (2.32, 0.25), (2.9, 0.1)])


def knock(pitch: float, seconds: float) -> Wave:
    """Wood: a few modes out of tune with each other, under the click of the contact."""
    body = struck(pitch, seconds, [(1, 1), (1.58, 0.55), (2.41, 0.35), (3.7, 0.15)])
    return layer((0, 1, body), (0, 0.9, damped(noise(seconds / 4, pitch * 2.5))))


def thud(pitch: float, seconds: float) -> Wave:
    # The overtones let small loudspeakers, which cannot play the pitch itself, suggest it.
    return damped(glide(seconds, pitch * 1.5, pitch, pitch * 0.85, pitch * 0.8, harmonics=(1, 0.4, 0.15)))


def swish(seconds: float, centre: float) -> Wave:
    return shaped(noise(seconds, centre), 0, 0.35, 1, 0.5, 0.15, 0)


def bubble(pitch: float) -> Wave:
    return damped(glide(0.09, pitch, pitch * 1.9))


def horn(note: str, seconds: float) -> Wave:
    """Mellow brass, whose bright overtones fade before the rest."""
    pitches = pitch_of(note) * wobble(seconds, 5.5, 0.004)
    body = shaped(oscillate(pitches, (1, 0.5, 0.2)), 0, 1, 0.9, 0.85, 0.8, 0.75, 0.7, 0.6, 0.5, 0.35, 0.15, 0)
    edge = shaped(oscillate(pitches, (0, 0.2, 0.3, 0.22, 0.12, 0.06)), 0, 1, 0.6, 0.4, 0.2, 0.1, 0, 0)
    return body + edge


def voice(seconds: float, pitches: Sequence[float], formants: Sequence[float], roughness: float) -> Wave:
    """A throat: the harmonics near its formants are strong, and noise shakes its pitch."""
    middle = sum(pitches) / len(pitches)
    harmonics = [
        sum(1 / (1 + ((number * middle - formant) / 220) ** 2) for formant in formants) / math.sqrt(number)
        for number in range(1, 13)
    ]
    rasp = noise(seconds, 90)
    return levelled(oscillate(curve(pitches, len(rasp)) * (1 + roughness * rasp), harmonics), 1)
