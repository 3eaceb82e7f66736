"""Seats that change hands in mid-game."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.host.undo import UndoHistory
from game.match.match import Match
from game.match.record import RecordError, load_record, parse_record
from game.match.replay import replay
from game.storage.results import result_of
from tests.positions import nothing_foregone, played

STORED = Path(__file__).parent / "takeovers.json"


@pytest.fixture(scope="module")
def whole():
    return played("croquet", 2, level="normal")


def handed_over(whole, first, *changes):
    """The winner's seat begins with `first`, and changes hands at each (share of the moves, bot, name)."""
    seat = whole.state.finished[0]
    bots = tuple(first if each == seat else "easy" for each in range(2))
    match = Match(replace(whole.header, players=("First", "First"), bots=bots))
    due = {round(share * len(whole.made)): change for share, *change in changes}
    for count, made in enumerate(whole.made):
        match.skip_idle_rounds()
        if count in due:
            match.hand_over(seat, *due[count])
        match.submit(made.move)
    while not match.state.finished:
        match.let_pass()
    return match


def hoops(match):
    return {score.name: score.feats["hoops"] for score in result_of(match).scores}


def test_each_hoop_goes_to_the_person_who_made_it_or_to_nobody(whole):
    away_in_the_middle = hoops(handed_over(whole, None, (0.1, "normal"), (0.6, None)))
    there_in_the_middle = [hoops(handed_over(whole, "easy", (share, None, "Åse")))["Åse"] for share in (0.1, 0.6)]
    middle = there_in_the_middle[0] - there_in_the_middle[1]
    assert middle > 0
    assert away_in_the_middle == {"First": hoops(handed_over(whole, None))["First"] - middle}


@pytest.mark.parametrize("seats", [[None, (0.5, "easy")], ["easy", (0.5, None)]])
def test_neither_a_bot_s_win_nor_a_bot_s_name_is_counted(whole, seats):
    assert result_of(handed_over(whole, *seats)).scores == ()


def test_undo_past_a_takeover_moves_it_back_and_redo_restores_it(whole):
    match = handed_over(whole, "easy", (1 - 1 / len(whole.made), None, "Åse"))
    history = UndoHistory()
    earlier = history.undo(history.undo(match, [0, 1], nothing_foregone), [0, 1], nothing_foregone)
    assert earlier.header.takeovers[0].after == len(earlier.made) < match.header.takeovers[0].after
    assert history.redo(history.redo(earlier)).header.takeovers == match.header.takeovers


def test_a_stored_takeover_is_read():
    assert [(score.name, score.won) for score in result_of(replay(load_record(STORED))).scores] == [("Åse", True)]


def test_a_takeover_of_no_seat_is_refused():
    record = msgspec.json.decode(STORED.read_bytes())
    record["takeovers"][0]["seat"] = 9
    with pytest.raises(RecordError, match="no seat 9"):
        parse_record(msgspec.json.encode(record))
