"""The panel beside a puzzle's table that says what must be done."""

from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.puzzles.goals import Feat
from game.puzzles.puzzle import Puzzle
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, GREEN, INK, SAND, SUN, WOOD, Rgb, mix
from game.ui.text import BODY, HEADING, LEAD, SMALL, TAG, Style
from game.words.puzzles import tell_goal, tell_terms

_GAP = 6
_HOOP = 30


class _Line(NamedTuple):
    words: str
    style: Style
    colour: Rgb
    need: int
    """Where there is too little room, the lines of least need are left out."""


def draw_brief(canvas: Canvas, rect: FRect, puzzle: Puzzle, heading: str, hoops: int, nudged: bool) -> None:
    canvas.box(rect.inflate(6, 6), SUN, 15)
    canvas.box(rect, CREAM, 12)
    room, goal = rect.inflate(-22, -18), puzzle.goal
    counted = goal.count if goal.feat is Feat.HOOPS and goal.count > 1 else 0
    task = _Line(tell_goal(goal), LEAD._replace(size=21), INK, 4)
    nudge = _Line(_("Hint: {words}").format(words=_(puzzle.hint)), BODY._replace(least=12), GREEN, 4)
    lines = [
        _Line(heading, TAG, WOOD, 0),
        _Line(_(puzzle.title), HEADING, GREEN, 1),
        task,
        _Line(tell_terms(goal), SMALL, INK, 2),
        *([nudge] if nudged else []),
    ]
    heights = {line: canvas.text_height(line.words, line.style, room.w) + 1 + _GAP for line in lines}
    for line in sorted(lines, key=lambda line: line.need):
        if sum(heights.values()) + _HOOP * bool(counted) - _GAP > room.h and line not in (task, nudge):
            del heights[line]
    squeeze = min(1, (room.h + _GAP - _HOOP * bool(counted)) / sum(heights.values()))
    for line, height in heights.items():
        place, room = cut_top(room, height * squeeze - _GAP, _GAP)
        canvas.text(line.words, place, line.style, line.colour, level=TOP)
        if line is task and counted:
            place, room = cut_top(room, _HOOP)
            _draw_hoops(canvas, place, hoops, counted)


def _draw_hoops(canvas: Canvas, rect: FRect, made: int, wanted: int) -> None:
    for index in range(wanted):
        spot = rect.x + 13 + index * min(_HOOP, rect.w / wanted), rect.y + 11
        canvas.disc(spot, 13, GREEN if index < made else SAND)
        canvas.icon("hoop", spot, 16, CREAM if index < made else mix(SAND, INK, 0.5))
