"""What a review finds, and what it goes by."""

import pytest
from msgspec.structs import replace

from game.match.jobs import finish
from game.match.record import Takeover
from game.review import race, regrets
from game.review.race import chart_the_race
from game.review.regrets import find_regrets
from game.review.retracing import SeatedPerson, second_try
from game.rules.clover.moves import Pick
from tests.positions import clover, croquet, played

FIRST = SeatedPerson(0, "")
NEARLY_HOME = {"at": (8, 3), "progress": 2}
RIVAL = {"at": (10, 3), "progress": 2}


def findings_of(match):
    return finish(find_regrets(match.record, FIRST))


def stroke(moves, hand=("tap", "firm"), hidden=("tap", "loop"), seed=0):
    match = croquet([NEARLY_HOME, RIVAL], [list(hand), list(hidden)], moves)
    match.header = replace(match.header, seed=seed)
    return match


def pick(source, hidden=(["green"], ["red", "blue", "green"])):
    return clover([["red", "red"], *hidden], ["red-pick", "blue", "orange", "purple"], [f"1 pick {source}"])


def test_a_shot_away_from_the_last_peg_is_named_with_one_that_hits_it():
    (regret,) = findings_of(stroke(["1 shoot tap S"])).regrets
    assert regret.verdict.better.direction.name == "N"
    assert regret.verdict.cost > 0.2


def test_taking_a_rivals_last_card_is_named():
    (regret,) = findings_of(pick(2)).regrets
    assert (regret.decision.played, regret.verdict.better, regret.verdict.chance) == (Pick(1), Pick(2), 0)


def test_the_best_move_is_no_regret():
    assert findings_of(pick(3)) == ([], 1, 1)


def test_hidden_cards_and_the_seed_change_no_verdict():
    one, other = (
        stroke(["1 shoot tap S"], hidden=cards, seed=seed)
        for cards, seed in ((("tap", "loop"), 1), (("no-go", "hole"), 2))
    )
    assert findings_of(one).regrets[0].verdict == findings_of(other).regrets[0].verdict
    swapped = pick(2, (["yellow"], ["lucky", "orange", "orange"]))
    assert findings_of(pick(2)).regrets[0].verdict == findings_of(swapped).regrets[0].verdict


def test_a_diversion_is_judged_by_its_own_steps():
    away = stroke(["1 shoot diversion N", *["1 step S"] * 5], ["diversion"])
    (regret,) = findings_of(away).regrets
    assert [step.direction.name for step in regret.decision.played.route] == ["S"] * 5
    assert findings_of(stroke(["1 shoot diversion N", "1 step N", "1 step N"], ["diversion"])).regrets == []


def test_a_long_match_is_sampled_from_end_to_end(monkeypatch):
    monkeypatch.setattr(race, "MOST_MOMENTS", 4)
    monkeypatch.setattr(regrets, "MOST_DECISIONS", 2)
    match = played("clover", 3, seed=1)
    charted, findings = finish(chart_the_race(match.record)), findings_of(match)
    assert (charted.turns[0], charted.turns[-1], len(charted.turns)) == (0, match.state.turns, 4)
    assert [line[-1] for line in charted.standings] == [len(hand) for hand in match.state.table.hands]
    assert findings.looked_at == 2 < findings.decisions


@pytest.mark.parametrize(("after", "decisions"), [(0, 0), (1, 1)])
def test_a_bots_moves_are_not_laid_to_the_person_whose_seat_it_took(after, decisions):
    record = replace(pick(2).record, bots=("easy", "easy", None), takeovers=(Takeover(1, after, "Ada"),))
    assert finish(find_regrets(record, SeatedPerson(0, "Ada"))).decisions == decisions
    header = second_try(record, SeatedPerson(0, "Ada"), 0).header
    assert (header.players[0], header.levels) == ("Ada", (None, "easy", "normal"))
