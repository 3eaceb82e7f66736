import pygame
import pytest

from game.art.portraits import portrait
from game.cast import Mood, cast
from game.scenes.table.banter import Expression
from tests.positions import croquet
from tools.puppet.devices import Keyboard, Mouse


def press(device, *keys):
    for key in keys:
        device.press(key)


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_a_newcomer_meets_gentle_rivals(rig, mouse, game):
    press(mouse, f"play-{game}", "start")
    assert rig.match.header.temperaments == (None, "gentle", "gentle", "gentle")
    assert rig.display.seating.portraits == ("fox", "mette", "oskar", "freja")


@pytest.mark.parametrize("device", [Mouse, Keyboard])
def test_the_chosen_rivals_and_portrait_are_there_after_a_restart(open_window, device):
    rig = open_window(draws=False)
    press(device(rig), "play-clover", "portrait-0", "rabbit", "rival-1", "holger", "rival-2", "freja", "start")
    rig.wait(1)
    rig.close()
    rig = open_window(draws=False)
    Mouse(rig).press("continue")
    assert rig.display.names[1:] == ("Holger", "Freja", "Oskar")
    assert rig.display.portraits == ("rabbit", "holger", "freja", "oskar")
    assert rig.match.header.temperaments == (None, "vengeful", "gentle", "gentle")


@pytest.mark.parametrize("chatty", [True, False])
def test_a_rival_gloats_over_a_hoop_once_and_only_aloud_if_it_may(rig, chatty):
    rig.app.change(chatty_rivals=chatty)
    rig.sit_down(croquet([(1, 20), (8, 20)], [["tap"], ["nice-shot", "tap"]], turn=2).record)
    banter = rig.display.banter
    rig.until(lambda: banter.face(1) != Expression())
    assert rig.display.shown.balls[1].progress == 1
    assert banter.face(1)[:2] == (Mood.GLOATING, "Oh, did I do that?" if chatty else "")
    rig.wait(3)
    assert not banter.face(1).line


def test_no_two_portraits_or_moods_look_alike(rig):
    pictures = [pygame.image.tobytes(portrait(name, 32, mood), "RGBA") for name in cast().portraits for mood in Mood]
    assert len(set(pictures)) == len(pictures) == 64
