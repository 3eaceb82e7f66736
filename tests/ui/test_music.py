"""The tunes as samples: their pitch, level and joins, and what reaches the sound device."""

import sys
import time
from functools import cache

import numpy as np
import pytest

from game.ui.sound import Music, Speaker, Tune
from game.ui.sound.band import BLOCK, Band, sound_of
from game.ui.sound.device import FULL_SCALE, RATE
from game.ui.sound.scores import SCORES, Voice
from game.ui.sound.speaker import MUSIC_CEILING


def heard(band, music, seconds):
    blocks = [band.play(music)[:, 0] for _ in range(round(seconds * RATE / BLOCK))]
    return np.concatenate(blocks).astype(np.float32) / FULL_SCALE


@cache
def opening(tune, lifted=False):
    return heard(Band(), Music(tune, lifted), 12)


def loudness(wave):
    return float(np.sqrt(np.mean(wave**2)))


def keys_in(wave):
    """The energy at each frequency, with its place on a MIDI keyboard."""
    energy, pitches = np.abs(np.fft.rfft(wave, 1 << 19))[1:] ** 2, np.fft.rfftfreq(1 << 19, 1 / RATE)[1:]
    return 69 + 12 * np.log2(pitches / 440), energy


@pytest.mark.parametrize("voice", Voice)
def test_every_voice_is_in_tune_and_starts_and_ends_in_silence(voice):
    played = {note.key for score in SCORES.values() for note in score.notes() if note.voice is voice}
    for key in (min(played), max(played)):
        wave = sound_of(voice, key)
        keys, energy = keys_in(wave)
        assert keys[energy.argmax()] == pytest.approx(key, abs=0.05)
        assert abs(wave[0]) + abs(wave[-1]) < 1e-4


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_keeps_to_its_scale(tune):
    score, (keys, energy) = SCORES[tune], keys_in(opening(tune, True))
    in_scale = np.isin((np.round(keys) - score.tonic) % 12, score.scale)
    assert energy[in_scale].sum() > 0.97 * energy.sum()


@pytest.mark.parametrize("tune", Tune)
def test_every_bar_is_full_and_opens_on_a_note_of_its_chord(tune):
    for strain in SCORES[tune].strains.values():
        for chord, bar in zip(strain.chords, strain.melody.split(), strict=True):
            assert len(bar) == len(SCORES[tune].harp)
            assert bar[0] == "." or ("gab123456789".index(bar[0]) - 2 - int(chord)) % 7 in (0, 2, 4)


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_long_and_quiet_and_comes_round_without_a_seam(tune):
    seconds = SCORES[tune].seconds
    wave = heard(Band(), Music(tune, lifted=True), seconds + 12)
    assert seconds > (180 if tune in (Tune.GARDEN, Tune.PICNIC) else 90)
    assert 0.05 < np.abs(wave).max() < MUSIC_CEILING
    assert np.abs(np.diff(wave, 2)).max() < 0.004, "a click"
    lap = round(seconds * RATE)
    assert loudness(wave[lap - RATE : lap + RATE]) > 0.4 * loudness(wave)
    again, first = wave[lap + 3 * RATE : lap + 10 * RATE], wave[3 * RATE : 10 * RATE]
    assert loudness(again - first) < 0.15 * loudness(first)


@pytest.mark.parametrize("tune", [Tune.GARDEN, Tune.PICNIC])
def test_a_lift_adds_a_higher_part_to_the_same_tune(tune):
    plain = opening(tune)
    added = opening(tune, True) - plain
    assert 0.2 < loudness(added) / loudness(plain) < 0.8
    assert np.average(*keys_in(added)[:1], weights=keys_in(added)[1]) > SCORES[tune].tonic + 7


def test_one_tune_fades_into_the_next_and_then_into_silence():
    band = Band()
    wave = np.concatenate([heard(band, Music(Tune.TITLE), 4), heard(band, Music(Tune.GARDEN), 4)])
    assert np.abs(np.diff(wave, 2)).max() < 0.004
    assert min(loudness(second) for second in wave[2 * RATE :].reshape(-1, RATE)) > 0.004
    assert np.array_equal(wave[6 * RATE :], opening(Tune.GARDEN)[2 * RATE : 4 * RATE])
    heard(band, None, 2)
    assert band.play(None) is None


@pytest.mark.skipif(sys.platform == "win32", reason="SDL locks the file while it writes")
def test_the_device_gets_the_blocks_end_to_end_at_the_volume_for_music(tmp_path, monkeypatch):
    tape = tmp_path / "played.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    speaker = Speaker()
    speaker.set_volumes(0, 0, 0.5)
    speaker.music = Music(Tune.TITLE)
    speaker.start()
    deadline, played = time.monotonic() + 60, np.zeros(0)
    while len(played) < 1.2 * RATE and time.monotonic() < deadline:
        time.sleep(0.2)
        played = np.trim_zeros(np.fromfile(tape, dtype=np.int16)[::2], "f") / FULL_SCALE
    speaker.close()
    wanted = opening(Tune.TITLE)[: round(1.1 * RATE)] / 2
    first = np.flatnonzero(wanted)[0]
    errors = (loudness(played[: len(wanted) - late] - wanted[late:]) for late in range(first, first + 600))
    assert min(errors) < 0.02 * loudness(wanted)
