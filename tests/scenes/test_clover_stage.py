"""What the Clover table shows of each action, and the music that goes with a table."""

import pygame
import pytest

from game.rules.clover.cards import PILES, Pile
from game.rules.clover.moves import Lay
from game.scenes.clover.layout import pile_pose, pile_rect
from game.scenes.clover.stagecraft import Stagecraft
from game.scenes.play.results import Results
from game.ui.boxes import box_at
from game.ui.sound import Music, Tune
from tools.puppet.devices import Keyboard, Mouse

CROSS = ["blue", "red", "yellow", "green"]
LEVELS = (None, "easy", "easy")


def sit(rig, position, hand, rivals=("red-skip blue-skip", "blue yellow"), piles=CROSS):
    rig.sit_down(position("clover", LEVELS, [hand, *rivals], piles=piles))
    rig.finish_preparing()
    rig.until(lambda: rig.display.at_rest and rig.desk.mode.is_a_decision)
    rig.frame()


def colour_at(rig, spot):
    area = [round(length * rig.stage.scale) for length in box_at(spot, 30)]
    return pygame.transform.average_color(rig.screen, area)[:3]


def test_no_pile_reaches_the_action_of_another(rig, position):
    sit(rig, position, "purple orange")
    poses = [pile_pose(rig.display.layout, pile) for pile in PILES]
    for pose in poses:
        clover = pygame.Vector2(0, -0.2 * pose.width).rotate(pose.angle) + pose.centre
        action = box_at(tuple(clover), 0.44 * pose.width)
        assert not any(pile_rect(other).colliderect(action) for other in poses if other is not pose)


@pytest.mark.parametrize("device", [Mouse, Keyboard])
def test_pointing_at_a_skip_marks_who_would_lose_the_turn(open_window, position, device):
    rig = open_window()
    sit(rig, position, "orange purple-skip")
    rig.wait(0.3)
    spots = [Stagecraft(rig.display).beside(seat) for seat in (1, 2)]
    before = [colour_at(rig, spot) for spot in spots]
    if device is Mouse:
        Mouse(rig).move(rig.widget("card-1").rect.center)
    else:
        rig.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, scancode=pygame.KSCAN_RIGHT, unicode="")
        rig.post(pygame.KEYUP, key=pygame.K_RIGHT, mod=0, scancode=pygame.KSCAN_RIGHT, unicode="")
    rig.wait(0.2)
    assert [colour_at(rig, spot) != old for spot, old in zip(spots, before, strict=True)] == [True, False]


@pytest.mark.parametrize(
    ("card", "event", "rival"),
    [
        ("purple-skip", "TurnSkipped", "red red"),
        ("purple-skip", "LuckShown", "lucky red"),
        ("orange-reverse", "Reversed", "red red"),
        ("orange-hands", "HandsMoved", "red red"),
        ("purple-pass", "FieldRuns", "red red"),
        ("orange-give", "CardMoved", "red red"),
    ],
)
def test_an_action_has_a_moment_of_under_a_second(open_window, position, card, event, rival):
    rig = open_window(draws=False)
    sit(rig, position, f"{card} blue blue", (rival, "yellow yellow"))
    rig.desk.decide(0, Lay(card, Pile.N))
    timeline = rig.display.timeline
    rig.until(lambda: type(timeline.event).__name__ == event, 10)
    shown, began = timeline.event, rig.stage.clock.now
    rig.until(lambda: timeline.event is not shown)
    assert 0.5 < rig.stage.clock.now - began < 1.02


def test_the_music_follows_a_game_of_clover_to_a_win(rig, position):
    speaker = rig.stage.speaker
    rig.frame()
    assert speaker.music == Music(Tune.TITLE)
    sit(rig, position, "purple orange")
    assert speaker.music == Music(Tune.PICNIC)
    sit(rig, position, "purple")
    assert speaker.music == Music(Tune.PICNIC, lifted=True)
    rig.desk.decide(0, Lay("purple", Pile.N))
    rig.until(lambda: isinstance(rig.top, Results))
    rig.frame()
    assert speaker.music == Music(Tune.WON)


def test_a_loser_hears_another_tune(rig, position):
    rig.sit_down(position("clover", ("normal", None, "easy"), ["purple", "red red", "blue blue"], piles=CROSS))
    rig.until(lambda: isinstance(rig.top, Results))
    rig.frame()
    assert rig.stage.speaker.music == Music(Tune.LOST)


@pytest.mark.parametrize(("fields", "hoops_left", "lifted"), [(6, 0, True), (7, 0, False), (3, 1, False)])
def test_the_garden_tune_lifts_one_shot_from_the_last_peg(rig, position, fields, hoops_left, lifted):
    rig.sit_down(position("croquet", (None, "easy"), ["tap", "tap"]))
    *hoops, (x, y) = rig.table.painter.board.itineraries[0].targets
    balls = [{"at": [x, y + fields], "progress": len(hoops) - hoops_left}, {"at": [2, 20]}]
    rig.sit_down(position("croquet", (None, "easy"), ["tap", "tap"], balls=balls))
    rig.wait(0.1)
    assert rig.stage.speaker.music == Music(Tune.GARDEN, lifted)
