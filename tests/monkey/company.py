"""The ways to a table with others, who tap at random too. All of it is on loopback."""

from game.net.addressing import InvitationError
from game.net.calling import Call
from game.scenes.visiting.table import GuestTable
from tests.monkey.hands import Thumb
from tests.monkey.ways import Ways, press_any
from tests.net.tables import Table
from tests.net.visits import lobby_of, wait_for
from tools.puppet.devices import Keyboard, Mouse
from tools.puppet.phone import Phone
from tools.puppet.player import People
from tools.puppet.rig import Rig, dealt


class WaysWithCompany(Ways):
    def __init__(self, monkey, long, hosts_home):
        super().__init__(monkey, long)
        self._hosts_home = hosts_home
        self._thumbs, self._elsewhere, self._gathering, self._step = [], None, None, lambda: None
        self.taps = 0
        self.rig.after_frame = lambda _drawn: self._step()

    def call(self, url, *details):
        """Stands in for `Call`, since random typing could make any address, and a recent table's port is given up."""
        if not self._gathering or self._gathering.closed or url not in self._gathering.invitations:
            raise InvitationError("That is not the test’s own table.")
        return Call(url, *details)

    def others_act(self):
        for thumb in self._thumbs:
            thumb.act()

    def part(self):
        for thumb in self._thumbs:
            thumb.phone.cut()
            self.taps += thumb.taps
        if self._elsewhere:
            self._elsewhere.close()
        self._thumbs, self._elsewhere, self._gathering, self._step = [], None, None, lambda: None

    def invitation(self):
        self.press(f"play-{self.any_game()}", "phones")
        self._phones_come(self.rig.app.reception.gathering, self.rig.frame, "Anna", "Bo")

    def table_with_phones(self):
        self.invitation()
        self.press("done", "start")

    def results_with_phones(self):
        self.results()
        self.rig.table.venue.hand_out(1)
        self._phones_come(self.rig.app.reception.gathering, self.rig.frame, "Anna")
        press_any(self.mouse, "done")

    def entrance(self):
        self.press("join")

    def guests_lobby(self, seats="person,person,person,easy"):
        self._elsewhere = table = Table(self._hosts_home, self.any_game(), seats, self.chance.randrange(999))
        self._phones_come(table.gathering, table.exchange, "Bo")
        self._join(table.gathering, table.tick)

    def guests_table(self):
        self.guests_lobby("person,person,easy")
        wait_for(self.rig, lambda: isinstance(self.rig.top, GuestTable))

    def guest_of_a_window(self):
        """The window that hosts plays its own seat, and each next game."""
        self._elsewhere = host = Rig(self._hosts_home, speed="instant")
        host.app.window.draw, people = lambda: None, People(host, Mouse(host), "easy")
        record = dealt(self.any_game(), [None, None, "easy"], self.chance.randrange(999), "first-steps")
        host.sit_down(self.chance.choice([record, self.nearly_won()]))
        host.table.venue.hand_out(1)
        Mouse(host).press("done")

        def step():
            host.frame()
            people.act()

        self._join(host.app.reception.gathering, step)
        wait_for(self.rig, lambda: isinstance(self.rig.top, GuestTable))

    def _phones_come(self, gathering, step, *names):
        for name in names:
            phone = Phone(gathering.invitations[0], step)
            self._thumbs.append(Thumb(phone.join(name) if phone.page.door else phone, gathering, self.chance))

    def _join(self, gathering, step):
        self._gathering, self._step = gathering, step
        self.entrance()
        Keyboard(self.rig).type(gathering.invitations[0])
        self.press("join")
        visit = lobby_of(self.rig).visit
        wait_for(self.rig, lambda: visit.company and visit.company.mine)
