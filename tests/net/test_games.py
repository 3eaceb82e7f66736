"""Whole games on phones, over bad lines and with bad notes."""

import json
import time
from contextlib import closing
from random import Random

import pytest

from game.match.record import load_record
from game.match.replay import replay
from game.net.notes import Hello, Join, Parting, Pong, Speak, Tap
from tools.puppet.phone import Phone
from tools.puppet.relay import Relay

GAMES = ["croquet", "clover"]
pytestmark = pytest.mark.usefixtures("nimble")


def make_trouble(table, relay, phones, random):
    """Returns what kind, if any."""
    phone, kind = random.choice(phones), random.choice(["cut", "stall", "double", "lost tap", "echo", *[None] * 80])
    if kind in ("lost tap", "echo") and (key := phone.random_key(random)):
        phone.send(tap := Tap(phone.page.question, key))
        phone.send(tap) if kind == "echo" else relay.cut()
    elif kind == "cut":
        relay.cut()
    elif kind == "stall":
        relay.stall(0.02)
    elif kind == "double":
        twin = table.phone(secret=phone.secret)
        phone.until(lambda: not phone.connected)
        assert (phone.parting, twin.seat) == (Parting.ELSEWHERE, phone.seat)
    for each in phones if kind else ():
        each.settle()
        if not each.connected:
            table.tick()
            each.come_back()
    return kind


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_and_replays_while_lines_are_cut_stalled_and_doubled(open_table, home, game, long):
    kinds = set()
    for seed in range(1, 11 if long else 2):
        table, random = open_table(game, seed=seed), Random(seed)
        with closing(Relay(table.port, seed=seed)) as relay:
            phones = [table.phone(port=relay.port).join(name) for name in ("Ann", "Bo")]

            def won(table=table, relay=relay, phones=phones, random=random):
                kinds.add(make_trouble(table, relay, phones, random))
                return table.won

            table.play_until(won, phones)
            winner = table.match.header.players[table.match.state.finished[0]]
            phones[0].until(lambda phones=phones: phones[0].page.stage == "results")
            assert (phones[0].page.prompt, [phone.seat for phone in phones]) == (f"{winner} wins!", [0, 1])
        table.close()
        latest = max(home.glob("**/finished/*.json"), key=lambda path: path.stat().st_mtime)
        assert replay(load_record(latest)).state.finished == table.match.state.finished
    assert {"cut", "stall", "double"} <= kinds


def test_the_relay_delays_both_ways(open_table):
    table = open_table()
    with closing(Relay(table.port, delay=0.02, jitter=0.005)) as relay:
        phone = Phone(table.url, table.exchange, port=relay.port)
        began = time.monotonic()
        phone.catch_up()
        assert time.monotonic() - began >= 0.04


def any_note(phone, keys, random):
    page = phone.page
    on_offer = [*phone.choices, *(card.key for card in page.hand)]
    keys += [key for key in on_offer if key not in keys]
    key = random.choice([*random.choices(on_offer or keys, k=6), random.choice(keys), "put-back", "", "aim-99"])
    text = random.choice(["", " ", "Ann", "da", "en", "{name}", "%s", "\x00\x1b[2J", "../..", "😀" * 150, "\u202e"])
    time = random.choice([None, 0, -1, 250, 2**63 - 1, -(2**63), 10**400])
    tap = Tap(page.question + random.choice([0] * 8 + [-1, 1]), "" if key == "close" else key, time)
    damaged = json.dumps({"type": random.choice(["Tap", "Join", "Show", 3]), "key": [text], "question": 1e99})
    others = [Join(text, text), Join(text, text), Speak(text), Hello(1, text), Pong(-1), damaged.encode()]
    return random.choice([*others, *[tap] * 20])


@pytest.mark.parametrize("game", GAMES)
def test_no_notes_stop_the_table(open_table, game, long):
    for seed in range(8 if long else 1):
        table, random, keys = open_table(game, "person,person,person,easy", seed), Random(seed), ["pass"]
        phones = [*table.seat("Ann", "Bo", "Cy"), table.phone()]
        moves = 0
        for _ in range(2000 if long else 250):
            phone = random.choice(phones)
            phone.read()
            if not phone.connected or random.random() < 0.01:
                phone.secret = random.choice([phone.secret, ""])
                phone.come_back()
            note = any_note(phone, keys, random)
            if not getattr(note, "key", "").startswith(("leave", "bot-", "out-", "anew-")) or random.random() < 0.1:
                phone.send(note)
            phone.tap_at_random(random) or phone.settle()
            table.tick()
            moves = max(moves, len(table.match.made))
        assert moves and not table.gathering.closed
        assert replay(table.match.record).record == table.match.record
        table.close()
