"""The screen that a visit lasts as long as. It shows the company until a match begins, and then lays each table."""

import time
from functools import partial
from pathlib import Path

from game.i18n import _
from game.net.calling import Mishap
from game.net.keepsakes import take_home
from game.net.notes import Company
from game.net.visit import Visit
from game.scenes.app import App
from game.scenes.dialogs.guests import Vouching
from game.scenes.dialogs.sheet import Offer, tell
from game.scenes.visiting.company import CompanySheet
from game.scenes.visiting.endings import explain
from game.scenes.visiting.guest import Guest
from game.scenes.visiting.interruptions import Reconnecting, draw_calling
from game.scenes.visiting.table import GuestTable
from game.storage.reports import write_report
from game.ui.canvas import Canvas
from game.ui.clock import TICKS_A_SECOND
from game.ui.sound import Cue
from game.words.titles import TITLES

_A_HICCUP = TICKS_A_SECOND // 3
"""A line that is back as soon as this needs no word."""
_JOINING_SECONDS = 30
"""Longer than it takes to find that a host cannot be reached."""


def join(app: App, url: str, name: str) -> None:
    app.stage.push(GuestLobby(app, Guest(app, url, name)))


class GuestLobby(CompanySheet):
    visit: Visit

    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app, guest)
        self.visit = guest.visit
        self.table: GuestTable | None = None
        self._company: Company | None = None
        self._lost_for = 0
        self._called_at = time.monotonic()

    def title(self) -> str:
        return _("A table of {game}").format(game=_(TITLES[self.company.game])) if self.company else _("Joining…")

    def way_out(self) -> Offer:
        return Offer("leave", _("Leave"), self.back, icon="close")

    def back(self) -> None:
        self.guest.ask_to_leave()

    def tick(self) -> None:
        if self.company is None:
            self.stage.clock.wake()

    def draw_body(self, canvas: Canvas) -> None:
        if self.company is None:
            draw_calling(canvas, self, self.visit.call.url)
        super().draw_body(canvas)

    def keep_up(self) -> None:
        visit = self.visit
        visit.listen()
        while visit.keepsakes:
            take_home(visit.keepsakes.popleft(), self.app.scribe, self.app.statistics)
        if not self.guest.arrived and not visit.ending and time.monotonic() - self._called_at > _JOINING_SECONDS:
            visit.end(Mishap.IGNORED)
        if self.guest.has_left:
            self.stage.unwind(1)
        elif visit.ending:
            self._end()
        elif visit.company:
            self._follow_the_company(visit.company)
            self._follow_the_match(visit.company)
            self._follow_the_line()
            if self.table and self.stage.top is not self.table:
                self.table.tick()

    def survives(self, error: Exception) -> bool:
        """No vetting foresees every way in which sound messages fail to make a game, so a host can cause no crash."""
        if self.visit.company is None:
            return False
        self.visit.end(Mishap.OWN_ERROR, error)
        self._end(write_report(self.app.scribe.home, error, None))
        return True

    def _end(self, report: Path | None = None) -> None:
        """One who never got in is back at the invitation, to mend it."""
        assert self.visit.ending is not None
        self.stage.unwind(1 if self._company else self.stage.scenes.index(self))
        heading, text = explain(self.visit.ending)
        where = _("There is a report in {folder}").format(folder=report.parent) if report else ""
        tell(self.app, heading, f"{text} {where}".strip())

    def _follow_the_company(self, company: Company) -> None:
        before, self._company = self._company, company
        if company is before:
            return
        was_joining = not self.guest.arrived
        self.guest.follow(company)
        if was_joining and self.guest.arrived and company.has_room:
            self.focus.key = "sit"  # A second pad's first press asks for a seat, and not to leave.
        if before and company.match is None and company.party != before.party:
            self.stage.speaker.play(Cue.NOTICE)
        if company.is_steward and company.asked_for and not (before and before.asked_for == company.asked_for):
            self._vouch_for(company.asked_for)
        self.stage.refresh()

    def _vouch_for(self, name: str) -> None:
        def is_asked() -> bool:
            return self.visit.company is None or self.visit.company.asked_for == name

        give, refuse = partial(self.guest.wish, "hand-out", name), partial(self.guest.wish, "refuse", name)
        self.stage.push(Vouching(self.app, name, give, refuse, is_asked))

    def _follow_the_match(self, company: Company) -> None:
        link, laid = self.visit.link, self.table and self.table.link
        if link is not laid and (link or company.match is None):
            self.table = GuestTable(self.app, self.guest, link) if link else None
            self.stage.unwind(self.stage.scenes.index(self) + 1, self.table)

    def _follow_the_line(self) -> None:
        scenes = self.stage.scenes
        notice = next((scene for scene in scenes if isinstance(scene, Reconnecting)), None)
        self._lost_for = 0 if self.visit.connected else self._lost_for + 1
        if notice and self.visit.connected:
            self.stage.unwind(scenes.index(notice))
        elif not notice and self._lost_for > _A_HICCUP:
            self.stage.push(Reconnecting(self.app, self.guest))
