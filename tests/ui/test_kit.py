"""The loop, the caches and text."""

import pygame

from game.ui import chores
from game.ui.cache import SurfaceCache
from game.ui.fonts import FontFace
from game.ui.text import fit


def test_a_cache_forgets_what_was_used_longest_ago():
    cache = SurfaceCache(25_000)
    for key in "abac":
        cache.get(key, lambda: pygame.Surface((100, 100)))
    assert [key in cache for key in "abc"] == [True, False, True]


def test_a_picture_that_is_kept_anew_takes_no_more_room():
    cache = SurfaceCache(25_000)
    for key in "abbb":
        cache.keep(key, pygame.Surface((100, 100)))
    assert "a" in cache


def test_a_second_is_sixty_ticks_at_any_frame_rate(open_window):
    for frame_rate in (20, 30, 60, 144):
        rig = open_window(draws=False, frame_rate=frame_rate)
        rig.wait(2)
        assert rig.stage.clock.ticks == 120


def test_slow_painting_goes_on_between_the_frames_that_the_screen_can_show(open_window, monkeypatch):
    monkeypatch.setattr(chores, "_SECONDS_A_FRAME", -1)  # One step in each slice, on any machine.
    rig, steps = open_window(draws=False, frame_rate=500), []
    rig.top.work_ahead = lambda: steps.append(1)
    drawn = [rig.app.frame(1 / 500) for _ in range(100)]
    assert len(steps) > 90
    assert 10 <= sum(drawn) <= 14


def test_a_stall_is_not_caught_up_with(rig):
    rig.app.frame(30)
    assert rig.stage.clock.ticks == 6


def test_text_wraps_then_shrinks_then_is_cut_short(rig):
    wrapped, shrunk, cut = (fit("three little words", FontFace.TEXT, 20, 14, 130, height) for height in (60, 20, 10))
    assert (wrapped.lines, wrapped.size) == (("three little", "words"), 20)
    assert (len(shrunk.lines), shrunk.fits, shrunk.size < 20, cut.fits) == (1, True, True, False)


def test_a_long_word_breaks_at_its_soft_hyphen_only_if_it_must(rig):
    lines = [fit("Aflednings\N{SOFT HYPHEN}manøvre", FontFace.TEXT, 20, 20, width, 60).lines for width in (300, 120)]
    assert lines == [("Afledningsmanøvre",), ("Aflednings-", "manøvre")]
