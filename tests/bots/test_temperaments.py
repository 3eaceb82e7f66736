import json
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.cast import FOLDER, cast, portraits_for
from game.match.match import Match
from game.match.thinking import question_for
from game.rules.protocol import PASS
from tests.positions import clover, croquet, dealt, decisions, move_of, rearranged
from tools.benchmarks.temperaments import welcome

OF_1_0 = json.loads((Path(__file__).parent / "moves-of-1.0.json").read_text("utf-8"))
LEVELS = ("easy", "normal", "hard")


def tempered(match: Match, temperament: str) -> Match:
    seats = len(match.header.players)
    match.header = replace(match.header, bots=("normal",) * seats, temperaments=(temperament,) * seats)
    return match


@pytest.mark.parametrize("table", OF_1_0)
def test_a_bot_with_no_temperament_plays_as_in_version_1_0(table):
    game, level = table.split()
    match = dealt(game, 3, 11)
    list(decisions(match, level, 16 if level == "hard" else 150))
    assert ", ".join(match.record.moves) == OF_1_0[table]


@pytest.mark.parametrize("game", ["croquet", "clover"])
@pytest.mark.parametrize("temperament", cast().temperaments)
def test_a_temperament_changes_the_game_from_its_view_alone(game, temperament):
    def differs(seed):
        match, plain = tempered(dealt(game, 4, seed), temperament), dealt(game, 4, seed)
        list(decisions(plain, "normal", 90))
        for _ in decisions(match, "normal", 90):
            twin = rearranged(match.state, match.state.actor, Random(1))
            move = question_for(match, "normal").answer().move
            assert move in match.state.moves()
            assert question_for(match, "normal", twin).answer().move == move
        return match.record.moves != plain.record.moves

    assert any(map(differs, range(1, 10)))


def test_gentle_rivals_leave_the_opener_alone_where_plain_ones_attack():
    assert welcome(["gentle"] * 3, 20) == (0, 0)
    assert welcome([None] * 3, 20)[0] > 50


@pytest.mark.parametrize("level", LEVELS)
def test_a_gentle_rival_of_any_level_lets_a_first_hoop_be_made(level):
    match = croquet([(8, 20), (1, 20)], [["nice-shot"], ["no-go", "tap"]], ["1 shoot nice-shot N"])
    assert move_of(match, "normal") == "play no-go"
    assert question_for(tempered(match, "gentle"), level).answer().move == PASS


@pytest.mark.parametrize("level", LEVELS)
def test_a_gentle_rival_of_any_level_skips_no_first_turn(level):
    hands = [["blue-skip", "blue", "red"], ["yellow"], ["red", "blue"]]
    match = clover(hands, ["green", "red", "orange", "purple"])
    assert "skip" in move_of(match, "normal")
    assert "skip" not in move_of(tempered(match, "gentle"), level)


def test_a_seat_without_a_known_portrait_gets_a_free_one():
    names, levels = ["Bo", "Easy", "Mette", "Al"], [None, "easy", "hard", None]
    assert portraits_for(names, levels, ["../icon", "", "", "fox"]) == ("cat", "oskar", "mette", "fox")


@pytest.mark.parametrize(
    ("sound", "broken", "cause"),
    [
        ('"temperament": "thrifty"', '"temperament": "mean"', "Signe has the unknown temperament mean"),
        ('"spite"', '"spit"', "unknown field `spit`"),
        ('"fox"', '"wolf"', "no portrait of wolf"),
        ('"sulking"', '"calm"', "Mette has no lines for sulking"),
    ],
)
def test_a_fault_in_the_cast_is_named(tmp_path, sound, broken, cause):
    path = shutil.copytree(FOLDER, tmp_path / "cast") / "cast.json"
    path.write_text(path.read_text("utf-8").replace(sound, broken), "utf-8")
    with pytest.raises(ValueError, match=cause):
        cast(path.parent)
