"""Plays the scores, half a second at a time, so that no tune is ever held in memory whole."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

import numpy as np

from game.ui.sound.device import FULL_SCALE, RATE
from game.ui.sound.instruments import struck
from game.ui.sound.music import Music, Tune
from game.ui.sound.scores import SCORES, Score, Tone, Voice
from game.ui.sound.studio import Stereo
from game.ui.sound.synth import Wave, curve, glide, levelled, oscillate, shaped, wobble

BLOCK = RATE // 2
_BLOCKS_TO_FADE = 4
_FADE_OUT = RATE // 50


def _flute(pitch: float) -> Wave:
    tone = oscillate(pitch * wobble(0.8, 5, 0.003), (1, 0.18, 0.07))
    return shaped(tone, 0, 1, 0.9, 0.8, 0.7, 0.55, 0.4, 0.27, 0.16, 0.08, 0.03, 0)


def _bass(pitch: float) -> Wave:
    """Held, since a low note that dies quickly is more thump than pitch."""
    tone = glide(1.3, pitch, harmonics=(1, 0.55, 0.2))
    return shaped(tone, 0, *(1 - step / 20 for step in range(21)))


_VOICES: dict[Voice, tuple[Callable[[float], Wave], float]] = {
    Voice.FLUTE: (_flute, 0.036),
    Voice.MARIMBA: (lambda pitch: struck(pitch, 0.9, [(1, 1), (2, 0.08), (4, 0.06)]), 0.058),
    Voice.HARP: (lambda pitch: struck(pitch, 1.5, [(1, 1), (2, 0.4), (3, 0.15)]), 0.028),
    Voice.BASS: (_bass, 0.026),
    Voice.CHIME: (lambda pitch: struck(pitch, 0.55, [(1, 1), (2, 0.08)]), 0.024),
}
"""How each makes a note, and its peak."""


def sound_of(voice: Voice, key: int) -> Wave:
    make, peak = _VOICES[voice]
    wave = levelled(make(440 * 2 ** ((key - 69) / 12)), peak)
    wave[-_FADE_OUT:] *= curve((1, 0), _FADE_OUT)
    return wave


class _Fader:
    def __init__(self) -> None:
        self.position = 0

    def apply(self, wave: Wave, up: bool) -> Wave:
        before, self.position = self.position, max(0, min(_BLOCKS_TO_FADE, self.position + (1 if up else -1)))
        if before == self.position:
            return wave * np.float32(up)
        return shaped(wave, before / _BLOCKS_TO_FADE, self.position / _BLOCKS_TO_FADE)


class _Performance:
    """A score, round and round. Its last notes ring on into its first."""

    def __init__(self, score: Score) -> None:
        self.fader, self._lift = _Fader(), _Fader()
        self._sound_of = cache(sound_of)
        self._coming = _for_ever(score)
        self._next = next(self._coming)
        self._ringing: list[tuple[int, Tone]] = []
        self._now = 0

    def play(self, lifted: bool) -> Wave:
        while self._next[0] < self._now + BLOCK:
            if self._next[1].voice is not Voice.CHIME or lifted or self._lift.position:
                self._ringing.append(self._next)
            self._next = next(self._coming)
        plain, lift = np.zeros((2, BLOCK), dtype=np.float32)
        ringing, self._ringing = self._ringing, []
        for start, note in ringing:
            wave, first = self._sound_of(note.voice, note.key), max(0, start - self._now)
            heard = wave[max(0, self._now - start) : self._now + BLOCK - start]
            (lift if note.voice is Voice.CHIME else plain)[first : first + len(heard)] += note.strength * heard
            if start + len(wave) > self._now + BLOCK:
                self._ringing.append((start, note))
        self._now += BLOCK
        both: Wave = plain + self._lift.apply(lift, lifted)
        return both


def _for_ever(score: Score) -> Iterator[tuple[int, Tone]]:
    """Each note, with the sample at which it starts."""
    seconds = score.seconds
    return ((round((lap * seconds + note.start) * RATE), note) for lap in count() for note in score.notes())


class Band:
    def __init__(self) -> None:
        self._playing: dict[Tune, _Performance] = {}

    def play(self, wanted: Music | None) -> Stereo | None:
        """The next block, in which what is wanted fades in and all else out. None once all is silent."""
        if wanted and wanted.tune not in self._playing:
            self._playing[wanted.tune] = _Performance(SCORES[wanted.tune])
        if not self._playing:
            return None
        mix = np.zeros(BLOCK, dtype=np.float32)
        for tune, performance in tuple(self._playing.items()):
            stays = wanted is not None and wanted.tune is tune
            mix += performance.fader.apply(performance.play(wanted == Music(tune, lifted=True)), stays)
            if not performance.fader.position:
                del self._playing[tune]
        samples = (mix * FULL_SCALE).astype(np.int16)
        return np.column_stack((samples, samples))
