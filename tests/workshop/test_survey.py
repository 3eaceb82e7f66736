from collections import Counter
from dataclasses import replace

import pytest

from game.gardens.loading import load_garden
from game.match.jobs import finish
from game.match.simulation import GameOutcome, play_series
from game.match.simulation_tally import Tally
from game.resources import ASSETS
from game.words import survey as words
from game.workshop import survey as surveys
from game.workshop.survey import GAMES, PlayedGame, Survey, play


@pytest.fixture(scope="module")
def garden():
    return load_garden(ASSETS / "starter.tmx").garden


def surveyed(garden, seat_wins, turns=30):
    survey = Survey(garden)
    for seat, wins in enumerate(seat_wins):
        for _ in range(wins):
            survey.add(PlayedGame(GameOutcome(seat, seat, turns, 0, None), Counter(), 4))
    return survey


def test_a_game_is_the_one_that_simulate_plays_and_leaves_its_tracks(garden):
    series = Survey(garden).series
    played = finish(play(series, 1))
    assert played.outcome == series.play(1)
    assert all(played.visits[hoop.at] for hoop in garden.hoops)


@pytest.mark.parametrize(
    ("seat_wins", "turns", "verdict"),
    [
        ((55, 45, 52, 48), 30, "The seats look fair, but so few games can hide a small edge."),
        ((45, 67, 44, 44), 30, "The seats look fair, but so few games can hide a small edge."),
        ((44, 69, 44, 43), 30, "Seat 2 may have an edge, or may just have been lucky."),
        ((80, 40, 40, 40), 30, "Seat 1 has an edge. A longer course may even it out."),
        ((21, 7, 6, 6), 300, "Seat 1 may have an edge, or may just have been lucky."),
        ((40, 0, 0, 0), 30, "The seats are judged when all the games are played."),
        ((13, 11, 8, 8), 300, "The games are too long and too few to judge the seats."),
        ((15, 0, 0, 0), 800, "The games are too long and too few to judge the seats."),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(garden, seat_wins, turns, verdict):
    assert words.verdict(surveyed(garden, seat_wins, turns)) == verdict


def test_the_length_is_told_in_turns_and_minutes(garden):
    survey = surveyed(garden, [GAMES // 4] * 4, turns=47)
    assert survey.done
    assert words.length(survey) == "Four players take about 47 turns. That is 6 minutes, plus time to think."


def test_the_bots_give_up_and_name_the_hoop_that_they_cannot_make(garden, monkeypatch):
    monkeypatch.setattr(surveys, "LAST_TURN", 20)
    moat = {(x, y) for x in range(15) for y in range(8)} - {field for hoop in garden.hoops for field in hoop.fields}
    survey = Survey(replace(garden, off=garden.off | moat - {garden.goal}))
    while not survey.done:
        survey.add(finish(play(survey.series, survey.tally.games)))
    assert (survey.tally.games, words.heading(survey)) == (2, "The bots gave up")
    assert words.verdict(survey).startswith(f"No ball made hoop {survey.reached + 1}.")


def test_simulate_finds_the_seats_of_the_starter_garden_fair(garden, long):
    if not long:
        pytest.skip("a hundred games need --long")
    tally = Tally(4)
    for outcome in play_series(Survey(garden).series._replace(games=100)):
        tally.add(outcome)
    assert tally.chance_if_fair() > 0.05
