"""What holds for every bot in both games."""

import pickle
import subprocess
import sys
from random import Random

import pytest

from game.bots.protocol import LEVELS, Sight
from game.bots.registry import GAMES
from tests.positions import choice_of, dealt, decisions, rearranged

pytestmark = pytest.mark.usefixtures("short_searches")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_choice_is_the_same_however_the_unseen_cards_lie(game, level):
    match, bot, chance = dealt(game, 3, seed=4), GAMES[game].bots[level], Random(1)
    for _ in decisions(match, "normal", limit=40 if level == "expert" else 120):
        seat, twin = match.state.actor, rearranged(match.state, match.state.actor, chance)
        other_sight = Sight(twin.view(seat), twin.moves(), match.seen_by(seat))
        assert bot(match.sight(seat), Random(2)) == bot(other_sight, Random(2))


@pytest.mark.parametrize("game", GAMES)
def test_normal_has_a_legal_move_and_a_reason_in_any_position(game, long):
    for seed in range(4 if long else 2):
        match = dealt(game, 3 + seed % 2, seed)
        for _ in decisions(match, "random", limit=700):
            move, reason = choice_of(match, "normal")
            assert move in match.state.moves()
            assert reason is not None


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_on_to_the_last_place_and_leaves_its_sight_alone(game, level):
    match = dealt(game, 3, seed=2)
    for _ in decisions(match, level):
        sight = match.sight(match.state.actor)
        before = pickle.loads(pickle.dumps(sight))
        assert GAMES[game].bots[level](sight, Random(0)).move in sight.moves
        assert sight == before
    assert match.over


@pytest.mark.parametrize("game", GAMES)
def test_hard_never_searches_in_a_round_of_asking_or_out_of_turn(game):
    match = dealt(game, 4)
    for _ in decisions(match, "random", limit=400):
        if match.state.asking or match.state.actor != match.state.turn:
            assert not GAMES[game].calls_for_search(match.sight(match.state.actor))


def test_the_registry_loads_no_bot_before_it_is_asked():
    script = "import sys, game.bots.registry; print([name for name in sys.modules if name.endswith('.normal')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
