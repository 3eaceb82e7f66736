"""The garden's art, the set phrases and the record, as a guest meets them in their window."""

import pygame
import pytest

from game.net.notes import Said, Say
from game.scenes.dialogs.sheet import Dialog
from game.scenes.menus.title import Title
from game.scenes.play.viewer import ViewerScene
from game.scenes.visiting.results import GuestResults
from game.ui.canvas import Canvas
from game.wire.link import encode
from tests.careers import careers_in
from tests.gardens.drafts import ROWS, Draft, gids_of, layer
from tests.net.visits import Guests, at_rest, visit, wait_for
from tests.phones.phones import nearly_over
from tools.puppet.caller import Caller
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.pad import Pad
from tools.puppet.phone import Phone


@pytest.fixture
def rig(open_window, tmp_path):
    """Its files are not the host's."""
    return open_window(home=tmp_path / "guest")


@pytest.fixture
def written(monkeypatch):
    """All words that have been drawn."""
    words, draw = set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *given, **named: words.add(given[1]) or draw(*given, **named))
    return words


def test_the_lawn_has_the_hosts_own_tiles(rig, open_table, tmp_path):
    draft = Draft(tmp_path / "maker")
    draft.above = layer(gids=[4 * (gid == 1) for gid in gids_of(ROWS)], name="Pink flowers")
    table = open_table(seats="person,easy,easy", more=["--garden", str(draft.save())])
    visit(rig, table)
    wait_for(rig, lambda: at_rest(rig))
    wait_for(rig, lambda: pygame.mask.from_threshold(rig.screen, "pink", (25, 25, 25)).count() > 50_000)
    assert "map" not in rig.display.welcome.garden


@pytest.mark.parametrize("device", [Mouse, Keyboard, Pad])
def test_a_guest_and_a_phone_each_read_the_other_in_their_own_language(open_window, open_table, written, device):
    rig, table = open_window(language="da", large_text=True), open_table("clover")
    bo, gadget = table.phone().join("Bo"), device(rig)
    visit(rig, table)
    wait_for(rig, lambda: at_rest(rig))
    rig.table.pause()
    gadget.press("say")
    gadget.press("say-good-luck")
    written.clear()
    bo.until(lambda: bo.page.said)
    assert [each.words for each in bo.page.said] == ["Good luck!"]
    bo.tap("say-thank-you")
    wait_for(rig, lambda: {"Held og lykke!", "Tak!"} <= written)


def test_the_hosts_window_hears_its_guests_and_is_heard(rig, mouse, written):
    mouse.press("play-clover")
    mouse.press("phones")
    mouse.press("seat-0")
    url = rig.app.reception.gathering.invitations[0]
    ann, bo = Caller(url, rig.frame).join("Ann"), Phone(url, rig.frame).join("Bo")
    mouse.press("done")
    mouse.press("start")
    ann.until(lambda: ann.client and rig.display.at_rest)
    (seat,) = ann.client.welcome.seating.mine
    ann.visit.call.send(Say(seat, "ouch"))
    bo.settle()
    bo.tap("say-sorry")
    ann.until(lambda: {"Ouch!", "Sorry!"} <= written)
    mouse.press("say")
    mouse.press("say-hurry-up")
    ann.until(lambda: len(ann.visit.said) == 3)
    assert ann.visit.said[-1] == Said(rig.display.seating.mine[0], "hurry-up")
    ann.visit.end()
    bo.cut()


def test_a_guest_who_has_the_record_reviews_it_at_the_results(rig, mouse, open_table, tmp_path):
    (position := tmp_path / "position.json").write_bytes(encode(nearly_over("clover")))
    table = open_table(position, more=["--seats", "person,easy,easy"])
    visit(rig, table, "Ada")
    guests = Guests(rig, mouse, table)
    wait_for(rig, lambda: guests.act() or (isinstance(rig.top, GuestResults) and rig.top.listening))
    rig.host.leave()
    wait_for(rig, lambda: rig.status.final and rig.table.link.keepsake)
    mouse.press("review")
    wait_for(rig, lambda: rig.top.findings)
    assert rig.top.person.name == "Ada"


@pytest.mark.parametrize("ending", ["leaving", "the next game", "closing"])
def test_the_record_comes_home_when_play_cannot_resume(rig, mouse, open_table, tmp_path, ending):
    (position := tmp_path / "position.json").write_bytes(encode(nearly_over("clover")))
    table = open_table(position, more=["--seats", "person,easy,easy"])
    visit(rig, table, "Ada")
    guests = Guests(rig, mouse, table)
    wait_for(rig, lambda: guests.act() or (isinstance(rig.top, GuestResults) and rig.top.listening))
    moves = table.match.record.moves
    rig.app.scribe.flush()
    assert not rig.app.saves.finished(), "an undo could still resume it"
    if ending == "leaving":
        mouse.press("review")
        assert "when they leave" in rig.top.text
        mouse.press("ok")
        mouse.press("title")
        mouse.press("yes")
    else:
        if ending == "the next game":
            mouse.press("other-game")
            wait_for(rig, lambda: at_rest(rig) and rig.display.edition.game == "croquet")
        table.gathering.close()
        wait_for(rig, lambda: isinstance(rig.top, Dialog))
        rig.stage.unwind(1)
    wait_for(rig, lambda: isinstance(rig.top, Title))
    rig.app.scribe.flush()
    (saved,) = rig.app.saves.finished()
    assert saved.save.moves == moves
    assert {name: each.played for name, each in careers_in(rig.app.scribe, "clover").items()} == {"Ada": 1}
    mouse.press("matches")
    mouse.press(f"open-{saved.name}")
    assert isinstance(rig.top, ViewerScene)
    assert rig.display.names[0] == "Ada"
