"""Nothing depends on colour, or on motion."""

from itertools import combinations

import pygame
import pytest

from game.art.cards import Pose
from game.art.clover.faces import DECK
from game.art.tokens import PAINTS, ball_sprite
from game.rules.clover.cards import Colour
from game.ui.canvas import Canvas
from tests.scenes.sight import EYES, contrast
from tools.puppet.devices import Mouse
from tools.puppet.walk.croquet import lay_out_a_loop

every_eye = pytest.mark.parametrize("eyes", EYES)


def assert_told_apart(surfaces, eyes, pixels):
    """Each pair differs in so many pixels by a contrast of 2 or more, which hue alone does not give."""
    pictures = map(pygame.surfarray.array3d, surfaces)
    assert min((contrast(one, other, eyes) >= 2).sum() for one, other in combinations(pictures, 2)) >= pixels


@every_eye
def test_balls_of_the_smallest_size(rig, eyes):
    assert_told_apart([ball_sprite(colour, 20) for colour in PAINTS], eyes, pixels=12)


@every_eye
def test_the_colours_of_clover(rig, eyes):
    cards = [pygame.Surface((44, 61)) for _ in Colour]
    for colour, card in zip(Colour, cards, strict=True):
        DECK.draw(Canvas(card, 1), colour, Pose((22, 30), 44))
    assert_told_apart(cards, eyes, pixels=30)


@every_eye
def test_lawn_green_fields_and_blue_fields(open_window, eyes):
    rig, fields = open_window(), []
    lay_out_a_loop(rig)
    mouse = Mouse(rig)
    for card in (None, "card-0", "card-2"):
        if card:
            mouse.press(card)
        rig.wait(0.3)
        x, y = rig.top.painter.board.at((9, 13))
        area = pygame.Rect(0, 0, 20, 20).move_to(center=(x * rig.stage.scale, y * rig.stage.scale))
        fields.append(rig.screen.subsurface(area).copy())
    assert_told_apart(fields, eyes, pixels=20)


def test_with_reduced_motion_the_title_stands_still(open_window):
    rig, drawn = open_window(reduced_motion=True), []
    rig.until(lambda: rig.top.shows_garden, seconds=3600)
    rig.wait(4)
    rig.after_frame = drawn.append
    rig.wait(1)
    assert not any(drawn)
