"""How a player is doing, on their panel: targets made, cards held, and anything owed."""

from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.rules.croquet.balls import Target
from game.rules.croquet.garden import Hoop
from game.rules.protocol import Seat
from game.scenes.table.notes import Note
from game.ui.boxes import box_at, cut_left, cut_right
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, PANEL, SUN, Rgb, mix
from game.ui.text import TAG
from game.wire.croquet.shown import CroquetShown

_MOST_PIPS = 5
_FAR_OFF = mix(MIST, PANEL, 0.55)
_MEANINGS = {
    "hedge": N_("The ball is in the hedge. Fetching it costs a shot."),
    "beer": N_("Loses the next turn."),
    "fast": N_("Gets an extra turn."),
    "mallet": N_("Has an extra shot to come."),
    "clock": N_("Gets no new cards until the next turn."),
}


class BallStanding(NamedTuple):
    place: int | None
    targets: tuple[Target, ...]
    made: int
    cards: int
    marks: tuple[tuple[str, Rgb], ...]

    @property
    def hoops(self) -> str:
        are_hoops = [isinstance(target, Hoop) for target in self.targets]
        return f"{sum(are_hoops[: self.made])} / {sum(are_hoops)}"


def standing_of(shown: CroquetShown, seat: Seat, targets: tuple[Target, ...]) -> BallStanding:
    owing, ball = shown.owing[seat], shown.balls[seat]
    marks = (
        *[("hedge", CORAL)] * bool(ball and ball.hedge),
        *[("beer", CORAL)] * bool(owing.lost_turns),
        *[("fast", SUN)] * bool(owing.extra_turns),
        *[("mallet", SUN)] * bool(seat == shown.turn and shown.extra_shots),
        *[("clock", MIST)] * owing.draw,
    )
    place = shown.finished.index(seat) + 1 if seat in shown.finished else None
    return BallStanding(place, targets, ball.progress if ball else 0, len(shown.hands[seat]), marks)


def draw_standing(canvas: Canvas, standing: BallStanding, line: FRect) -> None:
    if standing.place:
        canvas.text(_("Home as number {place}").format(place=standing.place), line, TAG, SUN)
        return
    _draw_progress(canvas, standing, line)
    canvas.icon("cards", (line.right - 28, line.centery), 17, MIST)
    canvas.text(str(standing.cards), cut_right(line, 20)[0], TAG, CREAM, CENTRE)
    for (icon, colour), place in zip(standing.marks, _mark_places(standing, line), strict=True):
        canvas.icon(icon, place.center, 17, colour)


def explain_standing(standing: BallStanding, line: FRect) -> list[Note]:
    if standing.place:
        return []
    progress = _("Hoops made: {hoops}. A flag is a peg to hit.").format(hoops=standing.hoops)
    marks = zip(standing.marks, _mark_places(standing, line), strict=True)
    return [
        Note(cut_left(line, 17 * min(len(standing.targets), _MOST_PIPS))[0], progress),
        *(Note(place, _(_MEANINGS[icon])) for (icon, _colour), place in marks),
        Note(cut_right(line, 38)[0], _("Cards in hand: {count}").format(count=standing.cards)),
    ]


def _mark_places(standing: BallStanding, line: FRect) -> list[FRect]:
    pitch = min(18, 36 / max(1, len(standing.marks) - 1))
    return [
        box_at((line.right - 49 - index * pitch, line.centery), pitch, line.h) for index in range(len(standing.marks))
    ]


def _draw_progress(canvas: Canvas, standing: BallStanding, line: FRect) -> None:
    if len(standing.targets) > _MOST_PIPS:
        peg_is_next = not any(isinstance(target, Hoop) for target in standing.targets[standing.made :][:1])
        canvas.icon("flag" if peg_is_next else "hoop", (line.x + 8, line.centery), 17, SUN)
        canvas.text(standing.hoops, cut_left(line, 21)[1], TAG, CREAM)
        return
    for index, target in enumerate(standing.targets):
        centre = line.x + 8 + index * 17, line.centery
        if index < standing.made:
            canvas.disc(centre, 8, SUN)
            canvas.icon("check", centre, 11, NIGHT)
        else:
            icon = "hoop" if isinstance(target, Hoop) else "flag"
            canvas.icon(icon, centre, 15, CREAM if index == standing.made else _FAR_OFF)
