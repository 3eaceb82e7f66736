"""Double clicks, wheels and trackpads."""

from pathlib import Path

import pygame
import pytest

from game.match.record import load_record


def draws(rig):
    return rig.match.record.moves.count("1 draw")


@pytest.fixture
def asked_to_draw(rig):
    rig.app.change(speed="instant")
    rig.sit_down(load_record(Path(__file__).with_name("double-click.json")))
    rig.until(lambda: rig.desk.mode.on_the_pile)


def test_a_double_click_draws_once_and_the_next_click_draws_again(rig, mouse, asked_to_draw):
    mouse.double_click("draw")
    assert draws(rig) == 1
    rig.until(lambda: rig.desk.mode.on_the_pile)
    mouse.press("draw")
    assert draws(rig) == 2


def test_undo_can_be_clicked_twice_in_a_row(rig, mouse, asked_to_draw):
    for _ in range(2):
        mouse.press("draw")
        rig.until(lambda: rig.desk.mode.on_the_pile)
    mouse.double_click("undo")
    assert draws(rig) == 0


def test_a_double_click_does_not_reach_into_the_screen_that_it_opens(rig, mouse):
    mouse.press("play-croquet")
    untouched = rig.top.chairs.table
    mouse.back()
    mouse.double_click("play-croquet")
    assert (len(rig.stage.scenes), rig.top.chairs.table) == (2, untouched)


def test_a_double_click_types_a_letter_twice(rig, mouse):
    mouse.press("play-clover")
    mouse.press("name-0")
    mouse.double_click("letter-A")
    assert rig.top.name == "Aa"


def test_a_swipe_is_one_step_and_so_is_each_notch_of_a_wheel(rig, actions):
    for lines in (0, -1, -4, -9, -6, -3, -1, 0, 0, 0, 0, 0, 0, 0, -1):
        rig.post(pygame.MOUSEWHEEL, x=0, y=lines)
        rig.frame()
    for _ in range(3):
        rig.post(pygame.MOUSEWHEEL, x=0, y=1)
        rig.wait(0.15)
    assert [action.by[1] for action in actions] == [-1, 1, 1, 1]
