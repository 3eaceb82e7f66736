"""The rules of Clover. The piles are north, east, south and west."""

import pytest

from game.match.record import RecordError
from game.rules.clover.choices import Objection
from tests.positions import clover, settled

PLAIN = "blue red yellow green"


def play(piles, hands, *moves):
    return settled(clover([hand.split() for hand in hands], piles.split(), moves))


def objection(*position):
    with pytest.raises(RecordError) as refusal:
        play(*position)
    return refusal.value.objection


def test_a_card_must_differ_even_from_the_one_it_covers():
    assert objection(PLAIN, ["blue blue", "red", "red"], "1 play blue N") is Objection.COLOUR_SHOWS


def test_an_empty_hand_wins_before_the_clover_action():
    state = play(PLAIN, ["orange-hands", "red", "red"], "1 play orange-hands N")
    assert (state["winner"], state["hands"]) == (1, [[], ["red"], ["red"]])


def test_having_the_last_card_picked_wins():
    assert play("blue red-pick yellow green", ["blue", "red", "red red-skip"], "1 pick 2")["winner"] == 2


def test_field_actions_run_clockwise_from_the_top_card():
    hands = ["orange-give blue", "red red", "green green"]
    assert play("red-pick blue yellow green", hands, "1 pick 2", "1 play orange-give S")["asks"] == "give"


def test_yellow_arrows_bind_until_green_ones_overrule_them():
    piles, hands = "yellow-here red purple orange", ["green-across blue", "blue blue", "red"]
    assert objection(piles, hands, "1 play blue E") is Objection.YELLOW_ARROWS
    assert objection(piles, hands, "1 play green-across N", "2 play blue N") is Objection.GREEN_ARROWS


@pytest.mark.parametrize(("answer", "turn"), [("2 show", 2), ("2 pass", 3)])
def test_the_lucky_clover_may_stop_a_skip(answer, turn):
    state = play(PLAIN, ["orange-skip blue", "lucky", "red"], "1 play orange-skip N", answer)
    assert (state["turn"], state["hands"][1]) == (turn, ["lucky"])


def test_the_lucky_clover_keeps_one_hand_closed():
    state = play("orange red yellow green", ["blue-open blue", "lucky", "red"], "1 play blue-open N", "2 show")
    assert state["open"] == [True, False, True]
