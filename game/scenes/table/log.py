"""What has happened at a table, in sentences that everybody at the screen may read."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.protocol import Event, TurnBegan
from game.scenes.table.table import Table
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, MIST, PANEL
from game.ui.text import SMALL
from game.ui.widgets import draw_panel

_DEPTH = 80


class News(NamedTuple):
    event: Event
    sentence: str


def draw_log(canvas: Canvas, table: Table[Any]) -> None:
    draw_panel(canvas, table.layout.log, 12)
    content = table.timeline, len(table.timeline.told)
    table.app.stage.plates.draw(canvas, table.layout.log.inflate(-10, -10), content, lambda: _draw_lines(canvas, table))


def _draw_lines(canvas: Canvas, table: Table[Any]) -> None:
    """The latest sentence lies at the top."""
    room, colour = table.layout.log.inflate(-24, -18), CREAM
    for _event, sentence in _sentences(table, _latest_first(table)):
        height = canvas.text_height(sentence, SMALL, room.w)
        if height > room.h:
            return
        line, room = cut_top(room, height + 1, 7)
        canvas.text(sentence, line, SMALL, colour, level=TOP)
        canvas.fill(PANEL, FRect(line.x, line.bottom + 3, line.w, 1))
        colour = MIST


def latest_news(table: Table[Any]) -> News | None:
    """The last thing that happened in this turn."""
    this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), _latest_first(table))
    return None if table.shown.turn is None else next(_sentences(table, this_turn), None)


def _latest_first(table: Table[Any]) -> Iterator[Event]:
    return reversed(table.timeline.told[-_DEPTH:])


def _sentences(table: Table[Any], events: Iterator[Event]) -> Iterator[News]:
    people = table.director.people
    reader = people[0] if len(people) == 1 else table.onlooker
    for event in events:
        if sentence := table.edition.words.tell(event.seen_by(reader), table.names):
            yield News(event, sentence)
