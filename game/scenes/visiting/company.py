"""Who sits at the table, and what a guest can do about each seat."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.host.names import person_name
from game.host.party import portraits_of
from game.i18n import _
from game.net.notes import Company
from game.plain import brief
from game.scenes.app import App
from game.scenes.dialogs.member_row import MemberRow
from game.scenes.dialogs.naming import Naming
from game.scenes.dialogs.sheet import Offer, Sheet, ask
from game.scenes.visiting.guest import Guest
from game.storage.party import Member
from game.ui.boxes import columns, cut_bottom, cut_right, cut_top, rows
from game.ui.canvas import Canvas
from game.ui.palette import CREAM
from game.ui.text import LEAD
from game.ui.widgets import Widget

_BUTTON = 240


class CompanySheet(Sheet):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest

    @property
    def company(self) -> Company | None:
        return self.guest.visit.company if self.guest.arrived else None

    def title(self) -> str:
        return _("Players")

    def way_out(self) -> Offer:
        return Offer("done", _("Done"), self.back, primary=True)

    def widgets(self) -> Sequence[Widget]:
        company = self.company
        self.size = (1040, 250 + 70 * len(company.party.members)) if company else (760, 440)
        offers = [self.way_out(), *(self._for_the_table(company) if company else ())]
        strip = cut_bottom(self.body, 54)[0]
        placed = list(zip(offers, reversed(columns(strip, 3, 14)), strict=False))
        for member, row in self._rows(company) if company else ():
            assert company is not None
            room = row.inflate(-12, -12)
            for offer in self._for_a_seat(company, member):
                place, room = cut_right(room, _BUTTON, 10)
                placed.append((offer, place))
        return [offer.at(place) for offer, place in placed]

    def draw_body(self, canvas: Canvas) -> None:
        if (company := self.company) is None:
            return
        canvas.text(_outlook(company), cut_top(self.body, 44)[0], LEAD._replace(size=21), CREAM)
        for (member, row), portrait in zip(self._rows(company), portraits_of(company.party.members), strict=True):
            shown = MemberRow(member, portrait, _whereabouts(company, member), member.name in company.mine)
            shown.draw(canvas, row, 2 * _BUTTON + 20)

    def _rows(self, company: Company) -> list[tuple[Member, FRect]]:
        members, room = company.party.members, cut_top(cut_bottom(self.body, 54, 14)[1], 44, 6)[1]
        return list(zip(members, rows(room, len(members), 6, 68), strict=True))

    def _for_the_table(self, company: Company) -> list[Offer]:
        offers = []
        if company.has_room:
            label = _("Another player here") if company.mine else _("Take a seat")
            offers.append(Offer("sit", label, partial(self._sit_down, company), icon="person"))
        if company.is_steward:
            text, close = _("The table closes for everybody. The match is saved on the host."), _("Close the table")
            act = partial(ask, self.app, close, text, close, partial(self.guest.wish, "close"))
            offers.append(Offer("close-table", close, act, icon="lock"))
        return offers

    def _for_a_seat(self, company: Company, member: Member) -> list[Offer]:
        name, wish, seat = member.name, self.guest.wish, company.party.members.index(member)
        if not company.mine and name in company.away and company.asked_for != name:
            return [Offer(f"ask-{seat}", _("That is my seat"), partial(wish, "seat", name), icon="person")]
        if not company.is_steward or member.bot or name in company.mine:
            return []
        bot = Offer(f"bot-{seat}", _("Let a bot play"), partial(wish, "bot", name), icon="bot")
        if name in company.away:
            return [bot, Offer(f"anew-{seat}", _("Hand out anew"), partial(wish, "hand-out", name), icon="give")]
        if name in company.free:
            return [bot]
        text, out = _("{name} must leave the table, and loses the seat.").format(name=brief(name)), _("Turn out")
        act = partial(ask, self.app, out, text, out, partial(wish, "turn-out", name))
        return [Offer(f"out-{seat}", out, act, icon="cross")]

    def _sit_down(self, company: Company) -> None:
        """Whichever device asks for the seat plays it."""
        guest, names = self.guest, [member.name for member in company.party.members]
        proposed = ("" if company.mine else guest.name) or next(iter(company.free), person_name(names))
        self.stage.push(Naming(self.app, proposed, partial(guest.take_a_seat, device=self.stage.input.last)))


def _whereabouts(company: Company, member: Member) -> tuple[str, str]:
    if member.name in company.mine:
        return "check", _("At this screen")
    if member.name in company.free:
        return "clock", _("Free seat")
    return ("warning", _("Not connected")) if member.name in company.away else ("person", _("At the table"))


def _outlook(company: Company) -> str:
    if not company.mine and company.asked_for:
        return _("You have asked for {name}’s seat. Somebody must vouch for you.").format(name=brief(company.asked_for))
    if not company.mine:
        return (
            _("You are watching. A seat is free.") if company.has_room else _("No seat is free, so you are watching.")
        )
    if company.match is None:
        return _("Waiting for more players.") if company.free else _("Waiting for the host to begin.")
    return _("You look after this table.") if company.is_steward else _("The game goes on")
