from game.scenes.menus.pastimes import Pastimes
from game.scenes.menus.title import Title
from game.scenes.puzzles.today import Today
from game.scenes.puzzles.tricks import TrickShots
from game.scenes.tour.map import TourMap


def test_the_title_leads_to_each_pastime_and_back(rig, device):
    device.press("pastimes")
    for key, screen in (("tour", TourMap), ("tricks", TrickShots), ("daily", Today)):
        device.press(key)
        assert isinstance(rig.top, screen)
        device.back()
        assert isinstance(rig.top, Pastimes)
    device.back()
    assert isinstance(rig.top, Title)
