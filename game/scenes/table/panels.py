"""Draws the seats and the prompt."""

from typing import Any

from pygame import FRect

from game.i18n import N_, _
from game.rules.protocol import Seat
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Painter
from game.scenes.table.holders import Holders
from game.scenes.table.log import latest_news
from game.scenes.table.modes import Mode
from game.scenes.table.notes import Note
from game.ui.boxes import cut_left, cut_right
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.clock import ease_out, part
from game.ui.gestures import Verb
from game.ui.glyphs import cap_width, draw_cap, legend
from game.ui.palette import CORAL, CREAM, INK, MIST, MOSS, NIGHT, PANEL, SAND, SHADE, SUN, mix
from game.ui.text import BODY, LABEL, LEAD, TAG

BADGE_HEIGHT = 60
_SHOUT_WIDTH = 52
_STAR, _MOST_STARS = 15, 5
_NOT_WON = mix(MIST, NIGHT, 0.55)
_FROM_THE_SOFA = LEAD._replace(size=24)
_MEANINGS = {
    "crown": N_("Has won."),
    "bot": N_("A bot plays this seat."),
    "person": N_("A person plays this seat."),
    "phone": N_("This seat is played on another device."),
    "screen": N_("This seat is played on another device."),
    "warning": N_("Nobody is connected for this seat."),
    "check": N_("Has passed."),
    None: N_("The button that shouts “Wait!” for this seat."),
}


def draw_seat(canvas: Canvas, display: Display[Any], desk: Desk, painter: Painter, seat: Seat) -> None:
    rect, active = display.layout.seats[seat], display.shown.turn == seat
    canvas.box(rect.inflate(*(6, 6) if active else (4, 4)), SUN if active else MOSS, 15)
    canvas.box(rect, PANEL if active else SHADE, 12)
    icon = _icon_of(display, desk, seat)
    shout = "" if icon else shout_legend(display, desk.holders, seat)
    face = display.banter.face(seat)

    def paint() -> None:
        display.draw_token(canvas, seat, (rect.x + 27, rect.y + BADGE_HEIGHT / 2 - 1), 48, face.mood)
        line, name = FRect(rect.x + 56, rect.y + 4, rect.w - 66, 28), display.names[seat]
        rest = _draw_icon(canvas, icon, line) if icon else _draw_shout(canvas, shout, name, line)
        mark = FRect(rest.right + 2, line.y, line.right - rest.right, line.h)
        display.notes.keep(("seat", seat), lambda: [Note(mark, _(_MEANINGS[icon]))])
        canvas.text(name, rest, LABEL, SUN if active else CREAM)
        painter.draw_standing(canvas, seat, rect)

    display.stage.plates.draw(
        canvas, rect.inflate(-8, -8), (active, icon, shout, face.mood, painter.standing(seat)), paint
    )
    _draw_series(canvas, display, seat, rect)
    if face.line:
        _draw_bubble(
            canvas, _(face.line), rect, 1 if display.clock.calm else part(display.clock.now - face.since, 0, 0.2)
        )


def _draw_series(canvas: Canvas, display: Display[Any], seat: Seat, panel: FRect) -> None:
    """A star for each win that is needed, on the panel's lower edge."""
    party = display.party
    if not (party and party.series and seat < len(party.members)):
        return
    wins, target = party.members[seat].wins, party.series.target
    stars = min(target, _MOST_STARS)
    pill = FRect(panel.x + 54, panel.bottom - 9, stars * _STAR + 8, 14)
    canvas.box(pill.inflate(4, 4), SUN if display.shown.turn == seat else MOSS, 9)
    canvas.box(pill, NIGHT, 7)
    for star in range(stars):
        canvas.icon("star", (pill.x + 4 + (star + 0.5) * _STAR, pill.centery), 13, SUN if star < wins else _NOT_WON)
    words = _("Wins in the series: {wins} of {count}").format(wins=wins, count=target)
    display.notes.keep(("series", seat), lambda: [Note(pill, words)])


def _draw_bubble(canvas: Canvas, line: str, panel: FRect, share: float) -> None:
    """Over the speaker's own name, where it hides no ball, card or score."""
    bubble = FRect(panel.x + 56, panel.y - 5, (panel.w - 56) * (0.4 + 0.6 * ease_out(share)), 36)
    canvas.box(bubble.inflate(4, 4), NIGHT, 14)
    canvas.icon("play", (bubble.x - 1, bubble.bottom - 11), 20, CREAM, 160)
    canvas.box(bubble, CREAM, 12)
    if share == 1:
        canvas.text(line, bubble.inflate(-12, -2), TAG, INK, CENTRE)


