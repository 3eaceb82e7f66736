import threading

import pygame

from game.art.tour import SEA
from game.puzzles.puzzle import trick_shot
from game.scenes.menus.pastimes import Pastimes
from game.scenes.menus.title import Title
from game.scenes.puzzles import tricks
from game.scenes.puzzles.today import Today
from game.scenes.puzzles.tricks import TrickShots
from game.scenes.tour.map import TourMap


def test_the_title_leads_to_each_pastime_and_back(rig, device):
    player = device(rig)
    player.press("pastimes")
    for key, screen in (("tour", TourMap), ("tricks", TrickShots), ("daily", Today)):
        player.press(key)
        assert isinstance(rig.top, screen)
        player.back()
        assert isinstance(rig.top, Pastimes)
    player.back()
    assert isinstance(rig.top, Title)


def test_the_way_back_from_a_stop_is_the_way_that_led_to_it(rig, mouse):
    for key in ("pastimes", "tour", "welcome", "play", "pause", "leave"):
        mouse.press(key)
    assert [type(scene) for scene in rig.stage.scenes] == [Title, Pastimes, TourMap]


def test_the_window_goes_on_while_the_island_is_painted(rig, mouse, monkeypatch):
    may_end, paint = threading.Event(), pygame.image.load_sized_svg
    rig.resize((1284, 722))  # No island of this size has been begun.
    with monkeypatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", lambda *asked: may_end.wait(60) and paint(*asked))
        for key in ("pastimes", "tour"):
            mouse.press(key)
        assert not rig.stage.prepare()
    may_end.set()
    rig.finish_preparing()
    rig.stage.paint(rig.screen)
    assert rig.screen.get_at((4, 300))[:3] == SEA != rig.screen.get_at((640, 400))[:3]


def test_the_list_of_trick_shots_loads_only_the_one_that_it_shows(rig, mouse, monkeypatch):
    loaded = set()
    monkeypatch.setattr(tricks, "trick_shot", lambda index: loaded.add(index) or trick_shot(index))
    for key in ("pastimes", "tricks"):
        mouse.press(key)
    rig.stage.paint(rig.screen)
    assert loaded == {0}
