from random import Random

import pytest

from game.host.connections import Connection
from game.match.record import new_seed, parse_record
from game.wire.link import encode
from tests.host.tables import BEAT, GAMES, Sitting, dealt


def under_way(game):
    sitting, random = Sitting(dealt(game, 1)), Random(1)
    for _ in range(10):
        sitting.play_at_random(random)
    sitting.tick(20)
    return sitting


def at_a_beat():
    sitting, random = Sitting(dealt("croquet", 1)), Random(1)
    for _ in range(300):
        sitting.play_at_random(random)
        if (beat := sitting.clients[0].status.beat) and beat.length and not beat.elapsed:
            return sitting, beat
    raise AssertionError("nothing was ever at stake")


def test_a_beat_ends_by_itself_when_its_time_is_up():
    sitting, _ = at_a_beat()
    ask = sitting.ask(0).id
    sitting.tick(BEAT - 1)
    assert sitting.ask(0).id == ask
    sitting.tick()
    assert sitting.ask(0).id > ask


def test_a_beat_ends_at_once_when_all_have_passed():
    sitting, beat = at_a_beat()
    ask = sitting.ask(0).id
    for seat in beat.waiting:
        assert sitting.ask(seat).id == ask
        sitting.clients[seat].let_pass(seat)
    assert sitting.ask(0).id > ask


@pytest.mark.parametrize(("seats", "held"), [((0,), 2 * 60), ((), 0)])
def test_a_slow_screen_holds_the_table_for_two_seconds_and_a_watcher_not_at_all(seats, held):
    sitting = under_way("clover")
    sitting.host.connect(Connection(seats, local=False))
    sitting.host.audience.expect(0)
    seat, before = sitting.clients[0].status.deciders[0], sitting.host.match.record
    sitting.clients[seat].decide(seat, sitting.ask(seat).moves[:1])
    waited = 0
    while sitting.host.match.record == before and waited < 1000:
        sitting.tick()
        waited += 1
    assert held <= waited <= held + 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("agreed", [True, False])
def test_an_undo_needs_every_person_but_no_watcher(game, agreed):
    sitting = under_way(game)
    sitting.join()
    before = len(sitting.host.match.made)
    for seat in (0, 1):
        sitting.clients[seat].undo()
    assert sitting.clients[1].status.vote.waiting == (2,)
    assert len(sitting.host.match.made) == before
    sitting.clients[2].undo(agreed=agreed)
    assert sitting.clients[2].status.vote is None
    assert (len(sitting.host.match.made) < before) == agreed


def test_a_new_seed_has_128_bits_and_survives_being_written_down():
    seed = max(new_seed() for _ in range(20))
    assert 120 < seed.bit_length() <= 128
    assert parse_record(encode(dealt("clover", seed).record)).seed == seed
