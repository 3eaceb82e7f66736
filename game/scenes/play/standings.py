"""The party's tally beside the results. In a series it is a star for each win that is needed."""

from pygame import FRect

from game.art.tokens import draw_token
from game.host.party import portraits_of, standings
from game.i18n import _, ngettext
from game.plain import brief
from game.storage.party import Party
from game.ui.boxes import box_at, cut_left, cut_right, cut_top, rows
from game.ui.canvas import RIGHT, Canvas
from game.ui.palette import CREAM, MIST, MOSS, NIGHT, SUN
from game.ui.text import BODY, HEADING, LABEL, SMALL
from game.words.party import series_goal

_MOST_ROWS, _MOST_STARS, _STAR = 7, 5, 30


def draw_standings(canvas: Canvas, party: Party, rect: FRect, picture: str) -> None:
    canvas.box(rect, NIGHT, 16)
    head, board = cut_top(rect.inflate(-36, -24), 100, 6)
    cup, words = cut_left(head, 90, 14)
    canvas.picture(picture, box_at(cup.center, 90, 100))
    heading, played = rows(words.inflate(0, -24), 2, 0)
    series, members = party.series, standings(party)
    games = sum(member.wins for member in members)
    canvas.text(series_goal(party) or _("The tally"), heading, HEADING, SUN)
    canvas.text(ngettext("After {count} game", "After {count} games", games).format(count=games), played, BODY, MIST)
    shown = members[:_MOST_ROWS]
    seated = dict(zip(party.members, portraits_of(party.members), strict=True))
    for member, row in zip(shown, rows(board, len(shown), 0, 44), strict=True):
        wins, name = cut_right(row, _MOST_STARS * _STAR, 8)
        token, name = cut_left(name, 36, 8)
        draw_token(canvas, None, seated.get(member, member.portrait), token.center, min(36, row.h - 2))
        canvas.text(brief(member.name), name, LABEL, CREAM if member in party.members else MIST)
        if series and series.target <= _MOST_STARS:
            for star in range(series.target):
                centre = wins.right - (series.target - star - 0.5) * _STAR, wins.centery
                canvas.icon("star", centre, 26, SUN if star < member.wins else MOSS)
        else:
            count = ngettext("{count} win", "{count} wins", member.wins).format(count=member.wins)
            canvas.text(count, wins, SMALL, SUN if member.wins else MIST, RIGHT)
