"""Positions in which any sensible player of Clover knows what to do."""

from collections import Counter

import pytest

from game.bots.clover.memory import remembered_hands
from game.bots.clover.reasons import Reason
from game.match.simulation import BotSeries, play_series
from tests.positions import choice_of, clover, dealt, decisions, move_of

sound = pytest.mark.parametrize("level", ["normal", "hard"])

PLAIN = ["blue", "red", "orange", "purple"]
MANY = ["blue-skip", "red-skip", "purple-skip", "orange-skip"]


def test_easy_plays_any_card_that_it_can():
    assert move_of(clover([["green", "blue"], ["red"], MANY], PLAIN), "easy").startswith("play green")


@sound
def test_it_plays_its_last_card(level):
    assert move_of(clover([["green"], ["red"], MANY], PLAIN), level).startswith("play green")


@sound
def test_it_never_picks_a_last_card(level):
    assert (
        move_of(clover([["green", "blue"], ["red"], MANY], ["blue", "red-pick", "orange", "purple"]), level) == "pick 3"
    )


@sound
def test_it_covers_a_gift_that_would_let_the_next_player_win(level):
    piles = ["blue", "red", "orange-give", "purple"]
    match = clover([["green", "yellow", "red-reverse", "blue"], ["red"], MANY], piles, ["1 give blue 3"])
    assert move_of(match, level).endswith(" S")


def test_normal_gives_to_the_leader():
    match = clover([["green", "blue", "yellow"], MANY, ["red"]], ["blue", "red", "orange-give", "purple"])
    assert move_of(match, "normal") == "give blue 3"


def test_normal_passes_the_hands_on_for_a_smaller_one():
    match = clover([["orange-hands", "yellow", "red", "blue"], MANY, ["red"]], ["blue", "red", "green", "purple"])
    assert choice_of(match, "normal").reason is Reason.BETTER_HAND


@sound
def test_it_shows_the_lucky_clover_to_keep_its_turn(level):
    match = clover([["yellow-skip", "red"], ["lucky", "green"], MANY], PLAIN, ["1 play yellow-skip N"])
    assert move_of(match, level) == "show"


def test_hard_keeps_the_lucky_clover_secret_when_the_turn_is_worth_nothing():
    piles = ["blue", "red-pick", "orange", "purple"]
    match = clover([["yellow-skip", "red"], ["lucky", "red"], MANY], piles, ["1 pick 3", "1 play yellow-skip N"])
    assert move_of(match, "hard") == "pass"


@pytest.mark.parametrize("recall", [7, 300])
def test_a_remembered_card_is_really_there(recall):
    known = 0
    for seed in range(6):
        match = dealt("clover", 4, seed)
        for _ in decisions(match, "easy"):
            remembered = remembered_hands(match.seen_by(0)[-recall:], 4)
            assert all(
                Counter(cards) <= Counter(hand) for cards, hand in zip(remembered, match.state.table.hands, strict=True)
            )
            known += len(remembered[1])
    assert known


@pytest.mark.parametrize("seats", range(3, 7))
def test_normal_bots_keep_the_game_moving(seats):
    assert max(outcome.turns for outcome in play_series(BotSeries("clover", ("normal",) * seats, 40))) < 200
