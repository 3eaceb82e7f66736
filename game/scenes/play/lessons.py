"""Lessons: records with prompts, in which the pupil makes their own moves and the others follow the script."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import msgspec
from pygame import FRect

from game.host.host import Host
from game.host.names import person_name
from game.host.pace import Pace
from game.host.script import Script, scripted
from game.i18n import _
from game.match.match import Match
from game.match.record import Record
from game.resources import ASSETS
from game.rules.protocol import TABLE, Seat
from game.scenes.app import App, Screen
from game.scenes.dialogs.sheet import Answer, Dialog, Offer
from game.scenes.registry import EDITIONS
from game.scenes.table.edition import Edition
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.prompts import GO_ON
from game.scenes.table.seated import SeatedScene
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, GREEN, INK, SUN
from game.ui.text import BODY, HEADING
from game.wire.messages import Hint, Notice, Refusal, RefusalReason

_TICKS_TO_TAKE_IT_IN = 50


class Lesson(Record, frozen=True, kw_only=True):
    name: str
    title: str
    prompts: dict[int, str]
    """By the number of the move that they lead up to, from 1."""
    closing: str
    watched: bool = False
    """Whether all seats follow the script, and the prompts are captions."""
    raced: bool = False
    """Whether it ends in a race for the beer, which is run in earnest."""


@cache
def lessons_of(game: str) -> list[Lesson]:
    return [
        msgspec.json.decode(path.read_bytes(), type=Lesson)
        for path in sorted((ASSETS / "lessons" / game).glob("*.json"), key=lambda path: int(path.name.split("-")[0]))
    ]


class LessonScene(SeatedScene):
    def __init__(self, app: App, lesson: Lesson, set_up: Callable[[App, Edition[Any]], Screen]) -> None:
        """`set_up` makes the screen on which a match is set up, for when the course is done."""
        players = lesson.players if lesson.watched else (person_name(()), *lesson.players[1:])
        match = Match(msgspec.structs.replace(lesson, players=players), lingers=True)
        self.lesson, self.script, self._set_up = lesson, Script(match, lesson.moves), set_up
        terms = scripted(self.script, len(players), pupil=None if lesson.watched else 0)
        if lesson.raced:
            del terms.drivers[TABLE]
            terms.pace = Pace.of(app.settings)
        self.host = Host(match, terms)
        self.caption = lesson.prompts[1]
        self._ticks_since_the_end = 0
        holders = Holders.of_one_device(self.host.director.people, app.stage.input.last)
        super().__init__(app, EDITIONS[lesson.game], app.wire(self.host.connect_window()), holders)
        if lesson.watched:
            self.script.limit = 0

    def menu_offers(self) -> Sequence[Offer]:
        return [Offer("again", _("Start again"), lambda: self._open(self.lesson), icon="again")]

    def parting(self) -> str:
        return _("You can take the lesson again from the title.")

    def choose_mode(self, curtain: Seat | None) -> Mode:
        mode = super().choose_mode(curtain)
        if self.lesson.watched and self.display.at_rest and self.script.halted:
            go_on = Offer(GO_ON, _("Go on"), self._watch_on, primary=True)
            return replace(mode, prompt=_("Read the caption, and go on when you are ready."), offers=[go_on])
        expected = self.script.expected
        wanted = getattr(expected.move, "card", None) if expected else None
        return replace(mode, lit=[wanted]) if wanted and wanted in mode.lit else mode

    def close_up_room(self) -> FRect:
        """Beside the lesson's words, not on them."""
        return self.display.layout.close_up_aside

    def progress(self) -> bool:
        return self.script.halted

    def hear(self, notice: Notice) -> None:
        if isinstance(notice, Refusal) and notice.reason is RefusalReason.OFF_SCRIPT:
            self.hint()
            return
        super().hear(notice)
        if isinstance(notice, Hint):
            self.desk.say(_("For this lesson, try the move that is shown now."))

    def rested(self) -> None:
        super().rested()
        script, status = self.script, self.client.status
        waits = script.halted or status.deciders or status.beat
        if waits and (caption := self.lesson.prompts.get(script.position + 1, self.caption)) != self.caption:
            self.caption = caption
            self.display.clock.wake()
        self._ticks_since_the_end += status.ended
        if self._ticks_since_the_end > _TICKS_TO_TAKE_IT_IN:
            self._finish()

    def draw_side(self, canvas: Canvas) -> None:
        rect = self.display.layout.log
        canvas.box(rect.inflate(6, 6), SUN, 15)
        canvas.box(rect, CREAM, 12)
        heading, words = cut_top(rect.inflate(-24, -20), 58, 12)
        canvas.text(_(self.lesson.title), heading, HEADING, GREEN)
        canvas.text(_(self.caption), words, BODY._replace(size=19), INK, level=TOP)

    def _watch_on(self) -> None:
        later = [number - 1 for number in self.lesson.prompts if number - 1 > self.script.position]
        self.script.limit = min(later, default=len(self.script.moves))

    def _finish(self) -> None:
        lesson, course = self.lesson, lessons_of(self.lesson.game)
        self.app.change(lessons_done=tuple(dict.fromkeys((*self.app.settings.lessons_done, lesson.name))))
        following: Sequence[Lesson] = course[course.index(lesson) + 1 :]
        answers = [
            Answer("next", _("Next lesson"), lambda: self._open(following[0]))
            if following
            else Answer(
                "play", _("Play a match"), lambda: self.stage.unwind(1, self._set_up(self.app, self.display.edition))
            ),
            Answer("again", _("Start again"), lambda: self._open(lesson)),
            Answer("leave", _("To the title"), lambda: self.stage.unwind(1)),
        ]
        title = _("Lesson {number} of {count} is done!").format(number=course.index(lesson) + 1, count=len(course))
        self.stage.push(Dialog(self.app, title, _(lesson.closing), answers))

    def _open(self, lesson: Lesson) -> None:
        self.stage.unwind(1, LessonScene(self.app, lesson, self._set_up))
