"""Painting only what has changed gives the picture that painting everything would."""

from random import Random

import pygame
import pytest
from pygame import FRect, Surface

from game.ui import chores
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.palette import CREAM, GREEN, RED, SUN
from game.ui.shapes import opaque_surface, rounded
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import dealt

PLAIN, WITH_ALPHA = ((0xFF0000, 0xFF00, 0xFF, alpha) for alpha in (0, 0xFF000000))


def window_surface(size, masks):
    surface = Surface(size, pygame.SRCALPHA if masks[3] else 0, 32, masks)
    surface.set_alpha(None)
    return surface


def colours(surface):
    return pygame.image.tobytes(surface, "RGB")


class Checker:
    """Stands in for the window. Its screen gets only the parts that the stage says have changed."""

    def __init__(self, rig, masks):
        self.rig, self.masks, self.surface = rig, masks, None
        self.frames = self.checked = self.painted = 0
        rig.app.window.draw = self.draw

    def draw(self):
        stage = self.rig.stage
        self.frames += 1
        if self.frames % 5:
            return
        stage.resize(self.rig.screen.size)
        self.rig.finish_preparing()
        if self.surface is None or self.surface.size != stage.size:
            self.surface, self.screen = window_surface(stage.size, self.masks), opaque_surface(stage.size)
        changed = stage.draw(self.surface)
        self.screen.blits((self.surface, rect, rect) for rect in changed)
        self.painted += sum(rect.w * rect.h for rect in changed) / stage.size[0] / stage.size[1]
        if self.frames % 20 == 0 and changed != [self.surface.get_rect()]:
            whole = window_surface(stage.size, self.masks)
            if stage.top.overlay:  # What lies beneath stands still, and only a sketch remembers how.
                Easel().draw(whole, stage.paint)
            else:
                stage.paint(whole)
            assert colours(self.screen) == colours(whole), f"frame {self.frames} of {type(stage.top).__name__}"
            self.checked += 1


@pytest.mark.parametrize(("game", "masks"), [("croquet", PLAIN), ("clover", WITH_ALPHA)])
def test_play_with_menus_and_a_resize_looks_as_if_every_frame_were_painted_whole(open_window, game, masks):
    rig = open_window()
    checker, mouse = Checker(rig, masks), Mouse(rig)
    rig.wait(1.5)
    mouse.press(f"play-{game}")
    rig.wait(1)
    rig.sit_down(dealt(game, [None, "normal", "normal"], 3))
    people = People(rig, mouse)
    people.play_until(lambda: checker.frames > 700)
    rig.table.pause()
    rig.wait(0.5)
    for widget in rig.top.focus.widgets:
        mouse.move(widget.rect.center)
        rig.wait(0.2)
    rig.top.back()
    rig.resize((1000, 640))
    people.play_until(lambda: checker.frames > 1200)
    assert checker.checked > 25
    assert checker.painted < 0.5 * checker.frames / 5


@pytest.mark.parametrize("masks", [PLAIN, WITH_ALPHA])
def test_marks_may_move_swap_repeat_and_be_drawn_on_in_place(masks):
    chance, easel, surface = Random(1), Easel(), window_surface((400, 300), masks)
    slate = Surface((20, 20), pygame.SRCALPHA)

    def spot():
        return chance.uniform(-20, 420), chance.uniform(-20, 320)

    def scribble(canvas, at):
        slate.fill((frame * 7 % 256, int(at[0]) % 256, 0, 200))
        canvas.sprite(slate, at)

    def clipped(canvas, at):
        with canvas.clipped(FRect(at, (40, 30))):
            canvas.disc(at, 30, RED, 180)

    def new_mark():
        at, angle = spot(), chance.uniform(0, 90)
        to = at[0] + chance.uniform(-60, 60), at[1] + chance.uniform(-60, 60)
        return chance.choice(
            [
                lambda canvas: canvas.disc(at, 18, SUN, 120),
                lambda canvas: canvas.box(FRect(at, (130, 90)), CREAM),
                lambda canvas: canvas.line(at, to, RED, 1 + angle // 20),
                lambda canvas: canvas.polygon([at, to, (at[0] + 9, to[1] - 30)], SUN),
                lambda canvas: canvas.sprite(rounded((30, 20), 5, RED), at, angle, 1.2, frame // 9 % 3 / 2),
                lambda canvas: frame % 40 or pygame.draw.circle(canvas.surface, RED, at, 9),
                lambda canvas: scribble(canvas, at),
                lambda canvas: clipped(canvas, at),
            ]
        )

    def draw(target):
        canvas = Canvas(target, 1)
        canvas.fill(GREEN)
        for mark in marks:
            mark(canvas)

    marks = [new_mark() for _ in range(20)]
    for frame in range(400):
        one, other = chance.sample(range(len(marks)), 2)
        marks[one], marks[other] = chance.choice(
            [(marks[other], marks[one]), (new_mark(), marks[other]), (marks[other], marks[other])]
        )
        easel.draw(surface, draw)
        draw(whole := window_surface(surface.size, masks))
        assert colours(surface) == colours(whole), frame


def test_a_still_table_is_not_repainted(rig):
    rig.sit_down(dealt("croquet", [None, "normal"]))
    rig.finish_preparing()
    rig.wait(10)
    rig.stage.draw(rig.screen)
    assert rig.stage.draw(rig.screen) == []


def test_a_large_window_keeps_its_picture_until_the_next_scene_is_ready(open_window, monkeypatch):
    monkeypatch.setattr(chores, "_SECONDS_A_FRAME", 0)
    rig = open_window(size=(1920, 1080), reduced_motion=True)
    rig.wait(0.1)
    rig.widget("settings").act()
    title = colours(rig.screen)
    rig.frame()
    assert colours(rig.screen) == title
    rig.finish_preparing()
    rig.frame()
    rig.stage.refresh()
    rig.stage.paint(whole := opaque_surface(rig.screen.size))
    assert colours(rig.screen) == colours(whole) != title
