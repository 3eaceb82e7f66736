"""Surprise me, in the garden picker."""

from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.dialogs.sheet import Dialog
from game.storage.folders import gardens_folder


def press(gadget, *keys):
    for key in keys:
        gadget.press(key)


def test_only_the_garden_that_is_kept_is_written_and_the_match_is_played_there(rig, device, home):
    press(gadget := device(rig), "play-croquet", "garden", "surprise", "another")
    liked = rig.top.draft
    gadget.press("another")
    assert rig.top.draft != liked
    press(gadget, "previous", "take", "start")
    garden = rig.match.header.garden
    assert (garden["title"], garden["start"]) == (liked.title, list(liked.start))
    assert len(list(gardens_folder(home).glob("*.tmx"))) == 1


def test_looking_leaves_nothing_behind(rig, mouse, home):
    press(mouse, "play-croquet", "garden", "surprise", "another", "close")
    assert isinstance(rig.top, GardenPicker)
    assert not list(gardens_folder(home).glob("*"))


def test_a_garden_that_cannot_be_written_stays_on_offer(rig, mouse, home):
    gardens_folder(home).write_text("not a folder")
    press(mouse, "play-croquet", "garden", "surprise")
    offer = rig.top
    mouse.press("take")
    assert isinstance(rig.top, Dialog)
    mouse.press("ok")
    assert rig.top is offer
