"""The code that phones scan, and who has come."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.host.party import portraits_of
from game.i18n import _
from game.net.gathering import Gathering
from game.net.invitation import qr_code
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.guests import whereabouts
from game.scenes.dialogs.member_row import MemberRow
from game.scenes.dialogs.sheet import Offer, Sheet
from game.ui.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.cache import frozen
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.palette import CORAL, CREAM, NIGHT, PANEL, SUN, WHITE
from game.ui.text import BODY, HEADING, LEAD
from game.ui.widgets import Button, Widget

_SIDE = 496
_QUIET_MODULES = 3
_PATIENCE_SECONDS = 25


@lru_cache(maxsize=1)
def _code(url: str, room: int) -> Surface:
    """Every module has the same whole number of pixels."""
    modules = qr_code(url)
    small = Surface((len(modules), len(modules)))
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            small.set_at((x, y), NIGHT if dark else WHITE)
    return frozen(pygame.transform.scale_by(small, max(1, room // (len(modules) + 2 * _QUIET_MODULES))))


class Invitation(Sheet):
    def __init__(self, app: App, gathering: Gathering, offer_for: Callable[[Seat], Offer | None]) -> None:
        """`offer_for` gives what can be done about a seat from here."""
        super().__init__(app)
        self._gathering, self._offer_for = gathering, offer_for
        self._since, self.troubled = self.stage.clock.now, False
        self.focus.key = "done"

    @property
    def url(self) -> str:
        return self._gathering.invitations[0]

    def title(self) -> str:
        return _("Play with phones")

    def tick(self) -> None:
        overdue = self.stage.clock.now - self._since > _PATIENCE_SECONDS
        if (troubled := overdue and not self._gathering.server.knocks) != self.troubled:
            self.troubled = troubled
            self.refresh()

    def widgets(self) -> Sequence[Widget]:
        address, done = columns(cut_bottom(self._beside, 54)[0], 2, 14)
        widgets: list[Widget] = [Button("done", done, _("Done"), self.back, primary=True, style=HEADING)]
        if len(self._gathering.invitations) > 1:
            widgets.append(Button("address", address, _("Another address"), self._next_address, "reverse"))
        for seat, row in enumerate(self._rows):
            if offer := self._offer_for(seat):
                place = cut_right(row.inflate(-12, -12), 220)[0]
                widgets.append(offer.at(place))
        return widgets

    def draw_body(self, canvas: Canvas) -> None:
        card, link = cut_top(cut_left(self.body, _SIDE)[0], _SIDE, 8)
        canvas.box(card, WHITE, 16)
        canvas.sprite(_code(self.url, canvas.px(_SIDE)), card.center)
        canvas.text(self.url.removeprefix("http://"), link, LEAD._replace(size=28), SUN, CENTRE)
        if self.troubled:
            self._draw_advice(canvas)
            return
        words = _("Scan the code with a phone: there is nothing to install. On a computer, choose “Join a table”.")
        canvas.text(words, cut_top(self._beside, 64)[0], LEAD._replace(size=21), CREAM, level=TOP)
        members = self._gathering.venue.party.members
        for member, portrait, row in zip(members, portraits_of(members), self._rows, strict=True):
            MemberRow(member, portrait, whereabouts(self.app, member.name)).draw(canvas, row, 224)

    def _draw_advice(self, canvas: Canvas) -> None:
        advice = [
            _("Is the phone on the same Wi-Fi as this computer, and not on mobile data?"),
            _("A guest network, as in a hotel, keeps its devices apart. A phone’s hotspot does not."),
            _("A firewall may have blocked the game. Allow it on private networks."),
            _("A VPN, on the phone or on this computer, can hide the one from the other."),
        ]
        if len(self._gathering.invitations) > 1:
            advice.append(_("This computer has several addresses. Try another."))
        heading, room = cut_top(cut_bottom(self._beside, 54, 14)[1], 44, 12)
        canvas.text(_("No phone has reached this computer yet"), heading, HEADING._replace(size=27), CORAL)
        for words, row in zip(advice, rows(room, len(advice), 8, 84), strict=True):
            canvas.box(row, PANEL, 14)
            canvas.text(words, row.inflate(-32, -8), BODY._replace(size=20))

    @property
    def _beside(self) -> FRect:
        return cut_left(self.body, _SIDE, 32)[1]

    @property
    def _rows(self) -> list[FRect]:
        room = cut_top(cut_bottom(self._beside, 54, 14)[1], 64, 6)[1]
        return [] if self.troubled else rows(room, len(self._gathering.names), 8, 68)

    def _next_address(self) -> None:
        """The choice lasts for as long as the table is open."""
        invitations = self._gathering.invitations
        invitations.append(invitations.pop(0))
