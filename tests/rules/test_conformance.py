"""What holds at every decision of every game, over seeded random play."""

import pickle
from collections import Counter
from itertools import chain
from random import Random

import pytest

from game.match.match import Match
from game.rules.chance import one_of
from game.rules.clover.cards import DECK as CLOVER_DECK
from game.rules.croquet.cards import DECK as CROQUET_DECK
from game.rules.croquet.garden import Ground
from game.rules.protocol import EVERYBODY, NOBODY
from game.scenes.registry import EDITIONS
from game.wire.clover import shown as clover_shown
from game.wire.croquet import shown as croquet_shown
from tests.positions import dealt, rearranged

TABLES = [
    ("croquet", 2, ()),
    ("croquet", 4, ("back-and-forth",)),
    ("croquet", 6, ("both-ends",)),
    *(("clover", seats, ()) for seats in range(3, 7)),
]
OPENINGS = {"croquet": croquet_shown.opening, "clover": clover_shown.opening}
every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def random_play(table, seeds=3, limit=500):
    """Gives each match at each decision, with the move that is made next."""
    game, seats, variants = table
    for seed in range(seeds):
        match, chance = dealt(game, seats, seed, variants), Random(seed)
        while not match.over and len(match.made) < limit:
            move = one_of(match.state.moves(), chance)
            yield match, move
            match.submit(move)


def test_the_decks_are_whole():
    assert (len(CROQUET_DECK), len(CLOVER_DECK)) == (74, 54)


@every_table
def test_no_card_is_lost_or_doubled(table):
    deck, piles = {"croquet": (CROQUET_DECK, "discards played"), "clover": (CLOVER_DECK, "covered showing")}[table[0]]
    for match, _ in random_play(table, seeds=8):
        laid = match.state.table
        assert Counter(chain(laid.draw_pile, *laid.hands, *(getattr(laid, p) for p in piles.split()))) == Counter(deck)


@pytest.mark.parametrize("table", TABLES[:3], ids=str)
def test_each_ball_rests_on_a_free_field_of_its_own(table):
    for match, _ in random_play(table, seeds=8, limit=1500):
        laid = match.state.table
        fields = [ball.at for ball in laid.balls if ball and ball.on_course]
        assert len(fields) == len(set(fields))
        assert all(laid.garden.course[field] in (Ground.LAWN, Ground.GAP) for field in fields)


@every_table
def test_there_is_always_a_legal_move_and_each_can_be_written_down(table):
    for match, _ in random_play(table):
        moves, rules = match.state.moves(), match.rules
        assert len(moves) == len(set(moves)) > 0
        assert [rules.read_move(rules.write_move(move).split()) for move in moves] == list(moves)


@every_table
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(table):
    for match, move in random_play(table, seeds=1, limit=250):
        before = pickle.loads(pickle.dumps(match.state))
        twin = match.state.copy()
        events = twin.apply(move)
        assert match.state.table == before.table
        assert (before.apply(move), before.table) == (events, twin.table)


@every_table
def test_a_view_is_the_same_however_the_unseen_cards_lie(table):
    chance = Random(0)
    for match, _ in random_play(table):
        seat = chance.randrange(table[1])
        assert rearranged(match.state, seat, chance).view(seat) == match.state.view(seat)


@every_table
def test_lingering_in_idle_rounds_changes_nothing(table):
    *_, (match, _move) = random_play(table, seeds=1)
    lingering = Match.after(match.header, match.made)
    assert (lingering.events, lingering.state.table) == (match.events, match.state.table)
    assert lingering.record == match.record


@every_table
@pytest.mark.parametrize("viewer", [0, NOBODY, EVERYBODY])
def test_the_events_that_a_seat_sees_add_up_to_its_view(table, viewer):
    edition, shown, told = EDITIONS[table[0]], None, 0
    for match, _ in random_play(table):
        if not match.made:
            shown, told = OPENINGS[table[0]](Match(match.header, lingers=True).state.view(viewer)), 0
        for event in match.events[told:]:
            shown = edition.advance(shown, event.seen_by(viewer))
        told, seen = len(match.events), match.state.view(viewer).table
        assert shown.draw_pile == len(seen.draw_pile)
        if table[0] == "croquet":
            pictured = shown.hands
            assert (list(shown.balls), list(shown.discards), shown.cards_played) == (
                seen.balls,
                seen.discards,
                seen.played,
            )
        else:
            pictured = [hand if seat == viewer else shown.fan(seat) for seat, hand in enumerate(shown.hands)]
            assert (shown.showing, shown.green_arrows) == (seen.showing, seen.green_arrows)
        assert list(map(sorted, pictured)) == list(map(sorted, seen.hands))
