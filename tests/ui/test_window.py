"""The window on other people's desktops."""

import json
import os

import pygame
import pytest
from pygame import Rect

from game.ui.language import system_language
from game.ui.placement import fills_a_display, place_among
from tools.puppet.devices import Mouse
from tools.puppet.rig import dealt

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-2560, -200, 2560, 1440)


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1440, 900), (1920, 1080), (3840, 2160)])
def test_the_first_window_fits_with_its_title_bar_above_a_taskbar(desktop):
    area = Rect(0, 0, desktop[0], desktop[1] - 48)
    place = place_among([area], None)
    assert area.contains(place.union(place.move(0, -31)))
    assert place.w >= area.w * 0.6


@pytest.mark.parametrize(
    ("areas", "last", "now"),
    [
        ([MAIN, LEFT], (-2000, 0, 1600, 900), (-2000, 0, 1600, 900)),
        ([MAIN], (-2000, 0, 1600, 900), (160, 86, 1600, 900)),
        ([MAIN], (1800, -300, 1280, 720), (640, 32, 1280, 720)),
        ([MAIN], (100, 100, 2400, 1300), (0, 32, 1920, 1008)),
        ([MAIN], (100, 100, 1, 1), (100, 100, 960, 540)),
    ],
)
def test_the_window_comes_back_on_a_display_that_is_there(areas, last, now):
    assert place_among(areas, Rect(last)) == now


def test_a_window_that_covers_its_display_is_told_from_a_large_one():
    assert fills_a_display([MAIN], Rect(0, 0, 1920, 1080))
    assert not fills_a_display([MAIN], Rect(0, 32, 1900, 1000))


def test_size_and_place_outlast_a_restart_and_a_spell_of_fullscreen(open_window, home):
    rig = open_window(draws=False, size=None)
    rig.app.window.native.position = (12, 70)
    rig.resize((1000, 600))
    rig.app.change(fullscreen=True)
    rig.frame()
    rig = open_window(draws=False, size=None, fullscreen=False)
    assert (rig.app.window.native.position, rig.app.window.native.size) == ((12, 70), (1000, 600))
    assert json.loads((home / "settings.json").read_text())["format"] == 1


def test_a_maximised_window_comes_back_so_and_keeps_its_own_size(open_window):
    rig = open_window(draws=False, size=None)
    place = rig.app.window.place
    rig.post(pygame.WINDOWMAXIMIZED)
    rig.resize((1010, 700))
    window = open_window(draws=False, size=None).app.window
    assert (window.maximised, window.place) == (True, place)


def test_drawing_lots_outlasts_a_restart(open_window):
    mouse = Mouse(rig := open_window(draws=False))
    mouse.press("play-clover")
    for _ in rig.top.chairs.table.chairs:
        mouse.press("begins")
    mouse.press("start")
    Mouse(rig := open_window(draws=False)).press("play-clover")
    begins = rig.widget("begins")
    assert dict(begins.options)[begins.value] == "Draw lots"


@pytest.mark.parametrize("game", ["clover", "croquet"])
def test_a_window_surface_with_alpha_shows_the_same_picture(open_window, game):
    def pictures(masks):
        rig = open_window(draws=False, speed="instant")
        rig.sit_down(dealt(game, [None, "normal", "normal"]))
        rig.finish_preparing()
        surface = pygame.Surface(rig.stage.size, pygame.SRCALPHA if masks[3] else 0, 32, masks)
        for step in (rig.frame, rig.top.pause):
            step()
            rig.stage.draw(surface)
            rig.wait(0.1)  # Halfway through the fade.
            rig.stage.draw(surface)
            yield pygame.surfarray.array3d(surface).astype(int)

    plain, with_alpha = (list(pictures((0xFF0000, 0xFF00, 0xFF, alpha))) for alpha in (0, 0xFF000000))
    for one, other in zip(plain, with_alpha, strict=True):
        assert abs(one - other).max() <= 8


def test_windows_is_asked_not_to_stretch_the_picture(rig):
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


def test_the_screensaver_waits_only_for_somebody_with_a_pad(rig, pad):
    rig.frame()
    assert pygame.display.get_allow_screensaver()
    pad.tap("dpdown")
    assert not pygame.display.get_allow_screensaver()
    rig.stage.clock.ticks += 301 * 60
    rig.frame()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("preferred", "spoken"), [("da en", "da"), ("en da", "en"), ("fo da", "da"), ("", "en")])
def test_the_language_is_the_one_that_the_system_prefers(monkeypatch, preferred, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    locales = [{"language": language, "country": "DK"} for language in preferred.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_language() == spoken
