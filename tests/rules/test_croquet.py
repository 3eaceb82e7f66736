"""The rules of Croquet, each on a small garden drawn in text.

1, 2  balls     n  a hoop's gap, between its posts     G  the goal peg     =  the tree     ~  off the course
"""

import pytest

from game.match.record import RecordError
from game.rules.croquet.objections import Objection
from tests.positions import croquet, settled


def play(picture, hands, *moves, turned_up=(), progress=0):
    """Two hidden rows below the picture hold the pieces that it leaves out."""
    rows = [line.split() for line in picture.strip().splitlines()]
    width, height = max(7, len(rows[0])), len(rows)

    def fields(sign):
        return [[x, y] for y, row in enumerate(rows) for x, drawn in enumerate(row) if drawn == sign]

    garden = {
        "size": [width, height + 3],
        "off": fields("~") + [[x, height] for x in range(width)],
        "tree": fields("="),
        "start": [0, height + 2],
        "goal": (fields("G") or [[1, height + 2]])[0],
        "hoops": [{"at": (fields("n") or [[4, height + 2]])[0]}],
    }
    balls = [{"at": (fields(str(seat + 1)) or [[seat, height + 1]])[0]} for seat in range(len(hands))]
    balls[0]["progress"] = progress
    return settled(croquet(balls, [hand.split() for hand in hands], moves, garden=garden, draw=list(turned_up)))


def ball(state, seat=1):
    return state["balls"][seat - 1]


BEFORE_A_HOOP = """
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . I n I . .
    . . . . . . .
    . . . 1 . . .
"""

BEHIND_THE_TREE = """
    . . . . . . .
    . . . . . . .
    . . = = = . .
    . . . . . . .
    . . . . . . .
    . . . 1 . . .
"""

SIDE_BY_SIDE = """
    . . . . . . .
    . . . . . . .
    1 . . 2 . . .
    . . . . . . .
    . . . . . . .
"""


def test_a_route_turns_with_the_declared_direction():
    assert ball(play(SIDE_BY_SIDE, ["skewed-right", "tap"], "1 shoot skewed-right NE"))["at"] == [3, 0]


def test_a_hoop_earns_an_extra_shot():
    state = play(BEFORE_A_HOOP, ["tap firm", "tap"], "1 shoot tap N")
    assert (ball(state)["progress"], state["turn"], state["hands"][0]) == (1, 1, ["firm"])


def test_a_ball_in_the_air_makes_no_hoop_and_hits_no_tree():
    for garden in (BEFORE_A_HOOP, BEHIND_THE_TREE):
        assert ball(play(garden, ["loop", "tap"], "1 shoot loop N")) == {
            "at": [3, 0],
            "progress": 0,
            "hedge": False,
            "in_hoop": False,
        }


def test_a_rolling_ball_stops_before_the_tree_and_reflects():
    state = play(BEHIND_THE_TREE, ["firm", "tap"], "1 shoot firm N", turned_up=["nice-shot"])  # E 2
    assert ball(state)["at"] == [5, 3]


def test_a_ball_that_leaves_the_course_costs_a_shot_to_fetch():
    state = play(SIDE_BY_SIDE, ["tap", "tap"], "1 shoot tap W", "2 shoot tap E")
    assert (ball(state)["at"], ball(state)["hedge"], state["turn"]) == ([0, 2], False, 2)


def test_both_balls_reflect_and_the_hitter_may_croquet():
    state = play(SIDE_BY_SIDE, ["tap firm", "tap"], "1 shoot tap E", turned_up=["copy-shot", "dead-straight"])
    assert (ball(state)["at"], ball(state, 2)["at"], state["asks"]) == ([3, 3], [3, 1], "croquet")


def test_a_croquet_moves_the_other_ball():
    moves = "1 shoot tap E", "1 croquet W", "1 shoot tap W"
    state = play(SIDE_BY_SIDE, ["tap tap", "tap"], *moves, turned_up=["copy-shot", "dead-straight"])
    assert (ball(state)["at"], ball(state, 2)["at"]) == ([4, 1], [0, 1])


def test_a_little_quiet_one_costs_the_hand_until_the_next_turn():
    state = play(BEHIND_THE_TREE, ["club ouch", "tap"], "1 quiet W")
    assert (ball(state)["at"], state["hands"][0], state["turn"]) == ([1, 5], [], 2)


def test_a_little_quiet_one_is_refused_with_a_green_card():
    with pytest.raises(RecordError) as refusal:
        play(BEHIND_THE_TREE, ["tap", "tap"], "1 quiet W")
    assert refusal.value.objection is Objection.HOLDS_GREEN


def test_the_goal_peg_wins_only_after_the_hoops():
    garden = """
        . . . G . . .
        . . . . . . .
        . . . . . . .
        . . . 1 . . .
    """
    assert play(garden, ["tap", "tap"], "1 shoot tap N", progress=1)["finished"] == [1]
    assert play(garden, ["tap", "tap"], "1 shoot tap N", turned_up=["loop"])["finished"] == []


@pytest.mark.parametrize(("card", "row"), [("weakling", 4), ("feeble", 3), ("no-go", 5), ("hole 1", 4)])
def test_a_red_card_shortens_a_shot(card, row):
    state = play(BEFORE_A_HOOP, ["firm", card.split()[0]], "1 shoot firm N", f"2 play {card}")
    assert (ball(state)["at"], ball(state)["progress"]) == ([3, row], 0)


@pytest.mark.parametrize(("answers", "progress"), [(["1 play club"], 1), (["1 play club", "2 play club-too"], 0)])
def test_a_chain_resolves_from_its_end(answers, progress):
    state = play(BEFORE_A_HOOP, ["firm club", "no-go club-too"], "1 shoot firm N", "2 play no-go", *answers)
    assert ball(state)["progress"] == progress


def test_a_hoop_can_be_talked_away_and_back():
    hands, around = ["firm went-through", "went-around"], ("1 shoot firm N", "2 play went-around 1")
    assert ball(play(BEFORE_A_HOOP, hands, *around))["progress"] == 0
    assert ball(play(BEFORE_A_HOOP, hands, *around, "1 play went-through 1"))["progress"] == 1


def test_concentration_silences_the_table():
    with pytest.raises(RecordError) as refusal:
        play(BEFORE_A_HOOP, ["firm concentration", "no-go"], "1 play concentration", "1 shoot firm N", "2 play no-go")
    assert refusal.value.move == 3


def test_whoever_fetches_the_beer_loses_a_turn():
    state = play(BEHIND_THE_TREE, ["tap beer", "tap"], "1 play beer", "table slowest 2", "1 shoot tap W")
    assert state["turn"] == 1
