"""Positions in which any sensible player of Croquet knows what to do."""

import pytest

from game.bots.croquet.memory import remembered_hands
from game.bots.croquet.reasons import Reason
from game.rules.croquet.events import CardTaken, ShotDeclared
from tests.positions import choice_of, croquet, decisions, move_of

sound = pytest.mark.parametrize("level", ["normal", "hard"])

FAR_OFF = (1, 22)
BEFORE_THE_PEG = {"at": (8, 4), "progress": 2}


@sound
def test_it_makes_its_hoop(level):
    match = croquet([(8, 20), FAR_OFF], [["nice-shot", "backspin"], ["tap"]])
    assert move_of(match, level) == "shoot nice-shot N"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_takes_a_win(level):
    assert move_of(croquet([BEFORE_THE_PEG, FAR_OFF], [["tap", "backspin"], ["tap"]]), level) == "shoot tap N"


def test_a_hint_tells_a_hoop_from_a_win():
    assert choice_of(croquet([(8, 20), FAR_OFF], [["nice-shot"], []]), "normal").reason is Reason.SCORES
    assert choice_of(croquet([BEFORE_THE_PEG, FAR_OFF], [["tap"], []]), "normal").reason is Reason.WINS


@sound
def test_a_diversion_goes_round_and_through_the_hoop(level):
    match = croquet([(10, 17), FAR_OFF], [["diversion"], []], ["1 shoot diversion S"])
    for _ in decisions(match, level, limit=5):
        pass
    assert match.state.table.ball(0).progress == 1


@sound
def test_it_spoils_a_winning_shot(level):
    match = croquet([BEFORE_THE_PEG, FAR_OFF], [["tap"], ["no-go"]], ["1 shoot tap N"])
    assert move_of(match, level) == "play no-go"


@sound
def test_it_lets_a_shot_away_from_the_hoop_be(level):
    match = croquet([(8, 12), FAR_OFF], [["tap"], ["no-go"]], ["1 shoot tap N"])
    assert move_of(match, level) == "pass"


@sound
def test_it_saves_its_red_card_for_the_leader(level):
    match = croquet([(2, 22), (14, 12), BEFORE_THE_PEG], [["firm"], ["no-go", "tap"], []], ["1 shoot firm NE"])
    assert move_of(match, level) == "pass"


@sound
def test_it_defends_its_hoop(level):
    moves = ["1 shoot nice-shot N", "2 play weakling"]
    assert move_of(croquet([(8, 20), FAR_OFF], [["nice-shot", "club"], ["weakling"]], moves), level) == "play club"


@sound
def test_it_claims_a_hoop_that_it_flew_over(level):
    match = croquet([(8, 20), FAR_OFF], [["loop", "went-through"], []], ["1 shoot loop N"])
    assert move_of(match, level) == "play went-through 1"


@sound
def test_it_does_not_give_a_rival_a_hoop(level):
    match = croquet([(8, 20), FAR_OFF], [["loop"], ["went-through"]], ["1 shoot loop N"])
    assert move_of(match, level) == "pass"


def test_it_croquets_a_rival_away_from_their_hoop():
    balls, hands = [(4, 12), {"at": (7, 12), "progress": 1}], [["tap", "nice-shot", "firm"], []]
    match = croquet(balls, hands, ["1 shoot tap E"], draw=["skewed-left", "skewed-right"])
    assert choice_of(match, "normal").reason is Reason.SENDS_AWAY
    for _ in decisions(match, "normal", limit=2):
        pass
    assert match.state.table.ball(1).at[1] > 12


@pytest.mark.parametrize("card", ["extra-turn", "beer", "getting-hard", "elephant"])
def test_normal_does_not_throw_a_blue_card_at_the_first_chance(card):
    match = croquet([(7, 21), (9, 21)], [["tap"], [card, "tap", "firm", "chip"]])
    assert match.state.actor == 1
    assert choice_of(match, "normal").reason is Reason.SAVES_CARDS


def test_it_keeps_its_last_green_card_from_the_elephant():
    match = croquet([(8, 12), FAR_OFF], [["elephant", "backspin", "club", "ouch"], []], ["1 play elephant"])
    while match.let_pass():
        pass
    assert move_of(match, "normal") == "discard ouch"


def test_a_card_that_was_taken_is_remembered_until_it_is_played():
    taken = [CardTaken(1, "loop", 0)]
    assert remembered_hands(taken, 2) == [[], ["loop"]]
    assert remembered_hands([*taken, ShotDeclared(1, "loop", 0, True)], 2) == [[], []]
