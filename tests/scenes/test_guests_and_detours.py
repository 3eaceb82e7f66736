"""What would take the window elsewhere, while others have seats at its table."""

import msgspec
import pytest

from game.gardens.starter import write_starter
from tools.puppet.phone import Phone
from tools.puppet.walk.review import await_findings, played_out, review_from_the_results
from tools.puppet.walk.swapping import drop

pytestmark = pytest.mark.usefixtures("bare_lawns")


def phone_at(rig):
    return Phone(rig.app.reception.gathering.invitations[0], rig.frame)


@pytest.mark.parametrize(
    ("game", "begun", "may_play"), [("croquet", False, True), ("clover", False, False), ("clover", True, False)]
)
def test_a_dropped_garden_takes_no_guests_seat(rig, mouse, home, game, begun, may_play):
    mouse.press(f"play-{game}")
    mouse.press("phones")
    anna = phone_at(rig).join("Anna")
    mouse.press("done")
    if begun:
        mouse.press("start")
    anna.cut()
    watcher = phone_at(rig)
    watcher.until(lambda: not rig.app.reception.is_here("Anna"))
    watcher.cut()
    drop(rig, write_starter(home / "orchard.tmx"))
    offered = [widget.key for widget in rig.top.focus.reachable]
    assert "add" in offered and ("play" in offered) == may_play


def test_a_second_try_asks_first_and_then_sends_the_guests_home(rig, mouse, long):
    if not long:
        pytest.skip("only with --long")
    rig.sit_down(played_out("clover", (None, "easy", "easy"), 3))
    rig.table.venue.invite()
    mouse.press("done")
    watcher = phone_at(rig)
    await_findings(rig, review_from_the_results(rig, mouse))
    mouse.press("try")
    assert rig.top.text == "The table closes for your guests."
    mouse.press("yes")
    assert rig.app.reception.gathering is None and not rig.match.state.finished
    watcher.until(lambda: not watcher.connected)


def test_playing_on_from_a_dropped_record_says_that_the_table_closes(rig, mouse, home, long):
    (record := home / "match.json").write_bytes(msgspec.json.encode(played_out("clover", (None, "easy", "easy"), 3)))
    for key in ("play-clover", "phones", "done"):
        mouse.press(key)
    drop(rig, record)
    if long:
        mouse.press("review")
        await_findings(rig, rig.top)
        mouse.press("try")
        assert rig.top.text == "The table closes for your guests."
        mouse.press("no")
        mouse.back()
    mouse.press("take-over")
    assert rig.top.text.startswith("The table closes for your guests.") and rig.app.reception.gathering
    mouse.press("seat-0")
    assert rig.app.reception.gathering is None
