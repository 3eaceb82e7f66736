"""What has happened at a display, in sentences that everybody at the screen may read."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from pygame import FRect

from game.rules.protocol import Event, TurnBegan
from game.scenes.table.display import Display
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, MIST, PANEL
from game.ui.text import SMALL
from game.ui.widgets import draw_panel
from game.words.log import News

_DEPTH = 80


def draw_log(canvas: Canvas, display: Display[Any]) -> None:
    draw_panel(canvas, display.layout.log, 12)
    content = display.timeline, len(display.timeline.told)
    display.stage.plates.draw(
        canvas, display.layout.log.inflate(-10, -10), content, lambda: _draw_lines(canvas, display)
    )


def _draw_lines(canvas: Canvas, display: Display[Any]) -> None:
    """The latest sentence lies at the top."""
    room, colour = display.layout.log.inflate(-24, -18), CREAM
    for _event, sentence in _sentences(display, _latest_first(display)):
        height = canvas.text_height(sentence, SMALL, room.w)
        if height > room.h:
            return
        line, room = cut_top(room, height + 1, 7)
        canvas.text(sentence, line, SMALL, colour, level=TOP)
        canvas.fill(PANEL, FRect(line.x, line.bottom + 3, line.w, 1))
        colour = MIST


def latest_news(display: Display[Any]) -> News | None:
    """The last thing that happened in this turn."""
    this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), _latest_first(display))
    return None if display.shown.turn is None else next(_sentences(display, this_turn), None)


def _latest_first(display: Display[Any]) -> Iterator[Event]:
    return reversed(display.timeline.told[-_DEPTH:])


def _sentences(display: Display[Any], events: Iterator[Event]) -> Iterator[News]:
    seating = display.seating
    reader = seating.mine[0] if len(seating.mine) == 1 and not seating.secret else display.onlooker
    for event in events:
        if sentence := display.edition.words.tell(event.seen_by(reader), display.names):
            yield News(event, sentence)
