"""The synthesised sounds, and what reaches the sound device."""

import itertools
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.ui.sound import Cue, Speaker, studio
from game.ui.sound.device import FULL_SCALE, RATE
from game.ui.sound.recipes import RECIPES
from game.ui.sound.studio import Stereo

Takes = dict[Cue, list[Stereo]]


@pytest.fixture(scope="module")
def takes() -> Takes:
    return {cue: studio.takes(cue) for cue in Cue}


@pytest.fixture
def tape(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The file to which SDL writes all that is played."""
    path = tmp_path / "played.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


@pytest.fixture
def speaker(tape: Path) -> Iterator[Speaker]:
    speaker = Speaker()
    yield speaker
    speaker.close()


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def start(speaker: Speaker, effects: float, ambience: float) -> None:
    speaker.set_volumes(effects, ambience)
    speaker.start()
    wait_until(lambda: speaker.ready)


def peak(samples: Stereo) -> float:
    return int(np.abs(samples.astype(np.int32)).max(initial=0)) / FULL_SCALE


def peak_on(tape: Path) -> float:
    return peak(np.fromfile(tape, dtype=np.int16))


def test_every_cue_has_a_recipe_of_its_own() -> None:
    assert len({RECIPES[cue].make for cue in Cue}) == len(Cue)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_audible_and_soft_and_does_not_click(cue: Cue, takes: Takes) -> None:
    for take in takes[cue]:
        assert 0.05 < peak(take) <= 0.5
        assert peak(take[[0, -1]]) < 0.001


@pytest.mark.parametrize("cue", Cue)
def test_the_takes_of_a_cue_differ(cue: Cue, takes: Takes) -> None:
    assert len({take.tobytes() for take in takes[cue]}) == len(takes[cue]) >= 2


def test_all_takes_fit_in_a_few_megabytes(takes: Takes) -> None:
    assert sum(take.nbytes for take in itertools.chain(*takes.values())) < 8_000_000


def test_birds_are_brief_and_quiet_and_never_repeat() -> None:
    songs = [studio.birdsong() for _ in range(30)]
    assert all(len(song) < 3 * RATE and 0.01 < peak(song) < 0.1 for song in songs)
    assert len({song.tobytes() for song in songs}) == len(songs)


def test_a_speaker_costs_nothing_until_it_is_started() -> None:
    script = (
        "import sys, pygame; from game.ui.sound import Cue, Speaker; Speaker().play(Cue.MOVE);"
        "sys.exit('numpy' in sys.modules or bool(pygame.mixer.get_init()))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


def test_no_device_means_silence(speaker: Speaker, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker.start()
    speaker.set_volumes(1, 1)
    speaker.play(Cue.FANFARE)
    assert not speaker.ready
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("outputs", [[], ["Speakers"]])
def test_windows_opens_no_output_that_is_not_there(speaker, monkeypatch, outputs) -> None:
    monkeypatch.setattr("game.ui.sound.device.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda _capture: outputs)
    speaker.start()
    assert bool(pygame.mixer.get_init()) == bool(outputs)


def test_a_pile_up_is_heard_but_does_not_clip(speaker: Speaker, tape: Path) -> None:
    start(speaker, effects=1, ambience=0)
    for _ in range(30):
        speaker.play(Cue.MALLET)
    wait_until(lambda: not pygame.mixer.get_busy())
    speaker.close()
    assert 0.1 < peak_on(tape) < 0.9


def test_a_volume_set_before_the_start_holds(speaker: Speaker, tape: Path) -> None:
    start(speaker, effects=0.2, ambience=0)
    speaker.play(Cue.MALLET)
    wait_until(lambda: not pygame.mixer.get_busy())
    speaker.close()
    assert 0.05 < peak_on(tape) <= 0.1


def test_a_cue_never_sounds_the_same_twice_running(speaker: Speaker) -> None:
    start(speaker, effects=1, ambience=0)
    heard = []
    for _ in range(10):
        pygame.mixer.stop()
        speaker.play(Cue.FANFARE)
        heard.append(pygame.mixer.Channel(0).get_sound())
    assert all(one is not other for one, other in itertools.pairwise(heard))


@pytest.mark.skipif(sys.platform == "win32", reason="SDL locks the file while it writes")
def test_birds_sing_by_themselves(speaker: Speaker, tape: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("game.ui.sound.speaker._SECONDS_BETWEEN_BIRDS", (0.05, 0.1))
    start(speaker, effects=0, ambience=1)
    speaker.play(Cue.MALLET)
    wait_until(lambda: peak_on(tape) > 0.005)
    assert peak_on(tape) < 0.13


def test_closing_during_synthesis_leaves_nothing_behind(speaker: Speaker) -> None:
    before = set(threading.enumerate())
    speaker.start()
    speaker.close()
    speaker.play(Cue.MOVE)
    assert set(threading.enumerate()) <= before
    assert pygame.mixer.get_init() is None
