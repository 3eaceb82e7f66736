"""The tour's data, its deals and its goals."""

import json

import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.match.replay import replay
from game.resources import MAPS
from game.rules.croquet.cards import RED
from game.rules.croquet.events import CardPlayed
from game.rules.protocol import Drew, Finished, TurnBegan
from game.tour.goals import WIN, Deed, Standing, StarGoal
from game.tour.stops import FILE, stop_named, stops
from tools.benchmarks.summer_tour import attempts, dealt_at


def test_the_tour_visits_every_garden_and_ends_at_the_expert():
    assert {stop.garden for stop in stops()} == {None, *(path.stem for path in MAPS.glob("*.tmx"))}
    assert [*stops()[0].rivals.values(), *stops()[-1].rivals.values()] == ["easy", "expert"]


def test_blanks_are_dealt_afresh_and_fixed_cards_stay():
    hands = [dealt_at(stop_named("red"), seed).position["hands"][0] for seed in range(20)]
    assert len({tuple(hand) for hand in hands}) > 10
    assert all(set(hand[1:]) <= RED and hand[3:] == ["weakling", "no-go", "feeble"] for hand in hands)


def test_every_stop_can_be_laid_out_whatever_the_seed():
    for stop in stops():
        assert all(not Match(dealt_at(stop, seed)).state.finished for seed in range(10))


def test_hands_that_are_always_open_stay_so_and_make_format_2():
    for match in attempts(stop_named("open"), range(5)):
        assert match.record.format == 2
        for count in range(0, len(match.made), 3):
            table = replay(replace(match.record, moves=match.record.moves[:count])).state.table
            assert table.cross.open
        assert any(getattr(event, "face_up", None) for event in match.events)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "unknown game chess"),
        ({"garden": "moon"}, "garden moon"),
        ({"rivals": {"nobody": "easy"}}, "unknown rival nobody"),
        ({"extras": [{"deed": "draws", "count": 0}] * 2}, "another game"),
        ({"position": {"hands": ["loop " * 5, ""]}}, "cannot be dealt.*loop"),
        ({"name": "coffee"}, "same name"),
        ({"colour": "red"}, "unknown field"),
    ],
)
def test_a_faulty_stop_is_refused_with_its_cause(tmp_path, change, cause):
    first, second, *_rest = json.loads(FILE.read_bytes())
    (tmp_path / "stops.json").write_text(json.dumps([first | change, second]))
    with pytest.raises(ValueError, match=cause):
        stops(tmp_path / "stops.json")


MINE, THEIRS, RED_CARD = TurnBegan(0), TurnBegan(1), CardPlayed(0, "no-go")


@pytest.mark.parametrize(
    ("goal", "events", "standing"),
    [
        (StarGoal(Deed.TURNS, 2), [MINE, THEIRS, MINE, THEIRS], Standing.HELD),
        (StarGoal(Deed.TURNS, 2), [MINE, MINE, MINE], Standing.MISSED),
        (StarGoal(Deed.TURNS, 2), [MINE, MINE, Finished(0, 1)], Standing.WON),
        (StarGoal(Deed.RED_CARDS, 1), [CardPlayed(1, "no-go"), CardPlayed(0, "dog")], Standing.OPEN),
        (StarGoal(Deed.RED_CARDS, 1), [RED_CARD, Finished(1, 1)], Standing.MISSED),
        (StarGoal(Deed.RED_CARDS, 2), [RED_CARD, Finished(0, 1)], Standing.MISSED),
        (StarGoal(Deed.DRAWS, 0), [Drew(0, ("red", "blue")), Drew(1, ("red",))], Standing.HELD),
        (StarGoal(Deed.DRAWS, 0), [Drew(0, ("red", "blue")), Drew(0, ("red",))], Standing.MISSED),
        (WIN, [MINE], Standing.OPEN),
    ],
)
def test_how_a_goal_stands(goal, events, standing):
    assert goal.standing(events) is standing
