"""The summer tour's screens: the map, a card, an attempt and its end."""

from collections.abc import Iterator
from unittest.mock import patch

from game.scenes.tour.map import TourMap
from game.scenes.tour.results import StopResults
from tools.puppet.devices import Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig


def play_to_the_stars(rig: Rig, people: People) -> StopResults:
    people.play_until(lambda: isinstance(rig.top, StopResults) and rig.top.listening)
    assert isinstance(rig.top, StopResults)
    return rig.top


def travel_the_summer_tour(rig: Rig) -> Iterator[str]:
    mouse = Mouse(rig)

    def settled(name: str) -> str:
        rig.finish_preparing()
        rig.wait(0.8)
        return name

    rig.stage.push(TourMap(rig.app))
    yield settled("summer-map")
    mouse.press("six")
    yield settled("summer-card-locked")
    mouse.back()
    settled("")
    mouse.press("welcome")
    yield settled("summer-card")
    with patch("game.scenes.tour.table.new_seed", lambda: 1):
        mouse.press("play")
    rig.until(lambda: rig.desk.mode.wants_an_answer)
    yield settled("summer-table")
    play_to_the_stars(rig, People(rig, mouse))
    yield settled("summer-stars")
