"""`simulate`, from the command line."""

import json

import pytest

from game.cli import main
from game.match import simulation
from game.match.record import load_record
from game.match.replay import replay
from game.match.simulation import BotSeries, GameOutcome
from game.match.simulation_tally import Tally, interval


@pytest.fixture
def simulate(capsys):
    def run(words, *more):
        status = main(["simulate", "--jobs", "1", *words.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run


def results(simulate, words, *more):
    status, out, err = simulate(words, *more, "--json")
    assert (status, err) == (0, "")
    return json.loads(out) | {"seconds": None}


def test_the_results_add_up(simulate):
    found = results(simulate, "croquet --games 6 --bots random,normal --garden first-steps")
    assert (found["games"], found["finished"], found["wins"], found["seat_wins"]) == (6, 6, [0, 6], [3, 3])
    assert found["decisions"] > found["turns"] > 0


@pytest.mark.parametrize("game", ["clover --games 30", "croquet --games 4 --garden first-steps"])
def test_the_results_are_the_same_for_any_number_of_jobs(simulate, game):
    words = f"{game} --bots normal,easy,random --seed 5"
    assert results(simulate, words) == results(simulate, f"{words} --jobs 2")


def test_another_seed_gives_other_games(simulate):
    assert results(simulate, "clover --games 10") != results(simulate, "clover --games 10 --seed 1")


def test_the_text_tells_intervals_length_and_fairness(simulate):
    _, out, _ = simulate("clover --games 40")
    assert all(words in out for words in ("40 of 40 games", "95% interval", "turns on average", "The seats look"))


def test_a_game_without_a_winner_is_given_up(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_TURNS", 3)
    assert results(simulate, "croquet --games 2")["finished"] == 0
    assert "given up" in simulate("croquet --games 2")[1]


def test_saved_records_replay_to_the_same_winners(simulate, tmp_path):
    found = results(simulate, "croquet --games 3 --bots easy,normal --garden first-steps --save", tmp_path / "games")
    winners = [replay(load_record(path)).state.finished[0] for path in (tmp_path / "games").iterdir()]
    assert [winners.count(seat) for seat in range(2)] == found["seat_wins"]


def test_saving_overwrites_nothing(simulate, tmp_path):
    (tmp_path / "clover-0002.json").write_text("mine")
    status, _, err = simulate("clover --games 2 --save", tmp_path)
    assert (status, "exists already" in err) == (2, True)
    assert [path.read_text() for path in tmp_path.glob("*.json")] == ["mine"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "Unknown game"),
        ("clover --bots easy,easy,clever", "Unknown bot"),
        ("clover --bots easy,easy", "3 to 6 players"),
        ("croquet --bots easy,easy,easy,easy,easy", "2 to 4 players"),
        ("croquet --variant uphill", "Unknown variant"),
        ("clover --variant both-ends", "no variants"),
        ("clover --garden standard", "not played in a garden"),
        ("croquet --garden nowhere", "no such garden"),
        ("croquet --garden broken.tmx", "broken.tmx"),
        ("clover --games 0", "at least 1"),
        ("clover --jobs 0", "at least 1"),
        ("clover --save broken.tmx", "not a folder"),
        ("clover --save broken.tmx/games", "cannot be saved"),
    ],
)
def test_a_bad_argument_gets_one_clear_message(simulate, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.tmx").write_text("<map")
    status, out, err = simulate(words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_each_bot_takes_each_seat_in_turn():
    series = BotSeries("clover", ("easy", "normal", "hard"), 3)
    assert [series.header(number).bots.index("hard") for number in range(3)] == [2, 0, 1]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("seat_wins", "chance"),
    [([60, 40], 0.0455), ([40, 30, 20], 0.0357), ([30, 20, 30, 20], 0.2615), ([15, 5, 10, 10, 10, 10], 0.4159)],
)
def test_fairness_allows_for_chance(seat_wins, chance):
    tally = Tally(len(seat_wins))
    for seat, wins in enumerate(seat_wins):
        for _ in range(wins):
            tally.add(GameOutcome(seat, 0, 1, 1, None))
    assert tally.chance_if_fair() == pytest.approx(chance, abs=1e-4)
