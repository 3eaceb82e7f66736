from copy import copy
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.protocol import Choice
from game.host import telling
from game.host.drivers import BotDriver
from game.match.match import Match
from game.match.thinking import InlineThinker
from game.rules.clover.cards import LUCKY
from game.rules.croquet.compass import Direction
from game.rules.croquet.moves import Shoot
from game.rules.croquet.windows import ask_round
from game.rules.protocol import NOBODY
from tests.host.tables import GAMES, Obedient, Sitting, at, dealt
from tests.positions import choice_of, rearranged

SEED = 2**127 + 12345


def swapped(game, seed):
    """Seat 0's rivals have exchanged a card, and got their hands in another order."""
    match = dealt(game, seed)
    hands = match.state.table.hands
    hands[1][0], hands[2][0] = hands[2][0], hands[1][0]
    hands[1].reverse()
    hands[2].reverse()
    return match


def play_alike(sittings, random):
    """Gives both tables the same commands. False when a seat has no move that is legal at both."""
    for seat in range(3):
        ours, theirs = (sitting.ask(seat) for sitting in sittings)
        moves = [move for move in ours.moves if move in theirs.moves]
        claims = [move for move in ours.claims if move in theirs.claims]
        if ours.moves and not moves:
            return False
        move, luck = random.choice(moves or claims or [None]), random.random()
        for sitting in sittings:
            if moves:
                sitting.clients[seat].decide(seat, [move])
            elif claims and luck < 0.2:
                sitting.clients[seat].claim(seat, move)
            elif luck > 0.8:
                sitting.clients[seat].let_pass(seat)
    return True


def ticks_alike(game, seed):
    """Compares what seat 0, a watcher and a latecomer hear, until the rules show seat 0 a difference."""
    sittings, random = (Sitting(dealt(game, seed)), Sitting(swapped(game, seed))), Random(seed)
    for tick in range(60):
        for sitting in sittings:
            if tick in (0, 5):
                sitting.join()
            sitting.tick()
        if sittings[0].host.match.seen_by(0) != sittings[1].host.match.seen_by(0):
            return tick
        ours, theirs = ([link.heard for link in (sitting.links[0], *sitting.links[3:])] for sitting in sittings)
        assert ours == theirs
        if not play_alike(sittings, random):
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
    sitting, random = Sitting(dealt(game, SEED)), Random(1)
    for _ in range(40):
        sitting.play_at_random(random)
    heard = b"".join(message for link in sitting.links for message in link.heard)
    assert b"Update" in heard
    assert str(SEED).encode() not in heard
    assert b"seed" not in heard


def moments_of(game, seed):
    """A match at the start of each round of asking in a whole game of bots."""
    match = dealt(game, seed)
    for _ in range(1500):
        before = len(match.events)
        if match.state.finished:
            return
        match.submit(choice_of(match, "easy").move) if match.state.actor >= 0 else match.let_pass()
        if match.state.asking and len(match.events) > before:
            yield match


def redealt(match, chance):
    """With other cards wherever seat 0 cannot see, and so with others being asked."""
    twin = copy(match)
    twin.state, twin.events, twin.made = rearranged(match.state, 0, chance), list(match.events), []
    table = twin.state.table
    if match.header.game == "croquet":
        ask_round(table)
    elif table.actor != 0:
        holder = next((seat for seat in (1, 2) if LUCKY in table.hands[seat] and twin.state.may_claim(seat)), NOBODY)
        table.actor = holder
    return twin


def heard_in_a_round(match):
    """A friend and a bot pass, the friend with a card queued that is not yet due."""
    sitting, ask = Sitting(match, {2: Obedient()}, speed=1000), 0
    sitting.tick()
    held = [card for card in match.state.table.hands[1] if card in sitting.ask(1).why_not]
    sitting.clients[1].queue(1, (held or ["club"])[0], "play")
    heard = []
    while sitting.host.director.asking.id == ask and len(heard) < 40:
        heard.append(sitting.links[0].heard[1:])
        sitting.tick()
    return heard


@pytest.mark.parametrize("game", GAMES)
def test_each_round_of_a_whole_game_takes_the_same_bytes_and_ticks_after_a_new_deal(game):
    chance, rounds = Random(1), 0
    for match in islice(moments_of(game, 4), 120):
        assert heard_in_a_round(redealt(match, chance)) == heard_in_a_round(redealt(match, chance))
        rounds += 1
    assert rounds > 5


class SlowThinker(InlineThinker):
    def __init__(self, polls):
        self.polls = polls

    def poll(self):
        self.polls -= 1
        return None if self.polls > 0 else Choice(Shoot("tap", Direction.N))

    def ask(self, question):
        pass


def test_among_secret_hands_a_search_takes_a_fixed_time():
    def ticks_to_shoot(thinker):
        sitting = Sitting(at("croquet", ["tap", "tap", "tap"], turn=3), {2: BotDriver("hard", thinker)})
        ticks = 0
        while not sitting.host.match.made:
            thinker.polls -= 1
            sitting.tick()
            ticks += 1
        return ticks

    assert ticks_to_shoot(SlowThinker(1)) == ticks_to_shoot(SlowThinker(40))


def test_no_path_crosses_a_link():
    header = dealt("croquet", 1).header
    sitting = Sitting(Match(replace(header, garden={**header.garden, "map": "/home/ann/garden.tmx"}), lingers=True))
    assert b"hoops" in sitting.links[0].heard[0]
    assert b"/home" not in sitting.links[0].heard[0]
