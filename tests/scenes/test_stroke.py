import pygame
import pytest
from msgspec.structs import replace

from game.rules.croquet.compass import Direction
from game.rules.croquet.events import Rolled
from game.scenes.croquet import blows
from game.scenes.play.results import Results
from game.scenes.table.weather import CONFETTI
from game.ui.boxes import box_at
from game.ui.particles import Particles
from game.ui.window import GameWindow
from tools.puppet.devices import Mouse

ASIDE = {"at": [2, 3]}
BEFORE_THE_PEG = {"at": [8, 4], "progress": 2}


def shoot(rig, position, balls, direction, hands=("firm firm", "")):
    rig.frame_rate = 20
    rig.sit_down(position("croquet", (None, "easy"), hands, balls=balls))
    rig.finish_preparing()
    strike(rig, direction)
    return rig.table.painter.board


def strike(rig, direction):
    mouse = Mouse(rig)
    rig.until(lambda: rig.display.at_rest and rig.desk.mode.wants_an_answer)
    rig.wait(0.6)
    mouse.press("card-0")
    mouse.steer(rig.desk.mode.aim, direction)
    mouse.confirm()


def while_it_rolls(rig, look):
    rig.until(lambda: isinstance(rig.display.timeline.event, Rolled))
    leg, seen = rig.display.timeline.event, []
    while rig.display.timeline.event is leg:
        GameWindow.draw(rig.app.window)
        seen.append(look())
        rig.frame()
    return seen


def calls(rig):
    return {callout.text: callout for callout in rig.table.effects.callouts._live}


def test_the_mallet_draws_back_all_through_the_beat(open_window, bare_lawns, position):
    rig, balls = open_window(), [{"at": [8, 20]}, ASIDE]
    rig.sit_down(position("croquet", (None, None), ("firm tap", "tap"), ["1 shoot firm N"], balls=balls))
    rig.finish_preparing()
    board = rig.table.painter.board
    rig.until(lambda: rig.status.beat and rig.display.at_rest and rig.display.shown.route, 5)
    behind = pygame.Rect(box_at(board.at((6.5, 20.5)), 4 * board.camera.unit))
    behind = pygame.Rect([side * rig.stage.scale for side in behind])
    pictures = []
    for _ in range(7):
        assert rig.display.shown.route
        pictures.append(pygame.image.tobytes(rig.screen.subsurface(behind), "RGB"))
        rig.wait(0.2)
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("ball", [{"at": [8, 4]}, BEFORE_THE_PEG], ids=["hit", "win"])
def test_only_full_motion_shakes_flashes_and_closes_in(rig, position, monkeypatch, ball, calm):
    flashes, flash = [], blows.flash
    monkeypatch.setattr(blows, "flash", lambda side: flashes.append(side) or flash(side))
    rig.app.change(reduced_motion=calm)
    camera = shoot(rig, position, [ball, ASIDE], Direction.N).camera
    offsets, zooms = zip(*while_it_rolls(rig, lambda: (camera.lens.offset, camera.lens.zoom)), strict=True)
    assert any(map(any, offsets)) == bool(flashes) == (not calm)
    assert (max(zooms) > 1) == (ball is BEFORE_THE_PEG and not calm)
    assert (len(zooms) / rig.frame_rate > 1.5) == (ball is BEFORE_THE_PEG)
    rig.wait(0.8)
    assert (camera.lens.offset, camera.lens.zoom) == ((0, 0), 1)


def test_a_second_hoop_is_bigger_and_words_keep_off_the_balls(rig, position):
    board = shoot(rig, position, [{"at": [8, 20]}, {"at": [11, 16]}], Direction.N, hands=("firm " * 4, ""))
    rig.until(lambda: "Hoop!" in calls(rig))
    first = calls(rig)["Hoop!"]
    assert not box_at(first.at, 90, first.size).colliderect(box_at(board.at((11, 16)), board.camera.unit))

    record = position("croquet", (None, "easy"), ("firm " * 4, ""), balls=[{"at": [8, 20]}, ASIDE])
    rig.sit_down(replace(record, garden=record.garden | {"hoops": [{"at": [8, 17]}, {"at": [8, 14]}]}))
    rig.finish_preparing()
    strike(rig, Direction.N)
    rig.until(lambda: "Hoop!" in calls(rig))
    strike(rig, Direction.N)
    rig.until(lambda: "2 hoops!" in calls(rig), 5)
    assert calls(rig)["2 hoops!"].size > first.size


@pytest.mark.parametrize("levels", [(None, "easy"), ("easy", None)], ids=["won", "lost"])
def test_confetti_is_for_a_winner_at_this_screen(rig, position, monkeypatch, levels):
    sprays = []
    monkeypatch.setattr(Particles, "burst", lambda _self, _at, spray: sprays.append(spray))
    rig.sit_down(position("croquet", levels, ("firm", ""), ["1 shoot firm N"], balls=[BEFORE_THE_PEG, ASIDE]))
    rig.until(lambda: isinstance(rig.top, Results))
    won = levels[0] is None
    assert sprays.count(CONFETTI) == 2 * won
    assert rig.top.title().endswith("wins!" if won else "wins this time")
