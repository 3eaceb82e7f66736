"""The people at this window, as guests: their seats, their pads, and what they ask of the table."""

import time
from functools import partial

from game.host.names import LONGEST_NAME
from game.i18n import _, spoken
from game.net.calling import Call
from game.net.notes import Company, Join, Wish, Wishes
from game.net.visit import Visit
from game.scenes.app import App
from game.scenes.dialogs.sheet import Answer, Dialog
from game.scenes.play.seating import is_unnamed
from game.storage.invitations import Accepted, Invitations
from game.ui.gestures import Device


def usual_name(app: App) -> str:
    """Nothing if the player has never given one. The host then proposes its own."""
    settings = app.settings
    visited = [accepted.name for accepted in Invitations(app.scribe).recent()]
    members = [member.name for member in (settings.party.members if settings.party else ()) if not member.bot]
    chairs = [chair.name for table in settings.tables.values() for chair in table.chairs if not chair.bot]
    at_home = sorted([*members, *chairs], key=lambda name: name not in settings.pads)
    return next((name[:LONGEST_NAME] for name in (*visited, *at_home) if name and not is_unnamed(name)), "")


class Guest:
    def __init__(self, app: App, url: str, name: str) -> None:
        self._app, self.name = app, name
        self._invitations = Invitations(app.scribe)
        self.visit = Visit(Call(url, self._invitations.secret_for(url), spoken()[0]))
        self.devices: dict[str, Device] = {}
        """By the name of each seat that is played here."""
        self._newcomers_device = app.stage.input.last
        self.arrived = False
        """Whether it is settled that this window has a seat, or watches."""
        self._joined_on = 0
        self._leaving = False

    @property
    def has_left(self) -> bool:
        """The record of a finished match comes before the news that the seats are given up."""
        company = self.visit.company
        return self._leaving and not (self.visit.connected and company and company.mine and company.places)

    def follow(self, company: Company) -> None:
        """Takes the first free seat on arriving, and keeps the secret as soon as it holds one."""
        visit = self.visit
        if company.mine and not self.devices:
            call = visit.call
            self._invitations.keep(Accepted(url=call.url, secret=call.secret, name=self.name, used=time.time()))
        self.devices = {name: self.devices.get(name, self._newcomers_device) for name in company.mine}
        if self.arrived or company.mine:
            self.arrived = True
        elif not company.has_room:
            self.arrived = True
            self._app.stage.toasts.show(_("No seat is free, so you are watching."))
        elif self._joined_on != visit.connections:
            self._joined_on = visit.connections
            visit.call.send(Join(self.name))

    def take_a_seat(self, name: str, device: Device) -> None:
        self._newcomers_device = device
        self.visit.call.send(Join(name))

    def wish(self, what: Wishes, subject: str = "") -> None:
        if what == "seat":
            self._newcomers_device = self._app.stage.input.last
        self.visit.call.send(Wish(what, subject))

    def ask_to_leave(self) -> None:
        company = self.visit.company
        go, stay = partial(self._app.stage.unwind, 1), Answer("no", _("Cancel"))
        if not (company and company.mine):
            go()
            return
        if not self.visit.connected:
            text, answers = _("Your seat is kept. Join the table again to come back."), [Answer("yes", _("Leave"), go)]
        elif company.match is None:
            text, answers = _("Your seat goes to the next who joins."), [Answer("yes", _("Leave"), self._give_up)]
        elif company.places:
            text = _("The result then stands, and you take the match with you for your replays and statistics.")
            answers = [Answer("yes", _("Leave"), self._give_up)]
        else:
            text = _("A seat that you keep waits until you join again. If you give it up, a bot plays it.")
            answers = [Answer("keep", _("Keep my seat"), go), Answer("yes", _("Give up my seat"), self._give_up)]
        dialog = Dialog(self._app, _("Leave the table?"), text, [*answers, stay])
        dialog.focus.key = "no"
        self._app.stage.push(dialog)

    def _give_up(self) -> None:
        self.wish("leave")
        self._leaving = True
