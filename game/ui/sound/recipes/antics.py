"""What the players get up to, and what wanders in."""

from game.ui.sound.instruments import bell, bubble, glass, horn, marimba, swish, voice
from game.ui.sound.synth import Wave, damped, glide, in_turn, layer, noise, shaped, wobble


def dog() -> Wave:
    return in_turn(0.22, _woof(360), _woof(400))


def elephant() -> Wave:
    trumpet = voice(0.85, (300, 520, 590, 610, 600, 570, 500, 380), (1150, 1900), roughness=0.06)
    return shaped(trumpet * wobble(0.85, 27, 0.3), 0, 0.8, 1, 1, 0.9, 0.7, 0.35, 0)


def beer() -> Wave:
    """A cap comes off, and two bottles meet."""
    fizz = damped(noise(0.45, 5200, 0.7))
    return layer((0, 1, bubble(380)), (0.02, 0.4, fizz), (0.3, 0.5, glass(2050)), (0.41, 0.4, glass(2340)))


def call() -> Wave:
    """A counter bell. It starts a race, so it is at its loudest at once."""
    ring = layer((0, 1, bell("E6", 0.5)), (0, 0.7, bell("A6", 0.5)))
    return layer((0, 1, ring), (0.1, 0.6, ring))


def wait() -> Wave:
    """Two toots on a bicycle horn."""
    return in_turn(0.14, horn("A4", 0.11), horn("F4", 0.2))


def look_back() -> Wave:
    """A doorbell, for those who have their eyes shut."""
    return in_turn(0.18, bell("A5", 0.4), bell("F5", 0.7))


def skip() -> Wave:
    """A spring: boing."""
    return damped(glide(0.5, 220, 520, 600, 640, 660, harmonics=(1, 0.25)) * wobble(0.5, 22, 0.6))


def reverse() -> Wave:
    """A run up the bars, and back the way it came."""
    run = in_turn(0.052, *(marimba(note, 0.2) for note in ("D5", "G5", "A5", "D6", "A5", "G5", "D5")))
    return layer((0, 1, run), (0, 0.5, swish(0.4, 1200)))


def lucky() -> Wave:
    notes = ("C6", "D6", "E6", "G6", "A6", "C7", "G6", "E7")
    return layer(*((0.06 * index, 0.88**index, bell(note, 0.7)) for index, note in enumerate(notes)))


def fanfare() -> Wave:
    tune = [(0, "G4", 0.13), (0.14, "C5", 0.13), (0.28, "E5", 0.13), (0.42, "G5", 0.28), (0.7, "E5", 0.13)]
    chord = [(0.84, gain, horn(note, 1.1)) for note, gain in (("C4", 0.4), ("C5", 0.4), ("E5", 0.4), ("G5", 0.8))]
    sparkle = in_turn(0.08, bell("C6"), bell("E6"), bell("G6"), bell("C7", 1.1))
    return layer(*((start, 1, horn(note, seconds)) for start, note, seconds in tune), *chord, (0.84, 0.3, sparkle))


def _woof(pitch: float) -> Wave:
    throat = voice(0.16, (pitch * 0.8, pitch * 1.25, pitch, pitch * 0.75, pitch * 0.55), (560, 1200), roughness=0.22)
    return shaped(layer((0, 1, throat), (0, 0.5, noise(0.16, 950))), 0, 1, 0.9, 0.6, 0.3, 0.1, 0)
