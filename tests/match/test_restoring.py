"""A match is its set-up and its moves, so any decision can be brought back."""

import msgspec
import pytest

from game.host.undo import UndoHistory
from game.match.match import Match
from game.match.record import parse_record
from game.match.replay import replay
from game.rules.protocol import PASS
from tests.positions import choice_of, croquet, decisions, nothing_foregone, played

every_game = pytest.mark.parametrize(
    ("game", "seed"), [(game, seed) for game in ("croquet", "clover") for seed in (1, 2)]
)


@every_game
def test_every_decision_is_restored_from_its_save_and_plays_on_to_the_same_end(game, seed):
    whole = played(game, 3, seed)
    live = Match(whole.header)
    for count, made in enumerate(whole.made):
        restored = replay(parse_record(msgspec.json.encode(live.record)))
        assert restored.state.table == live.state.table
        if made.seat >= 0:
            assert choice_of(restored, "easy").move == made.move
        for later in whole.made[count:]:
            restored.submit(later.move)
        assert restored.state.table == whole.state.table
        live.submit(made.move)


@every_game
def test_undo_visits_a_persons_own_decisions_and_redo_comes_back(game, seed):
    match = whole = played(game, 3, seed)
    history, steps = UndoHistory(), 0
    while earlier := history.undo(match, [0], nothing_foregone):
        taken_back = next(made for made in whole.made[len(earlier.made) :] if made.move != PASS)
        assert (taken_back.seat, earlier.header.undone) == (0, True)
        match, steps = earlier, steps + 1
    for _ in range(steps):
        match = history.redo(match)
    assert steps
    assert (match.state.table, history.redo(match)) == (whole.state.table, None)


def test_a_diversion_is_undone_whole():
    match = croquet([(8, 12), (1, 22)], [["diversion"], []], ["1 shoot diversion S"])
    for _ in decisions(match, "normal", limit=5):
        pass
    assert UndoHistory().undo(match, [0], nothing_foregone).made == []


def test_another_move_ends_redo():
    history = UndoHistory()
    match = history.undo(croquet([(8, 12), (1, 22)], [["tap"], []], ["1 shoot tap N"]), [0], nothing_foregone)
    match.submit(match.state.moves()[-1])
    assert not history.can_redo(match)
