"""Controllers, as SDL delivers them."""

import math

import pygame
import pytest

from game.ui.gestures import Verb
from game.ui.glyphs import legend
from game.ui.pads import make_of
from tools.puppet.pad import Pad
from tools.puppet.player import People
from tools.puppet.rig import dealt


def test_a_resting_stick_does_nothing(pad, actions):
    pad.lean(0.3, -0.3)
    assert actions == []


def test_a_resting_right_stick_does_not_take_over_the_hints(rig, pad, mouse):
    mouse.move((5, 5))
    for axis in (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY):
        pad.axis(axis, 8689 / 32767)
    rig.wait(0.1)
    assert not rig.stage.input.last.is_pad


def test_a_pad_with_no_mapping_is_told_of_once(rig):
    told = []
    rig.stage.toasts.show = told.append
    stranger = Pad(rig, mapped=False)
    assert told == []
    stranger.tap("a")
    stranger.tap("a")
    assert ["unknown to the game" in notice for notice in told] == [True]


def test_nintendos_labels_are_known_by_the_mapping_whatever_the_name(rig, pad):
    opened = rig.stage.input.pads.plugged[pad.number].controller
    usual = opened.get_mapping()
    opened.set_mapping(usual | {"hint": "!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"})
    try:
        labelled = rig.stage.input.pads.plugged[Pad(rig).number]
    finally:
        opened.set_mapping(usual)
    assert legend(rig.stage.input, labelled.device, Verb.CONFIRM) == "B"


@pytest.mark.parametrize("off", [-20, 0, 20])
def test_the_stick_hits_all_eight_directions_even_twenty_degrees_off(pad, actions, off):
    for eighth in range(8):
        angle = math.radians(45 * eighth + off)
        pad.lean(0.8 * math.sin(angle), -0.8 * math.cos(angle))
        pad.lean(0, 0)
    assert [action.number for action in actions if action.verb is Verb.AIM] == list(range(8))


def test_a_held_direction_repeats_and_a_held_button_does_not(rig, pad, actions):
    pad.button("a", down=True)
    pad.button("dpdown", down=True)
    rig.wait(1)
    verbs = [action.verb for action in actions]
    assert (verbs.count(Verb.CONFIRM), verbs.count(Verb.DOWN)) == (1, 7)


@pytest.mark.parametrize(
    ("name", "label"),
    [("Xbox Series X Controller", "A"), ("PS5 Controller", "cross"), ("Nintendo Switch Pro Controller", "B")],
)
def test_each_make_has_its_own_hints(rig, pad, name, label):
    plugged = rig.stage.input.pads.plugged[pad.number]
    plugged.make = make_of(name)
    assert legend(rig.stage.input, plugged.device, Verb.CONFIRM) == label


def test_pads_keep_their_identity_as_others_come_and_go(rig, actions):
    pads = [Pad(rig), Pad(rig), Pad(rig)]
    for leaver in (0, 1, 0, 2, 1):
        pads[leaver].pull_out()
        pads[leaver].plug_in()
        actions.clear()
        for pad in pads:
            pad.confirm()
        assert [action.device.number for action in actions] == [pad.number for pad in pads]


def test_a_pad_acts_only_for_its_own_seat(rig):
    pads = [Pad(rig), Pad(rig)]
    pads[0].press("play-croquet")
    for pad in pads:
        pad.do(Verb.SHOUT)
    pads[0].press("start")
    rig.until(lambda: rig.desk.mode.curtain)
    rig.wait(0.5)
    seat = rig.desk.mode.seat
    pads[1 - seat].confirm()
    assert rig.desk.mode.curtain
    pads[seat].confirm()
    assert rig.display.looks.viewer == seat


@pytest.mark.parametrize("rumble", [True, False])
def test_a_hit_rumbles_unless_that_is_switched_off(rig, pad, rumble):
    felt = []
    rig.stage.input.pads.rumble = lambda device, _strength: felt.append(device.number)
    rig.app.change(rumble=rumble, speed="instant")
    pad.do(Verb.DOWN)
    rig.sit_down(dealt("croquet", [None, "normal"]))
    People(rig, pad, "random").play_to_the_results()
    assert set(felt) == ({pad.number} if rumble else set())
