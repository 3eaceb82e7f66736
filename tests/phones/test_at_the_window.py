"""Phones join the real window from its set-up, and play."""

import time
from random import Random

import pytest
from msgspec.structs import replace

from game.net.invitation import Listening
from game.scenes.menus import setup
from game.scenes.play.results import Results
from game.storage.settings import Chair, LastTable
from tests.phones.phones import NAME, nearly_over, play_to_the_end
from tools.puppet.devices import Mouse

CHAIRS = Chair("Player 1", "blue"), Chair("Player 2", "red"), Chair("Mette", "yellow", "normal")


def deal_near_the_end(monkeypatch):
    deal = setup.deal

    def late(party, game, garden):
        (party, record), ending = deal(party, game, garden), nearly_over(game)
        return party, replace(record, position=ending.position, garden=ending.garden, first=1)

    monkeypatch.setattr(setup, "deal", late)


@pytest.mark.parametrize("game", ["croquet", "clover"])
def test_two_phones_join_and_play_to_the_results(open_window, new_phone, monkeypatch, long, game):
    """With --long, from the deal."""
    if not long:
        deal_near_the_end(monkeypatch)
    rig = open_window(draws=False, speed="instant", tables={game: LastTable(CHAIRS, "first-steps")})
    rig.app.reception.listening = Listening("127.0.0.1", 0, f"http://{NAME}")
    mouse, phones = Mouse(rig), [new_phone(), new_phone("da")]

    def run_a_little():
        rig.wait(0.1)
        time.sleep(0.02)

    def until_it_shows(phone, selector):
        deadline = time.monotonic() + 30
        while not phone.page.query_selector(selector):
            assert time.monotonic() < deadline, selector
            run_a_little()

    for key in (f"play-{game}", "phones"):
        mouse.press(key)
    server = rig.app.reception.gathering.server
    for phone, name in zip(phones, ("Ann", "Bo"), strict=True):
        until_it_shows(phone.visit(f"http://{NAME}:{server.port}/{server.key}"), "#door input")
        phone.page.fill("#door input", name)
        phone.tap("join")
        until_it_shows(phone, "[data-stage=lobby]")
    for key in ("done", "start"):
        mouse.press(key)
    play_to_the_end(phones, Random(1), seconds=900 if long else 90, meanwhile=run_a_little)
    rig.until(lambda: isinstance(rig.top, Results))
    assert rig.match.header.players == ("Ann", "Bo", "Mette")
    assert phones[0].text("#prompt") == f"{rig.match.header.players[rig.match.state.finished[0]]} wins!"
