import hashlib
import json
from datetime import date, timedelta

import msgspec
import pytest

from game.match.jobs import finish
from game.puzzles.candidates import MOST_FIRST_SHOTS
from game.puzzles.daily import puzzle_of
from tests.puzzles.proofs import hints_beat_every_answer

PINNED = {
    "2026-12-25": "f363a51d0696",
    "2026-12-26": "c1ed72700d62",
    "2026-12-27": "08350586e24a",
    "2028-02-29": "c9d73dfdbf59",
    "2040-06-21": "df405a61e73b",
    "0001-01-01": "01a9c5dd8f7c",
    "9999-12-31": "07c1a91c08f0",
}
ALL_OF_2027 = "a8c9c13ca220"
"""Neither this nor the days above may ever be changed."""


def fingerprint(puzzle):
    parts = [puzzle.garden, puzzle.position, puzzle.face_up, puzzle.goal, puzzle.seed, puzzle.players]
    return hashlib.sha256(json.dumps(msgspec.to_builtins(parts), sort_keys=True).encode()).hexdigest()[:12]


@pytest.mark.parametrize("day", PINNED)
def test_a_date_has_the_same_puzzle_in_every_version(day):
    assert fingerprint(puzzle_of(date.fromisoformat(day))) == PINNED[day]


def test_for_a_year_they_can_be_done_and_no_two_are_alike(long):
    puzzles = [puzzle_of(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    for puzzle in puzzles:
        coach = puzzle.coach()
        assert hints_beat_every_answer(coach, puzzle.match(lingers=False)), puzzle.name
        if long:
            assert 1 <= len(finish(coach.first_shots())) <= MOST_FIRST_SHOTS, puzzle.name
    assert len({json.dumps(puzzle.position) for puzzle in puzzles}) == len(puzzles)
    assert len({puzzle.goal.feat for puzzle in puzzles}) == 6
    assert len({puzzle.garden["title"] for puzzle in puzzles}) == 8
    assert hashlib.sha256("".join(map(fingerprint, puzzles)).encode()).hexdigest()[:12] == ALL_OF_2027
