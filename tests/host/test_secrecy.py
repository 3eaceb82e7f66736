from random import Random

import pytest

from game.host import telling
from tests.host.tables import GAMES, Party, dealt

SEED = 2**127 + 12345


def swapped(game, seed):
    """Seat 0's rivals have exchanged a card, and got their hands in another order."""
    match = dealt(game, seed)
    hands = match.state.table.hands
    hands[1][0], hands[2][0] = hands[2][0], hands[1][0]
    hands[1].reverse()
    hands[2].reverse()
    return match


def play_alike(parties, random):
    """Gives both tables the same commands. False when a seat has no move that is legal at both."""
    for seat in range(3):
        ours, theirs = (party.ask(seat) for party in parties)
        moves = [move for move in ours.moves if move in theirs.moves]
        claims = [move for move in ours.claims if move in theirs.claims]
        if ours.moves and not moves:
            return False
        move, luck = random.choice(moves or claims or [None]), random.random()
        for party in parties:
            if moves:
                party.clients[seat].decide(seat, [move])
            elif claims and luck < 0.2:
                party.clients[seat].claim(seat, move)
            elif luck > 0.8:
                party.clients[seat].let_pass(seat)
    return True


def ticks_alike(game, seed):
    """Compares what seat 0, a watcher and a latecomer hear, until the rules show seat 0 a difference."""
    parties, random = (Party(dealt(game, seed)), Party(swapped(game, seed))), Random(seed)
    for tick in range(60):
        for party in parties:
            if tick in (0, 5):
                party.join()
            party.tick()
        if parties[0].host.match.seen_by(0) != parties[1].host.match.seen_by(0):
            return tick
        ours, theirs = ([link.heard for link in (party.links[0], *party.links[3:])] for party in parties)
        assert ours == theirs
        if not play_alike(parties, random):
            break
    return tick


@pytest.mark.parametrize("game", GAMES)
def test_a_link_hears_the_same_bytes_at_the_same_ticks_whatever_the_rivals_hold(game):
    assert sum(ticks_alike(game, seed) for seed in range(8)) > 40


@pytest.mark.parametrize("game", GAMES)
def test_the_comparison_finds_a_planted_leak(game, monkeypatch):
    honest = telling._ask
    monkeypatch.setattr(telling, "_ask", lambda director, seat: leaking(honest, director, seat))
    with pytest.raises(AssertionError):
        sum(ticks_alike(game, seed) for seed in range(8))


def leaking(honest, director, seat):
    ask = honest(director, seat)
    ask.why_not["leak"] = min(director.match.state.table.hands[1], default="")
    return ask


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_crosses_no_link(game):
    party, random = Party(dealt(game, SEED)), Random(1)
    for _ in range(40):
        party.play_at_random(random)
    heard = b"".join(message for link in party.links for message in link.heard)
    assert b"Update" in heard
    assert str(SEED).encode() not in heard
    assert b"seed" not in heard
