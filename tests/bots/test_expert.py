"""What `expert` adds to what holds for every bot."""

from collections import Counter
from itertools import chain, islice
from random import Random
from statistics import fmean

import pytest

from game.bots.clover import judgement as clover_judgement
from game.bots.clover.hunches import likely_deals
from game.bots.clover.playouts import known_hands
from game.bots.croquet import judgement as croquet_judgement
from game.bots.croquet.outlook import Outlook
from game.bots.network import Network
from game.bots.registry import bot_for
from game.bots.temperament import Temperament
from game.match.simulation import BotSeries
from game.rules.clover.cards import DECK
from game.rules.croquet.cards import CARDS
from game.rules.protocol import HIDDEN, TABLE
from tests.positions import LAWN, choice_of, clover, croquet, dealt, decisions, move_of

pytestmark = pytest.mark.usefixtures("short_searches")

FAR_OFF = (1, 22)
BEFORE_THE_PEG = {"at": (8, 4), "progress": 2}
PLAIN = ["blue", "red", "orange", "purple"]


def test_a_network_adds_up_the_hidden_units_that_are_above_zero():
    network = Network("sun: 100 -200\nrain: 50 100\noutput: 100 300")
    assert network.score({"sun": 1, "rain": 0.5}) == 1.25
    assert network.score({"rain": 2}) == 7
    assert network.score_each(["rain", "sun", "rain", "rain"]) == network.score({"sun": 1, "rain": 3}) == 5.5


@pytest.mark.parametrize(
    ("game", "seats", "variants"),
    [("croquet", 2, ()), ("croquet", 6, ("both-ends", "back-and-forth")), ("clover", 3, ()), ("clover", 6, ())],
)
def test_it_has_a_legal_move_at_any_table(game, seats, variants):
    match = dealt(game, seats, 3, variants)
    for number, _ in enumerate(decisions(match, "random", limit=80)):
        if number % 5 == 0:
            assert choice_of(match, "expert").move in match.state.moves()


def test_a_seed_gives_the_same_game_in_a_record_that_version_1_leaves_alone():
    lawn = LAWN | {"hoops": LAWN["hoops"][:1], "goal": [8, 13]}
    series = BotSeries("croquet", ("expert", "normal"), 1, garden=lawn, keeps_records=True)
    first = series.play(0)
    assert first == series.play(0)
    assert first.winning_bot is not None
    assert first.record.format == 2


def test_it_takes_a_win_and_spoils_one():
    assert move_of(croquet([BEFORE_THE_PEG, FAR_OFF], [["tap", "backspin"], []]), "expert") == "shoot tap N"
    assert (
        move_of(croquet([BEFORE_THE_PEG, FAR_OFF], [["tap"], ["no-go"]], ["1 shoot tap N"]), "expert") == "play no-go"
    )
    assert move_of(clover([["green"], ["red"], ["blue"]], PLAIN), "expert").startswith("play green")


def test_a_gentle_expert_spares_a_first_turn():
    match = croquet([BEFORE_THE_PEG, FAR_OFF], [["tap"], ["no-go"]], ["1 shoot tap N"])
    choice = bot_for("croquet", "expert", Temperament(merciful=True))(match.sight(1), Random(0))
    assert match.rules.write_move(choice.move) == "pass"


def test_it_has_learnt_every_card_of_croquet_and_that_a_lead_is_good():
    def chance(ball, card):
        return croquet_judgement.chance_of(Outlook(croquet([ball, (12, 19)], [[card], ["tap"]]).state.table, 0), [card])

    assert all(chance(FAR_OFF, card) < chance(BEFORE_THE_PEG, card) for card in CARDS)
    assert chance((4, 19), "no-go") > chance((4, 19), "club-too")


def test_it_has_learnt_that_a_small_hand_is_good_in_clover():
    table = clover(
        [["red", "blue", "purple", "orange", "orange"], ["green"], ["purple", "red", "blue"]], PLAIN
    ).state.table
    assert clover_judgement.chance_of(1, table) > clover_judgement.chance_of(0, table)


def test_it_expects_that_a_rival_who_drew_could_not_play():
    match = clover([["red", "blue", "purple"], ["green", "yellow"], ["red", "blue", "orange"]], PLAIN, ["1 draw"])
    sight = match.sight(1)

    def playable_in(seat):
        deals = islice(likely_deals(sight, Random(0)), 300)
        return fmean(sum(card in dealt.cross.playable for card in dealt.hands[seat]) for dealt in deals)

    # Only the card that was drawn is as likely to be playable as any of the other rival's three.
    assert 1 / 4 < playable_in(0) / playable_in(2) < 1 / 2


@pytest.mark.parametrize("seats", [3, 6])
def test_its_deals_hold_the_whole_deck_and_all_that_it_knows(seats):
    match = dealt("clover", seats, 5)
    for _ in decisions(match, "random", limit=250):
        if match.state.actor != TABLE:
            sight = match.sight(match.state.actor)
            table = next(likely_deals(sight, Random(0)))
            assert sorted(chain(*table.hands, table.draw_pile, table.covered, table.showing)) == sorted(DECK)
            for hand, known in zip(table.hands, known_hands(sight), strict=True):
                assert len(hand) == len(known)
                assert set(Counter(known) - Counter(hand)) <= {HIDDEN}
