"""Where a table waits, and what its queues do meanwhile."""

import pytest

from game.rules.clover.moves import HandOn
from game.rules.croquet.compass import Direction
from game.rules.croquet.moves import Play, Shoot
from game.wire.messages import Lapsed
from tests.host.tables import Obedient, Sitting, at

AT_THE_HOOP, AWAY = Shoot("nice-shot", Direction.N), Shoot("nice-shot", Direction.E)


def rivals_shot(shot, hands, alone=False, **pace):
    """The seat whose ball lies before its hoop shoots. A person is seat 0, with a friend unless `alone`."""
    drivers = {1: Obedient(shot), **({2: Obedient()} if alone else {})}
    return Sitting(at("croquet", [hands[0], "nice-shot", hands[1]], turn=2), drivers, **pace)


def beats(sitting, ticks=30):
    found = set()
    for _ in range(ticks):
        sitting.tick()
        if (status := sitting.clients[0].status).beat:
            found.add((status.situation.window, status.beat.length is not None))
    return found


def moves(sitting):
    return sitting.host.match.record.moves


@pytest.mark.parametrize(("shot", "windows"), [(AT_THE_HOOP, {"declared", "after"}), (AWAY, set())])
def test_secret_hands_get_a_beat_at_every_stake_and_nowhere_else(shot, windows):
    assert beats(rivals_shot(shot, ["tap", "tap"])) == {(window, True) for window in windows}


@pytest.mark.parametrize(
    ("shot", "card", "stops"), [(AT_THE_HOOP, "no-go", 1), (AT_THE_HOOP, "tap", 0), (AWAY, "no-go", 0)]
)
def test_a_lone_person_is_stopped_only_by_a_stake_that_their_card_bears_on(shot, card, stops):
    assert list(beats(rivals_shot(shot, [card, "tap"], alone=True))) == [("declared", False)] * stops


def test_a_queued_card_needs_no_beat():
    sitting = rivals_shot(AWAY, ["weakling", "tap"])
    sitting.clients[0].queue(0, "weakling", "play")
    sitting.tick(30)
    assert "1 play weakling" in moves(sitting)
    assert not sitting.ask(0).queue


def test_a_queued_card_that_needs_a_target_looks_like_any_wait():
    sitting = rivals_shot(AWAY, ["hole", "tap"])
    sitting.clients[0].queue(0, "hole", "play")
    sitting.tick(30)
    assert sitting.clients[1].status.holders == (0,)


def test_one_pass_can_last_for_the_rest_of_the_turn():
    sitting = rivals_shot(AT_THE_HOOP, ["dog", "tap"], alone=True, stops="always")
    sitting.tick()
    sitting.clients[0].let_pass(0, rest_of_turn=True)
    assert not beats(sitting)
    assert "2 shoot nice-shot N" in moves(sitting)


def test_of_two_claims_the_later_seat_is_told_whose_came_first():
    sitting = rivals_shot(AT_THE_HOOP, ["no-go", "feeble"], beat=None)
    sitting.tick(5)
    sitting.clients[0].claim(0, Play("no-go"))
    sitting.clients[1].claim(2, Play("feeble"))
    sitting.poll()
    assert moves(sitting)[-1] == "3 play feeble"
    assert [list(client.notices) for client in sitting.clients] == [[Lapsed(0, Play("no-go"), 2)], []]


def test_all_choose_the_card_to_pass_on_at_the_same_time():
    hands = ["red green", "blue green", "yellow green"]
    sitting = Sitting(at("clover", hands, piles=["purple-pass", "blue", "yellow", "orange"]))
    sitting.tick()
    assert sitting.clients[0].status.deciders == (0, 1, 2)
    for seat, card in ((2, "yellow"), (1, "blue"), (0, "red")):
        sitting.clients[seat].decide(seat, [HandOn(card)])
    assert moves(sitting) == ("1 hand-on red", "2 hand-on blue", "3 hand-on yellow")
