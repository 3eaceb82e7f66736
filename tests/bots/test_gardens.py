"""The bots find their way in any garden."""

import pytest

from game.bots.croquet.distances import FLIGHT_COST, OUT_OF_REACH, Distances, Ways
from game.match.simulation import BotSeries
from game.resources import MAPS
from game.rules.croquet.balls import BACK_AND_FORTH, BOTH_ENDS
from game.rules.croquet.garden import Garden
from tests.positions import LAWN, shipped

SHIPPED = sorted(path.stem for path in MAPS.glob("*.tmx"))
VARIANTS = [(), (BACK_AND_FORTH,), (BOTH_ENDS,), (BACK_AND_FORTH, BOTH_ENDS)]


def turns_to_finish(garden, bots=("normal", "normal"), variants=()):
    outcome = BotSeries("croquet", bots, 1, variants=variants, garden=garden).play(0)
    assert outcome.winning_bot is not None
    return outcome.turns


def rows(ys, xs=range(17)):
    return [[x, y] for y in ys for x in xs]


@pytest.mark.usefixtures("short_searches")
@pytest.mark.parametrize("variants", VARIANTS, ids="+".join)
@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_garden_is_finished(name, variants):
    bots = ("normal", "easy") if variants else ("hard", "hard")
    assert turns_to_finish(shipped(name), bots, variants) < 300


@pytest.mark.parametrize(
    "obstacle",
    [
        pytest.param({"off": rows(range(10, 15), range(15))}, id="a hedge with a way round"),
        pytest.param({"off": rows(range(10, 14))}, id="a river as wide as a loop"),
        pytest.param({"tree": rows(range(11, 13))}, id="a trunk from side to side"),
        pytest.param({"off": [f for f in rows(range(9, 16)) if f != [8, 12]]}, id="a lake with a stepping stone"),
    ],
)
def test_normal_gets_past(obstacle):
    assert turns_to_finish(LAWN | obstacle) < 500


def test_the_largest_garden_is_finished():
    hoops = [{"at": [8 + 15 * (n % 8), 110 - 30 * (n // 8)], "facing": "NESW"[n % 4]} for n in range(32)]
    assert turns_to_finish({"size": [128, 128], "start": [2, 125], "goal": [125, 2], "hoops": hoops}) < 1500


def distance_across(width):
    """From one bank of a river to the other."""
    water = frozenset((x, y) for x in range(3) for y in range(3, 3 + width))
    garden = Garden((3, 6 + width), water, frozenset(), (0, 0), (2, 0), ())
    return Distances(Ways(garden), {(1, 2): 0}).of((1, 3 + width))


def test_a_river_is_crossed_by_air_unless_it_is_too_wide():
    assert distance_across(0) == 1
    assert distance_across(4) == FLIGHT_COST
    assert distance_across(5) > OUT_OF_REACH
