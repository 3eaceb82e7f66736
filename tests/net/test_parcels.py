"""What a guest gets besides the match: the garden's art, set phrases, and in the end the record."""

import random
import time

import msgspec
import pygame
import pytest

from game.gardens.limits import MAX_PACK_BYTES
from game.match.record import parse_record
from game.match.replay import replay
from game.net import parcels
from game.net.calling import Call, Mishap
from game.net.keepsakes import take_home
from game.net.notes import Download, Join, Keepsake, Label, Said, Say, Wish, decode_reply
from game.net.visit import Visit
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.statistics import Statistics
from game.wire.commands import PlayOn, Undo
from game.wire.messages import Refusal
from tests.careers import careers_in
from tests.gardens.drafts import Draft, tag
from tests.gardens.packs import looks


class Guest:
    def __init__(self, table, name=None, secret=""):
        self.table, self.visit = table, Visit(Call(table.url, secret, "en"))
        self.until(lambda: self.visit.company)
        if name:
            self.send(Join(name))
            self.until(lambda: self.visit.company.mine)

    def send(self, note):
        self.visit.call.send(note)

    def until(self, condition):
        end = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < end
            self.table.tick()
            self.visit.listen()
            time.sleep(0.002)


@pytest.fixture
def guest():
    guests = []
    yield lambda *arguments, **options: guests.append(Guest(*arguments, **options)) or guests[-1]
    for each in guests:
        each.visit.end()


@pytest.fixture
def draft(tmp_path):
    """Its pack takes several parcels."""
    draft = Draft(tmp_path / "maker")
    noise = pygame.image.frombytes(random.Random(1).randbytes(250 * 250 * 3), (250, 250), "RGB")
    pygame.image.save(noise, draft.folder / "art/noise.png")
    draft.above = tag("imagelayer", tag("image", source=draft.folder / "art/noise.png"))
    return draft


@pytest.fixture
def table(open_table, draft):
    return open_table(more=["--garden", str(draft.save())], seats="person,person,easy")


def test_the_art_comes_from_the_host(table, guest, draft):
    table.seat("Bo")
    ann = guest(table, "Ann")
    ann.until(lambda: ann.visit.garden_map)
    assert looks(ann.visit.garden_map) == looks(draft.load())
    assert "map" not in ann.visit.link.waiting[0].garden


@pytest.mark.parametrize(("size", "mishap"), [(4, Mishap.DAMAGED), (MAX_PACK_BYTES + 1, Mishap.OVERSIZED)])
def test_a_bad_pack_ends_the_visit(table, guest, monkeypatch, size, mishap):
    monkeypatch.setattr(parcels, "_pack", lambda _path, _digest, packed: packed.append((Label("a", size), b"torn")))
    table.seat("Bo")
    ann = guest(table, "Ann")
    ann.until(lambda: ann.visit.ending)
    assert ann.visit.ending is mishap


def test_each_reads_a_phrase_in_their_language_and_only_seats_speak(open_table, guest):
    table = open_table()
    bo = table.phone(language="da").join("Bo")
    ann, watcher = guest(table, "Ann"), guest(table)
    watcher.send(Say(1, "sorry"))
    for seat, phrase in [(0, "sorry"), (1, "Free text"), (1, "ouch"), (1, "hurry-up")]:
        ann.send(Say(seat, phrase))
    ann.until(lambda: ann.visit.said)
    bo.settle()
    bo.tap("say-well-played")
    ann.until(lambda: len(ann.visit.said) > 1)
    assert list(ann.visit.said) == [Said(1, "ouch"), Said(0, "well-played")]
    assert {each.seat: each.words for each in bo.page.said} == {1: "Av!", 0: "Godt spillet!"}


@pytest.fixture
def won(table, guest, nimble):
    """Two phones have played to a win, and Ann has then moved to a window with her secret."""
    phones = table.seat("Ann", "Bo")
    table.play_until(lambda: table.venue.finished, phones)
    assert not table.match.over
    table.phones.remove(phones[0])
    ann = guest(table, secret=phones[0].secret)
    ann.until(lambda: ann.visit.link)
    assert not ann.visit.keepsakes
    assert not downloads(phones[1])
    return ann, phones[1]


def downloads(phone):
    return [reply for reply in map(decode_reply, phone.replies) if isinstance(reply, Download)]


def test_leaving_at_the_results_makes_them_final_and_gives_the_record(table, won, tmp_path, draft):
    (ann, bo), moves = won, table.match.record.moves
    ann.send(Wish("leave"))
    ann.until(lambda: ann.visit.keepsakes)
    bo.settle()
    assert not {"undo", "play-on"} & set(bo.choices)
    (download,), (keepsake,) = downloads(bo), ann.visit.keepsakes
    assert parse_record(download.text.encode()) == keepsake.record
    assert keepsake.record.moves == moves
    assert not [word for word in ("maker", table.gathering.server.key, "guests") if word in download.text]

    scribe = Scribe(tmp_path / "guest")
    with_a_path = msgspec.structs.replace(keepsake.record, garden=keepsake.record.garden | {"map": "/a/path"})
    unfinished = msgspec.structs.replace(keepsake.record, moves=("1 fly",))
    for record in (with_a_path, keepsake.record, unfinished):
        take_home(Keepsake(record, keepsake.seats), scribe, Statistics(scribe))
    (saved,) = Saves(scribe).finished()
    assert "map" not in saved.save.garden
    assert replay(saved.save).state.finished == table.match.state.finished
    assert {name: each.played for name, each in careers_in(scribe, "croquet").items()} == {"Ann": 1}
    assert "does not replay" in scribe.notices[0]


def test_one_who_is_away_at_the_next_deal_gets_the_record_on_coming_back(table, won, guest):
    (ann, _bo), seed = won, table.match.header.seed
    ann.visit.end()
    ann.until(lambda: table.venue.finished and table.gathering.away)
    last = table.venue.host
    table.venue.play_next("clover")
    back = guest(table, secret=ann.visit.call.secret)
    back.until(lambda: back.visit.keepsakes)
    assert [each.record.seed for each in back.visit.keepsakes] == [seed]
    link = last.connect_window()
    link.poll()
    for command in (Undo(0), PlayOn(0)):
        link.send(command)
        assert isinstance(link.poll()[0], Refusal)
    table.gathering.close()
    back.until(lambda: back.visit.ending)
    assert len(back.visit.keepsakes) == 1, "the match in play has none"


def test_closing_the_table_on_a_won_match_gives_the_record(table, won):
    ann, _bo = won
    table.gathering.close()
    ann.until(lambda: ann.visit.ending)
    assert [each.seats for each in ann.visit.keepsakes] == [(table.match.header.players.index("Ann"),)]
