from random import Random

import pytest

from game.host.race import Starter


def run(presses, lags):
    """`presses` has, for each tick after the call at which one arrives, its seat and the time that it claims."""
    starter = Starter({0: None, 1: None}, Random(1))
    while not starter.shown.called:
        starter.tick(lags)
    for tick in range(300):
        if tick in presses:
            seat, milliseconds = presses[tick]
            assert starter.awaits(seat)
            starter.press(seat, milliseconds, lags[seat])
        starter.tick(lags)
    return starter.loser


def test_the_quicker_hand_wins_although_its_press_arrives_last():
    assert run({24: (0, 400), 42: (1, 250)}, {0: 0, 1: 0.5}) == 0


@pytest.mark.parametrize("claimed", [1, -5])
def test_a_time_that_the_round_trip_rules_out_is_not_believed(claimed):
    assert run({30: (1, claimed), 42: (0, 300)}, {0: 0.5, 1: 0.01}) == 1


def test_a_press_before_the_call_loses():
    starter = Starter({0: None, 1: None}, Random(1))
    starter.press(1, 200, 0)
    assert (starter.loser, starter.shown.false_start) == (1, True)
