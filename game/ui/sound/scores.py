"""The tunes, written down.

A bar has one sign for each quaver. 1 to 9 are steps of the scale, g, a and b are the three steps below 1, and a
full stop starts no note. A chord is named by the step of its root. In a figure, 1, 3, 5 and 8 count from that root.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.ui.sound.music import Tune

MAJOR = (0, 2, 4, 5, 7, 9, 11)
MINOR = (0, 2, 3, 5, 7, 8, 10)
_STEPS = {sign: step for step, sign in enumerate("gab123456789", start=-3)}
_OCTAVE = 7


class Voice(Enum):
    FLUTE = auto()
    MARIMBA = auto()
    HARP = auto()
    BASS = auto()
    CHIME = auto()
    """Heard only while the music is lifted."""


class Tone(NamedTuple):
    start: float
    """In seconds."""
    voice: Voice
    key: int
    """As on a MIDI keyboard."""
    strength: float


class Strain(NamedTuple):
    chords: str
    melody: str


@dataclass(frozen=True)
class Score:
    tonic: int
    beats_a_minute: int
    strains: Mapping[str, Strain]
    form: str
    """The strains in their order. The flute has a capital, and the marimba a small letter. After ~ the melody rests."""
    harp: str
    bass: str
    scale: tuple[int, ...] = MAJOR
    swing: float = 0
    """How late every other quaver comes, as a share of it."""

    @property
    def seconds(self) -> float:
        bars = sum(len(self.strains[name[-1].upper()].chords) for name in self.form.split())
        return bars * len(self.harp) * self._quaver

    def notes(self) -> Iterator[Tone]:
        """Once through, in order of time."""
        bars = [
            (None if name[0] == "~" else Voice.FLUTE if name.isupper() else Voice.MARIMBA, chord, melody)
            for name in self.form.split()
            for strain in [self.strains[name[-1].upper()]]
            for chord, melody in zip(strain.chords, strain.melody.split(), strict=True)
        ]
        for number, bar in enumerate(bars):
            yield from sorted(self._bar(number, *bar), key=lambda note: note.start)

    @property
    def _quaver(self) -> float:
        return 30 / self.beats_a_minute

    def _bar(self, number: int, lead: Voice | None, chord: str, melody: str) -> Iterator[Tone]:
        # The chords of the upper half of the scale are taken from below, to stay under the melody.
        root = (_STEPS[chord] + 3) % _OCTAVE - 3
        parts = [
            (Voice.HARP, self.harp, root - _OCTAVE),
            (Voice.BASS, self.bass, _STEPS[chord] - 2 * _OCTAVE),
            (Voice.CHIME, "15853585"[: len(self.harp)], root + _OCTAVE),
            *([(lead, melody, 0)] if lead else []),
        ]
        for voice, signs, shift in parts:
            for place, sign in enumerate(signs):
                if sign != ".":
                    octave, step = divmod(_STEPS[sign] + shift, _OCTAVE)
                    start = (number * len(self.harp) + place + self.swing * (place % 2)) * self._quaver
                    strength = 1 if place == 0 else 0.7 if place % 2 else 0.85
                    yield Tone(start, voice, self.tonic + 12 * octave + self.scale[step], strength)


SCORES = {
    Tune.TITLE: Score(
        tonic=69,
        beats_a_minute=108,
        strains={
            "A": Strain("16451651", "3..45. 8...6. 6.5.4. 5...2. 3..45. 8.9.8. 7.5.2. 1....."),
            "B": Strain("41264125", "6..78. 5...3. 4..32. 3...1. 4.6.8. 8.5.3. 2.4.6. 5....."),
        },
        form="A a B A ~B b a ~A",
        harp="..5.8.",
        bass="1.....",
    ),
    Tune.GARDEN: Score(
        tonic=67,
        beats_a_minute=88,
        strains={
            "A": Strain("14156451", "5.3.1.23 4...6... 5..31.3. 2....... 3.1.a.12 4..56.4. 2.5.b.2. 1......."),
            "B": Strain("63412645", "6...8.6. 5...3... 4.568.6. 5....... 4..32.4. 3...1.a. 1.4.6.54 5......."),
            "C": Strain("45362511", "8....6.. 7....5.. 5....3.. 6....... 4....2.. 5...2.b. 1.3.5... ........"),
        },
        form="a B A ~C c ~B b A C ~A",
        harp="1.5.8.5.",
        bass="1.......",
    ),
    Tune.PICNIC: Score(
        tonic=65,
        beats_a_minute=104,
        strains={
            "A": Strain("16251451", "1.35.3.. 6.63.1.. 2.46.4.. 5.2.b... 1.35.8.. 8.64.6.. 5.42.b.. 1...1..."),
            "B": Strain("44162535", "6..6.54. 8...6... 5..5.43. 6...3... 4..4.32. 7...5... 3.5.7.5. 2...5..."),
            "C": Strain("64156255", "3.1..... 4.1..... 5.3...1. 2....... 3.6..... 4.6...4. 2.b.2.4. 5......."),
        },
        form="a B a ~C C A ~B b c ~A",
        harp="..3..58.",
        bass="1...5...",
        swing=0.28,
    ),
    Tune.WON: Score(
        tonic=69,
        beats_a_minute=120,
        strains={
            "A": Strain("14516251", "1.3.5.58 8.6.4.6. 7.5.9.7. 8...5... 6.68.63. 4.46.42. 5.5.6.7. 8......."),
            "B": Strain("41564125", "4.6.8..6 5.8.5.3. 2.5.7..5 6...3... 6.8.6.4. 3.5.8.5. 6.4.2.4. 5......."),
        },
        form="A b a ~B B ~A",
        harp="..58..53",
        bass="1...5...",
    ),
    Tune.LOST: Score(
        tonic=69,
        beats_a_minute=76,
        strains={
            "A": Strain("14736451", "5..43. 4...1. 2..34. 3..... 3..21. 1...a. b...2. 1....."),
            "B": Strain("63416755", "6..53. 5...3. 4..56. 5..... 3.1.a. b.2.4. 5...2. 2....."),
        },
        form="A b a ~B ~A",
        harp="1.5.3.",
        bass="1.....",
        scale=MINOR,
    ),
}
