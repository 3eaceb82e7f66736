import json
from collections import Counter

import pytest
from msgspec.structs import replace

from game.match.jobs import finish
from game.match.record import RecordError, load_record
from game.match.replay import replay
from game.puzzles import solver
from game.puzzles.candidates import MOST_FIRST_SHOTS, Candidate, Pitch
from game.puzzles.goals import Feat
from game.puzzles.judging import Verdict
from game.puzzles.puzzle import FOLDER, load_puzzle, trick_shots
from game.rules.croquet.cards import CARDS, DIVERSION, GREEN
from tests.puzzles.proofs import hints_beat_every_answer
from tools.mining.rating import cards_taught, difficulty

FILES = sorted(FOLDER.glob("*.json"))


@pytest.fixture(scope="module")
def coached():
    return [(puzzle, puzzle.coach()) for puzzle in trick_shots()]


def test_there_are_sixty_of_every_kind_and_in_every_garden():
    puzzles = trick_shots()
    assert len({puzzle.name for puzzle in puzzles}) == len({puzzle.title for puzzle in puzzles}) == len(FILES) >= 60
    assert {puzzle.goal.feat for puzzle in puzzles} == set(Feat)
    assert {puzzle.goal.count for puzzle in puzzles} == {1, 2, 3}
    assert len({puzzle.garden["title"] for puzzle in puzzles}) == 8


def test_each_can_be_done_against_every_answer_and_by_few_first_shots(coached):
    for puzzle, coach in coached:
        assert 1 <= len(finish(coach.first_shots())) <= MOST_FIRST_SHOTS, puzzle.name
        assert hints_beat_every_answer(coach, puzzle.match()), puzzle.name


def test_the_face_down_cards_make_no_difference(coached):
    for puzzle, coach in coached[::6]:
        assert finish(replace(puzzle, seed=99).coach().first_shots()) == finish(coach.first_shots()), puzzle.name


def test_they_get_harder_and_the_first_ten_are_gentle(coached):
    ratings = [difficulty(coach.solver, coach.start) for _, coach in coached]
    assert ratings == sorted(ratings)
    assert ratings[-1] > 3 * ratings[0]
    for puzzle in trick_shots()[:10]:
        assert GREEN.issuperset(puzzle.position["hands"][1]), puzzle.name
        assert len(puzzle.moves) <= 2, puzzle.name


def test_every_card_is_taught(long):
    taught = Counter()
    for puzzle in trick_shots():
        if long or not all(map(taught.get, puzzle.teaches)):
            table = puzzle.match().state.table
            candidate = Candidate(Pitch(puzzle.garden), puzzle.goal, table.balls, table.hands, puzzle.position["draw"])
            assert cards_taught(candidate) == puzzle.teaches, puzzle.name
            taught.update(puzzle.teaches)
    assert set(taught) == set(CARDS)


def test_the_solver_finds_the_same_without_its_shortcuts(coached, monkeypatch, long):
    too_wide = {DIVERSION, "extra-turn"}
    plain = [each for each in coached if too_wide.isdisjoint(each[0].position["hands"][0])][:: 1 if long else 7]
    expected = [finish(coach.first_shots()) for _, coach in plain]
    monkeypatch.setattr(solver, "is_last_chance", lambda _: False)
    monkeypatch.setattr(solver, "essence", lambda _: object())
    assert [finish(puzzle.coach().first_shots()) for puzzle, _ in plain] == expected


def test_a_file_is_an_ordinary_record_of_its_solution(coached):
    for path, (_, coach) in zip(FILES, coached, strict=True):
        assert coach.verdict(replay(load_record(path))) is Verdict.SOLVED, path.name


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": []}, "do not reach its goal"),
        ({"moves": ["1 shoot diversion N"]}, "is not legal"),
        ({"face_up": {"draw": 2}}, "must lie face up"),
        ({"teaches": ["joker"]}, "no card called “joker”"),
        ({"goal": {"feat": "juggle"}}, "juggle"),
        ({"position": {"hands": [["tap"], []]}}, "must be in the garden"),
    ],
)
def test_a_faulty_puzzle_is_refused_by_name(tmp_path, change, cause):
    path = tmp_path / "faulty.json"
    path.write_text(json.dumps(json.loads(FILES[0].read_bytes()) | change))
    with pytest.raises(RecordError, match=f"faulty.json.*{cause}"):
        load_puzzle(path)
