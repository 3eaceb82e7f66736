"""Phones at the window's table, over real sockets on loopback."""

from random import Random

import pygame
import pytest
import zxingcpp

from tools.puppet.devices import Mouse
from tools.puppet.phone import Phone


@pytest.fixture
def phone(rig):
    """Opens the page, and with a name joins."""
    phones = []

    def come(name=None):
        phones.append(Phone(rig.app.reception.gathering.invitations[0], rig.frame))
        return phones[-1].join(name) if name else phones[-1]

    yield come
    for each in phones:
        each.cut()


def chairs(rig):
    return [chair.name if not chair.bot else None for chair in rig.top.chairs.table.chairs]


def test_a_phone_joins_by_the_code_on_the_screen_and_plays(open_window):
    rig = open_window(speed="instant")
    mouse = Mouse(rig)
    mouse.press("play-clover")
    assert rig.app.reception.gathering is None
    mouse.press("phones")
    rig.wait(0.5)
    grey = pygame.image.tobytes(rig.screen, "RGB")[1::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", rig.screen.size[::-1]))
    rig.app.window.draw = lambda: None
    anna = Phone(code.text, rig.frame).join("Anna")
    mouse.press("done")
    assert chairs(rig) == ["Anna", None, None, None]
    mouse.press("start")
    anna.until(lambda: anna.page.wanted)
    assert rig.display.seating.mine == () and not rig.display.open_hands and not rig.desk.mode.curtain
    made, random = len(rig.match.made), Random(1)
    anna.until(lambda: anna.tap_at_random(random) and len(rig.match.made) > made)
    anna.cut()
