from random import Random

import pytest

from game.host.connections import Connection
from game.match.record import new_seed, parse_record
from game.wire.link import encode
from tests.host.tables import BEAT, GAMES, Party, dealt


def under_way(game):
    party, random = Party(dealt(game, 1)), Random(1)
    for _ in range(10):
        party.play_at_random(random)
    party.tick(20)
    return party


def at_a_beat():
    party, random = Party(dealt("croquet", 1)), Random(1)
    for _ in range(300):
        party.play_at_random(random)
        if (beat := party.clients[0].status.beat) and beat.length and not beat.elapsed:
            return party, beat
    raise AssertionError("nothing was ever at stake")


def test_a_beat_ends_by_itself_when_its_time_is_up():
    party, _ = at_a_beat()
    ask = party.ask(0).id
    party.tick(BEAT - 1)
    assert party.ask(0).id == ask
    party.tick()
    assert party.ask(0).id > ask


def test_a_beat_ends_at_once_when_all_have_passed():
    party, beat = at_a_beat()
    ask = party.ask(0).id
    for seat in beat.waiting:
        assert party.ask(seat).id == ask
        party.clients[seat].let_pass(seat)
    assert party.ask(0).id > ask


@pytest.mark.parametrize(("seats", "held"), [((0,), 2 * 60), ((), 0)])
def test_a_slow_screen_holds_the_table_for_two_seconds_and_a_watcher_not_at_all(seats, held):
    party = under_way("clover")
    party.host.connect(Connection(seats, local=False))
    party.host.audience.expect(0)
    seat, before = party.clients[0].status.deciders[0], party.host.match.record
    party.clients[seat].decide(seat, party.ask(seat).moves[:1])
    waited = 0
    while party.host.match.record == before and waited < 1000:
        party.tick()
        waited += 1
    assert held <= waited <= held + 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("agreed", [True, False])
def test_an_undo_needs_every_person_but_no_watcher(game, agreed):
    party = under_way(game)
    party.join()
    before = len(party.host.match.made)
    for seat in (0, 1):
        party.clients[seat].undo()
    assert party.clients[1].status.vote.waiting == (2,)
    assert len(party.host.match.made) == before
    party.clients[2].undo(agreed=agreed)
    assert party.clients[2].status.vote is None
    assert (len(party.host.match.made) < before) == agreed


def test_a_new_seed_has_128_bits_and_survives_being_written_down():
    seed = max(new_seed() for _ in range(20))
    assert 120 < seed.bit_length() <= 128
    assert parse_record(encode(dealt("clover", seed).record)).seed == seed
