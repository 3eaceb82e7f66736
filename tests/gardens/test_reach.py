"""Only a target that no card can take a ball to is refused."""

import pytest

from game.gardens.reach import reachable
from game.rules.croquet.garden import Garden
from tests.gardens.drafts import point


def goal_is_reachable(*rows):
    """S and G are the pegs, T is the tree and ~ is off the course."""
    where = {letter: [] for letter in "SGT~."}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            where[letter].append((x, y))
    size = len(rows[0]), len(rows)
    garden = Garden(size, frozenset(where["~"]), frozenset(where["T"]), where["S"][0], where["G"][0], ())
    return garden.goal in reachable(garden)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        pytest.param("S.~~~~.G", True, id="a loop clears four fields"),
        pytest.param("S.~~~~~.G", False, id="but not five"),
        pytest.param("S.~~~~.~~~~G", True, id="from island to island"),
        pytest.param("S.~~.~~~~G", True, id="a ball is fetched to the island that it flew over"),
        pytest.param("S.TTTTTTTTT.G", True, id="a ball that lands on the tree slides off"),
        pytest.param("S~~~~~~~.G", True, id="a ball is placed on the nearest free field"),
        pytest.param("S.~~G", True, id="a chip lands on the fourth field"),
        pytest.param("S.~G", False, id="a peg that can only be flown over"),
    ],
)
def test_along_a_row(row, expected):
    assert goal_is_reachable(row) is expected


def test_a_flight_is_straight():
    assert goal_is_reachable("S.~~~", "~~~~~", "~~~~~", "~~~~.", "~~~~G")
    assert not goal_is_reachable("S.~~~~", "~~~~~~", "~~~~.G")


def test_the_refusal_names_and_marks_the_target(draft):
    start, goal, hoop = point("start_peg", 0, 0), point("goal_peg", 1, 0), point("hoop", 9, 1, order=1)
    draft.lay_out(["...~~~~~..."] * 3, start=start, goal=goal, hoop=hoop)
    (fault,) = draft.refusal().faults
    assert "No ball can reach the hoop" in fault.message
    assert set(fault.fields) == {(8, 1), (9, 1), (10, 1)}
