"""Keys on other layouts and other systems."""

import pygame
import pytest

from game.ui.gestures import Verb


def strike(rig, printed, place, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        rig.post(kind, key=ord(printed), scancode=getattr(pygame, f"KSCAN_{place}"), mod=mod)
    rig.frame()


@pytest.mark.parametrize(
    ("layout", "printed", "place", "verb"),
    [
        ("Russian", "й", "Q", Verb.PREVIOUS),
        ("Russian", "ш", "I", Verb.READ),
        ("Greek", ";", "Q", Verb.PREVIOUS),
        ("Greek", "π", "P", Verb.PAUSE),
        ("French", ")", "MINUS", Verb.ZOOM_OUT),
        ("French", "-", "6", Verb.SHOUT),
        ("French", "q", "A", Verb.PREVIOUS),
        ("French", "a", "Q", Verb.UNBOUND),
        ("Swiss", "^", "EQUALS", Verb.ZOOM_IN),
        ("Turkish", "*", "MINUS", Verb.ZOOM_IN),
        ("Turkish", "-", "EQUALS", Verb.ZOOM_OUT),
        ("Danish", "+", "MINUS", Verb.ZOOM_IN),
    ],
)
def test_every_layout_reaches_its_keys(rig, actions, layout, printed, place, verb):
    strike(rig, printed, place)
    assert [action.verb for action in actions] == [verb]


def test_undo_on_a_russian_keyboard(rig, actions):
    strike(rig, "я", "Z", pygame.KMOD_LCTRL)
    assert [action.verb for action in actions] == [Verb.UNDO]


def test_a_key_that_was_bound_by_its_own_letter_keeps_its_use(rig, actions):
    rig.app.change(keys={"hint": "й"})
    strike(rig, "й", "Q")
    assert [action.verb for action in actions] == [Verb.HINT]


def test_alt_and_enter_is_fullscreen_and_presses_nothing(rig, keys):
    title = rig.top
    keys.tap("return", pygame.KMOD_LALT)
    assert (rig.app.settings.fullscreen, rig.top) == (True, title)


@pytest.mark.parametrize(("name", "mod"), [("h", pygame.KMOD_LGUI), ("q", pygame.KMOD_LGUI), ("tab", pygame.KMOD_LALT)])
def test_the_systems_shortcuts_are_left_to_it(rig, keys, actions, name, mod):
    keys.key(name, True, mod)
    rig.frame()
    assert actions == []
    assert not rig.stage.input.holds(Verb.FAST)


def test_an_input_method_is_on_only_while_a_name_is_typed(rig, mouse, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    rig.frame()
    mouse.press("play-clover")
    mouse.press("name-0")
    assert switched == ["off", "on"]
    mouse.press("done")
    assert switched == ["off", "on", "off"]