def _icon_of(display: Display[Any], desk: Desk, seat: Seat) -> str | None:
    """Who or what plays the seat. None where several people play here, and it shows the button that shouts for it."""
    seating, beat = display.seating, desk.client.status.beat
    if seat in display.shown.finished[:1]:
        return "crown"
    if seat in display.at_windows:
        return "screen"
    if seat in display.phones:
        return "phone" if display.phones[seat] else "warning"
    if seat not in seating.mine or len(seating.people) == 1 or desk.decides(seat):
        return "bot" if seating.levels[seat] else "person"
    return "check" if seating.secret and display.at_rest and beat and seat not in beat.waiting else None


def _draw_icon(canvas: Canvas, icon: str, line: FRect) -> FRect:
    mark, rest = cut_right(line, 20, 4)
    canvas.icon(icon, mark.center, 20, {"crown": SUN, "warning": CORAL}.get(icon, MIST))
    return rest


def _draw_shout(canvas: Canvas, label: str, name: str, line: FRect) -> FRect:
    cap, rest = cut_right(line, cap_width(canvas, label), 4)
    draw_cap(canvas, label, cap.x, cap.centery)
    if canvas.text_width(name, LABEL) > rest.w - _SHOUT_WIDTH:
        return rest
    words, rest = cut_right(rest, _SHOUT_WIDTH)
    canvas.text(_("Wait!"), words, TAG, MIST, RIGHT)
    return rest


def shout_legend(display: Display[Any], holders: Holders, seat: Seat) -> str:
    pad = holders.pads.get(seat)
    return (pad and legend(display.stage.input, pad, Verb.SHOUT)) or str(seat + 1)


def draw_prompt(canvas: Canvas, display: Display[Any], desk: Desk) -> None:
    rect, mode, beat = display.layout.prompt, desk.mode, desk.client.status.beat
    needed = bool(desk.remark) or mode.wants_an_answer
    stop = is_a_stop(display, desk)
    canvas.box(rect, SAND if desk.remark else SUN if stop else CREAM if needed else PANEL, 12)
    ink = INK if needed or stop else CREAM
    token, words = cut_left(rect.inflate(-20, -6).move(-4, 0), 44, 4)
    text, who = prompt_of(display, desk)
    if who is None:
        icon = "hint" if desk.remark else "pause" if stop else "cards"
        canvas.icon(icon, token.center, 30, ink)
    else:
        display.draw_token(canvas, who, token.center, 34)
    style = LEAD if display.shows_a_hand else _FROM_THE_SOFA
    canvas.text(text, words, BODY if desk.remark else style, ink)
    if beat and beat.length and display.at_rest and not desk.client.status.holders:
        left = max(0, 1 - desk.beat_ticks / beat.length)
        canvas.fill(SUN, FRect(rect.x + 10, rect.bottom + 1, (rect.w - 20) * left, 5))


def is_a_stop(display: Display[Any], desk: Desk) -> bool:
    """Whether a round of asking waits for as long as it takes, where a beat would run out."""
    status = desk.client.status
    untimed = bool(status.holders) or (status.beat is not None and status.beat.length is None)
    return display.at_rest and untimed and not desk.mode.is_a_decision


def prompt_of(display: Display[Any], desk: Desk) -> tuple[str, Seat | None]:
    """The words, and whom they are about or for."""
    mode = desk.mode
    if desk.remark:
        return desk.remark, None
    if mode.narrates and desk.hurrying:
        return _("Hurrying on…"), None
    if mode.narrates and (news := latest_news(display)):
        return news.sentence, getattr(news.event, "seat", None)
    if not mode.wants_an_answer:
        return mode.prompt, display.shown.turn
    return mode.prompt, mode.seat if mode.is_a_decision or len(display.seating.people) > 1 else None


def draw_suggestion(canvas: Canvas, mode: Mode) -> None:
    aim = mode.aim
    if aim and aim.suggested is not None and aim.suggested != aim.current:
        spot = aim.locate(aim.suggested)
        canvas.disc(spot, 16, NIGHT)
        canvas.disc(spot, 14, SUN)
        canvas.icon("hint", spot, 19, INK)
