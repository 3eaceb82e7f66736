"""The host's screen hides a lone player's hand only from those who have to look at it."""

from game.storage.settings import Chair, LastTable
from tests.net.visits import wait_for
from tools.puppet.caller import Caller
from tools.puppet.devices import Mouse
from tools.puppet.phone import Phone

CHAIRS = Chair("Hilda", "blue"), Chair("Player 2", "red")


def test_there_is_none_until_a_phone_has_a_seat(open_window):
    rig = open_window(draws=False, speed="instant", tables={"clover": LastTable(CHAIRS, "first-steps")})
    mouse = Mouse(rig)
    for key in ("play-clover", "phones", "seat-0"):
        mouse.press(key)
    gathering = rig.app.reception.gathering
    friend = Caller(gathering.invitations[0], rig.frame).join("Ann")
    for key in ("done", "start"):
        mouse.press(key)

    def sees_own_hand():
        rig.wait(0.5)
        return rig.display.looks.viewer == 0 and bool(rig.display.hand.slots)

    assert sees_own_hand() and rig.display.at_windows == {1}
    friend.visit.end()
    wait_for(rig, lambda: gathering.away)
    assert sees_own_hand()
    gathering.hand_out("Ann")
    phone = Phone(gathering.invitations[0], rig.frame).join("Bo")
    assert not sees_own_hand()
    phone.cut()
