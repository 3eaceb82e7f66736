"""A member of the party in a list of who has come."""

from typing import NamedTuple

from pygame import FRect

from game.art.tokens import draw_token
from game.i18n import _
from game.plain import brief
from game.storage.party import Member
from game.ui.boxes import cut_bottom, cut_left, cut_right
from game.ui.canvas import Canvas
from game.ui.palette import CORAL, CREAM, MIST, PANEL, SUN
from game.ui.text import HEADING, SMALL
from game.words.levels import LEVEL_NAMES

_INKS = {"warning": CORAL, "phone": SUN, "screen": SUN}


class MemberRow(NamedTuple):
    member: Member
    portrait: str
    whereabouts: tuple[str, str]
    """An icon and a few words. A bot has its level instead."""
    is_mine: bool = False

    def draw(self, canvas: Canvas, row: FRect, buttons_width: float) -> None:
        level = self.member.bot
        icon, where = ("bot", _(LEVEL_NAMES[level])) if level else self.whereabouts
        token, rest = cut_left(row.inflate(-16, -8), 52, 8)
        state, name = cut_bottom(cut_right(rest, buttons_width)[1], 24)
        canvas.box(row, PANEL, 14)
        draw_token(canvas, None, self.portrait, token.center, 50)
        canvas.text(brief(self.member.name), name, HEADING, SUN if self.is_mine else CREAM)
        canvas.icon(icon, (state.x + 9, state.centery), 18, _INKS.get(icon, MIST))
        canvas.text(where, cut_left(state, 26)[1], SMALL, MIST)
