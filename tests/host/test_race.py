from random import Random

import pytest

from game.host.race import Starter
from game.rules.croquet.moves import Play
from game.rules.croquet.table import Asks
from game.wire.messages import TICKS_A_SECOND, RefusalReason
from tests.host.tables import Sitting, at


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


@pytest.fixture
def sitting():
    sitting = Sitting(at("croquet", ["beer tap", "tap", "tap"]), race=True)
    sitting.tick()
    sitting.clients[0].claim(0, Play("beer"))
    sitting.tick(TICKS_A_SECOND)
    return sitting


def test_only_the_first_race_waits_until_all_are_ready(sitting):
    ann, bo, cy = sitting.clients
    ann.ready(0)
    bo.ready(1)
    bo.press(1, None)
    sitting.tick(10 * TICKS_A_SECOND)
    race = ann.status.race
    assert (race.unready, race.called, race.loser, bo.notices.pop().reason) == (
        (2,),
        False,
        None,
        RefusalReason.NOT_ASKED,
    )
    cy.ready(2)
    sitting.tick(10 * TICKS_A_SECOND)
    assert "slowest" in sitting.host.match.record.moves[-1]
    sitting.host.match.state.table.asks = Asks.BEER  # The deck's one such card has come round again.
    sitting.host.lay_anew(sitting.host.match)
    sitting.tick()
    assert ann.status.race.unready == ()


def test_silent_links_do_not_hold_the_race_for_ever(sitting):
    sitting.tick(30 * TICKS_A_SECOND)
    assert "slowest" in sitting.host.match.record.moves[-1]
