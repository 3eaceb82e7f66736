from game.scenes.menus.pastimes import Pastimes
from game.scenes.menus.title import Title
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
