"""A guest at the end of a line of 150 ms each way, with jitter and cuts."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import msgspec
import pytest

from game.host import race
from game.net.notes import Tap
from game.rules.croquet.moves import Play
from game.wire.messages import TICKS_A_SECOND
from tests.host.tables import at
from tools.puppet.phone import Phone
from tools.puppet.relay import Relay

QUICK, SLOW = 250, 350
"""Milliseconds. The slow hand's press reaches the table first."""
UNTIL_THE_CALL = 1.0


class AtAPhone:
    def __init__(self, table, port, name):
        self._phone, self._table, self._coming = table.phone(port=port).join(name), table, None

    def sees_the_call(self):
        self._phone.read()
        if not self._phone.connected:
            self._come_back()
        return bool(self._phone.connected and self._phone.page.race and self._phone.page.race.called)

    def _come_back(self):
        """On a thread, since the table does not wait for it."""
        lost = self._phone
        self._coming = self._coming or ThreadPoolExecutor().submit(Phone, lost.url, port=lost.port, secret=lost.secret)
        if self._coming.done():
            self._phone, self._coming = self._coming.result(), None
            self._table.phones.append(self._phone)

    def press(self, milliseconds):
        self._phone.send(Tap(self._phone.page.question, self._phone.page.race.key, milliseconds))


class AtAWindow:
    def __init__(self, table, port, name):
        self._caller = table.window(port).join(name)

    def sees_the_call(self):
        self._caller.read()
        shown = self._caller.client and self._caller.client.status.race
        return bool(shown and shown.called)

    def press(self, milliseconds):
        self._caller.client.press(*self._caller.client.seating.mine, milliseconds)


@pytest.fixture
def new_table(open_table, home, monkeypatch):
    monkeypatch.setattr(race, "_DELAY", (UNTIL_THE_CALL, UNTIL_THE_CALL))
    (home / "beer.json").write_bytes(msgspec.json.encode(at("croquet", ["beer tap", "tap", "tap"]).header))
    return partial(open_table, home / "beer.json")


def start_the_race(table, hands):
    def when(condition):
        while not condition():
            table.tick_in_time()
            for hand in hands:
                hand.sees_the_call()

    when(lambda: table.venue.host and table.venue.host.director.asking.begun)
    director = table.venue.host.director
    director.asking.claims[0] = Play("beer")
    when(lambda: director.starter)
    director.starter.unready.clear()
    return director.starter


def loser_at(table, device, cut_at, seed=0):
    with closing(table), closing(Relay(table.port, seed=seed)) as relay:
        return run_the_race(table, relay, device, cut_at)


def run_the_race(table, relay, device, cut_at):
    """Ann and Cy are near, and Bo is far. `cut_at` is in seconds from the call. Returns the loser's seat."""
    hands = [device(table, table.port, "Ann"), device(table, relay.port, "Bo"), AtAPhone(table, table.port, "Cy")]
    relay.delay, relay.jitter = 0.15, 0.1
    starter, due = start_the_race(table, hands), {}
    cut = None if cut_at is None else table.ticks + (UNTIL_THE_CALL + cut_at) * TICKS_A_SECOND
    reactions = dict(zip(hands, (SLOW, QUICK, QUICK), strict=True))
    while starter.loser is None:
        table.tick_in_time()
        if cut and table.ticks >= cut:
            cut = relay.cut()
        for hand in [hand for hand in hands if hand.sees_the_call() and hand in reactions]:
            if table.ticks >= due.setdefault(hand, table.ticks + reactions[hand] * TICKS_A_SECOND / 1000):
                hand.press(reactions.pop(hand))
    assert not starter.shown.false_start
    return starter.loser


@pytest.mark.parametrize("device", [AtAWindow, AtAPhone])
def test_the_quicker_hand_wins_on_a_line_that_has_just_been_cut(new_table, device, long):
    for seed in range(8 if long else 1):
        assert loser_at(new_table(), device, Random(seed).uniform(-UNTIL_THE_CALL, 0), seed) == 0


@pytest.mark.parametrize("device", [AtAWindow, AtAPhone])
def test_the_quicker_hand_wins_on_a_line_whose_round_trip_is_known(new_table, device, monkeypatch):
    monkeypatch.setattr("game.net.limits.PING_SECONDS", 0.1)
    assert loser_at(new_table(), device, None) == 0


def test_a_press_that_is_lost_in_a_cut_is_sent_again(new_table):
    assert loser_at(new_table(), AtAWindow, 0.5) == 0


def test_a_slow_window_holds_the_table_for_two_seconds_and_only_once(open_table, home):
    (home / "table.json").write_bytes(msgspec.json.encode(at("croquet", ["tap", "tap", "tap"]).header))
    table = open_table(home / "table.json")
    with closing(Relay(table.port)) as relay:
        phone, window = table.phone().join("Ann"), table.window(relay.port).join("Bo")
        table.phone().join("Cy")
        window.until(lambda: window.client and table.venue.host.audience.holder_of(1).shown == len(table.match.events))
        relay.delay, held = 5, []

        def has_played():
            held.append(not table.venue.host.director.asking.begun)
            return 1 in table.venue.host.director.asking.deciders

        table.play_until(has_played, [phone])
        assert 2 * TICKS_A_SECOND <= sum(held) <= 2 * TICKS_A_SECOND + len(table.match.events)
