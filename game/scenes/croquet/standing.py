"""How a player is doing, on their panel: targets made, cards held, and anything owed."""

from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.rules.croquet.balls import Target
from game.rules.croquet.garden import Hoop
from game.rules.protocol import Seat
from game.ui.boxes import cut_left, cut_right
from game.ui.canvas import CENTRE, Canvas
from game.ui.palette import CORAL, CREAM, MIST, NIGHT, PANEL, SUN, Colour, mix
from game.ui.text import TAG
from game.wire.croquet.shown import CroquetShown

_MOST_PIPS = 5
_FAR_OFF = mix(MIST, PANEL, 0.55)


class Standing(NamedTuple):
    place: int | None
    targets: tuple[Target, ...]
    made: int
    cards: int
    marks: tuple[tuple[str, Colour], ...]

    @property
    def hoops(self) -> str:
        are_hoops = [isinstance(target, Hoop) for target in self.targets]
        return f"{sum(are_hoops[: self.made])} / {sum(are_hoops)}"


def standing_of(shown: CroquetShown, seat: Seat, targets: tuple[Target, ...]) -> Standing:
    owing, ball = shown.owing[seat], shown.balls[seat]
    marks = (
        *[("hedge", CORAL)] * bool(ball and ball.hedge),
        *[("beer", CORAL)] * bool(owing.lost_turns),
        *[("fast", SUN)] * bool(owing.extra_turns),
        *[("mallet", SUN)] * bool(seat == shown.turn and shown.extra_shots),
        *[("clock", MIST)] * owing.draw,
    )
    place = shown.finished.index(seat) + 1 if seat in shown.finished else None
    return Standing(place, targets, ball.progress if ball else 0, len(shown.hands[seat]), marks)


def draw_standing(canvas: Canvas, standing: Standing, line: FRect) -> None:
    if standing.place:
        canvas.text(_("Home as number {place}").format(place=standing.place), line, TAG, SUN)
        return
    _draw_progress(canvas, standing, line)
    canvas.icon("cards", (line.right - 28, line.centery), 17, MIST)
    canvas.text(str(standing.cards), cut_right(line, 20)[0], TAG, CREAM, CENTRE)
    pitch = min(18, 36 / max(1, len(standing.marks) - 1))
    for index, (icon, colour) in enumerate(standing.marks):
        canvas.icon(icon, (line.right - 49 - index * pitch, line.centery), 17, colour)


def _draw_progress(canvas: Canvas, standing: Standing, line: FRect) -> None:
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
