"""The hoop is at (4, 6), and the player's ball two fields south of it."""

import pytest
from msgspec.structs import replace

from game.match.jobs import finish
from game.match.record import Record
from game.match.replay import replay
from game.puzzles.coach import Coach
from game.puzzles.goals import Feat, PuzzleGoal
from game.puzzles.judging import Verdict
from game.rules.croquet.notation import NOTATION
from game.rules.protocol import PASS, FaceUp

POND = [[8, y] for y in range(12)]
GARDEN = {"size": [9, 12], "start": [4, 11], "goal": [4, 1], "hoops": [{"at": [4, 6]}], "off": POND, "water": POND}
HOOP = PuzzleGoal(Feat.HOOPS)


def attempt(goal, mine, hers="", moves="", at=(4, 8), draw="", face_up=0):
    balls = [{"at": at}, {"at": [6, 10]}]
    position = {"balls": balls, "hands": [mine.split(), hers.split()], "draw": draw.split()}
    record = Record(format=2, game="croquet", players=("Ann", "Bo"), garden=GARDEN, position=position)
    record = replace(record, face_up=FaceUp((2,), face_up), moves=tuple(filter(None, moves.split(", "))))
    return Coach(record, goal), replay(record)


def verdict(*given, **more):
    coach, match = attempt(*given, **more)
    return coach.verdict(match)


def spelt(moves):
    return [NOTATION.write(move) for move in moves]


def test_any_solution_counts_and_a_miss_fails():
    assert verdict(HOOP, "tap firm") is Verdict.OPEN
    assert verdict(HOOP, "tap firm", moves="1 shoot tap N") is Verdict.SOLVED
    assert verdict(HOOP, "tap firm", moves="1 shoot firm N") is Verdict.SOLVED
    assert verdict(HOOP, "tap firm", moves="1 shoot tap W") is Verdict.FAILED


@pytest.mark.parametrize(("face_up", "expected"), [(1, Verdict.SOLVED), (0, Verdict.LEFT_TO_LUCK)])
def test_a_bounce_counts_only_if_its_card_lay_face_up(face_up, expected):
    given = {"moves": "1 shoot tap N", "at": (3, 8), "draw": "backhand", "face_up": face_up}
    coach, match = attempt(PuzzleGoal(Feat.OFF_THE_POST), "tap", **given)
    assert match.state.table.balls[0].progress == 1
    assert coach.verdict(match) is expected
    assert bool(finish(coach.first_shots())) == bool(face_up)


def test_a_clean_hoop_is_not_off_the_post():
    assert verdict(PuzzleGoal(Feat.OFF_THE_POST), "tap firm", moves="1 shoot tap N, 1 shoot firm W") is Verdict.FAILED


@pytest.mark.parametrize(("face_up", "expected"), [(1, Verdict.SOLVED), (0, Verdict.LEFT_TO_LUCK)])
def test_a_drawn_card_counts_only_if_it_lay_face_up(face_up, expected):
    moves = "1 play elephant, 1 discard loop, 1 discard loop, 1 shoot tap N"
    assert verdict(HOOP, "elephant loop loop", moves=moves, draw="tap loop", face_up=face_up) is expected


def test_a_turn_that_is_won_in_the_race_is_no_solution():
    moves = "1 play beer, table slowest 2, 1 shoot tap W"
    assert verdict(HOOP, "beer tap dead-straight", moves=moves) is Verdict.FAILED
    moves = "1 play extra-turn, 2 play beer, table slowest 2, 1 shoot tap W"
    assert verdict(HOOP, "extra-turn tap dead-straight", "beer", moves) is Verdict.LEFT_TO_LUCK


def test_the_pond_is_not_any_edge():
    given = {"at": (6, 7), "draw": "tap dead-straight", "face_up": 2}
    moves = "1 shoot tap S, 1 croquet {0}, 1 shoot firm {0}"
    assert verdict(PuzzleGoal(Feat.INTO_THE_POND), "tap firm", moves=moves.format("E"), **given) is Verdict.SOLVED
    assert verdict(PuzzleGoal(Feat.INTO_THE_POND), "tap firm", moves=moves.format("S"), **given) is Verdict.FAILED
    assert verdict(PuzzleGoal(Feat.OFF_THE_COURSE), "tap firm", moves=moves.format("S"), **given) is Verdict.SOLVED


def test_a_hoop_is_open_to_doubt_until_the_rival_has_answered():
    coach, match = attempt(HOOP, "tap club", "went-around", "1 shoot tap N")
    assert coach.verdict(match) is Verdict.OPEN
    match.make(1, answer := finish(coach.answer(match)))
    assert spelt([answer, *finish(coach.hint(match))]) == ["play went-around 1", "play club"]
    match.make(0, PASS)
    assert coach.verdict(match) is Verdict.FAILED


def test_a_rival_foils_a_shot_but_wastes_no_card_on_a_miss():
    coach, match = attempt(HOOP, "tap", "no-go", "1 shoot tap N")
    assert spelt([finish(coach.answer(match))]) == ["play no-go"]
    assert not finish(coach.first_shots())
    coach, match = attempt(HOOP, "tap", "no-go", "1 shoot tap W")
    assert finish(coach.answer(match)) == PASS


def test_a_hint_follows_the_players_own_way_and_says_when_there_is_none():
    coach, match = attempt(PuzzleGoal(Feat.WIN), "tap firm loop", moves="1 shoot firm N")
    assert spelt(finish(coach.hint(match))) == ["shoot tap N"]
    coach, match = attempt(PuzzleGoal(Feat.WIN), "tap loop", moves="1 shoot tap N")
    assert finish(coach.hint(match)) == []
