"""Garden birds. Each phrase is made up afresh, so there is no loop to notice."""

import random

from game.ui.sound.synth import Wave, glide, in_turn, layer, shaped


def phrase() -> Wave:
    """One bird's phrase, with a faint echo from the hedge."""
    song = random.choice((_blackbird, _blackbird, _great_tit, _chaffinch, _sparrow))()
    return layer((0, 1, song), (0.09, 0.16, song), (0.21, 0.06, song))


def _blackbird() -> Wave:
    """A few fluting notes that wander, and a thin twitter to finish."""
    notes = [_wandering_note(random.uniform(1500, 2500)) for _ in range(random.randint(3, 6))]
    twitter = in_turn(0.06, *(_chirp(0.045, random.uniform(3400, 4600), 3600) for _ in range(random.randint(2, 5))))
    return layer((0, 1, in_turn(0.19, *notes)), (0.19 * len(notes), 0.35, twitter))


def _great_tit() -> Wave:
    pitch = random.uniform(3500, 4100)
    pair = in_turn(0.13, _chirp(0.08, pitch, pitch * 1.04), _chirp(0.12, pitch * 0.78, pitch * 0.75))
    return in_turn(random.uniform(0.32, 0.38), *[pair] * random.randint(2, 4))


def _chaffinch() -> Wave:
    """A falling trill that grows louder, and a flourish."""
    top, count = random.uniform(3800, 4400), random.randint(8, 13)
    trill = in_turn(0.075, *(_chirp(0.05, top - 90 * step, top - 90 * step - 800) for step in range(count)))
    return layer((0, 1, shaped(trill, 0.3, 1)), (0.075 * count, 0.9, _chirp(0.18, 2600, 4000, 3200, 2300)))


def _sparrow() -> Wave:
    pitches = [random.uniform(2800, 3300) for _ in range(random.randint(2, 4))]
    return in_turn(random.uniform(0.22, 0.4), *(_chirp(0.09, pitch, pitch * 1.35, pitch * 0.9) for pitch in pitches))


def _wandering_note(pitch: float) -> Wave:
    return _chirp(random.uniform(0.1, 0.18), *(pitch * random.uniform(0.88, 1.14) for _ in range(4)))


def _chirp(seconds: float, *pitches: float) -> Wave:
    return shaped(glide(seconds, *pitches, harmonics=(1, 0.04)), 0, 0.8, 1, 0.6, 0)
