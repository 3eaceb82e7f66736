"""Lessons: records with prompts, in which the pupil makes their own moves and the others follow the script."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import msgspec
from pygame import FRect

from game.i18n import _
from game.match.match import Match
from game.match.record import Record
from game.match.script import ScriptedDirector
from game.resources import ASSETS
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.menus.pause import Pause
from game.scenes.menus.setup import TableSetup
from game.scenes.menus.sheet import Answer, Dialog
from game.scenes.registry import EDITIONS
from game.scenes.seating import person_name
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode, Offer
from game.scenes.table.prompts import GO_ON
from game.scenes.table.seated import SeatedScene
from game.ui.actions import Action, Verb
from game.ui.boxes import cut_top
from game.ui.canvas import TOP, Canvas
from game.ui.palette import CREAM, GREEN, INK, SUN
from game.ui.sound import Cue
from game.ui.text import BODY, HEADING

_TICKS_TO_TAKE_IT_IN = 50


class Lesson(Record, frozen=True, kw_only=True):
    name: str
    title: str
    prompts: dict[int, str]
    """By the number of the move that they lead up to, from 1."""
    closing: str
    watched: bool = False
    """Whether all seats follow the script, and the prompts are captions."""


@cache
def lessons_of(game: str) -> list[Lesson]:
    return [
        msgspec.json.decode(path.read_bytes(), type=Lesson)
        for path in sorted((ASSETS / "lessons" / game).glob("*.json"))
    ]


class LessonScene(SeatedScene):
    def __init__(self, app: App, lesson: Lesson) -> None:
        pupil = None if lesson.watched else 0
        players = lesson.players if lesson.watched else (person_name(()), *lesson.players[1:])
        match = Match(msgspec.structs.replace(lesson, players=players), lingers=True)
        self.lesson, self.script = lesson, ScriptedDirector(match, lesson.moves, pupil)
        self.caption = lesson.prompts[1]
        self._nudged = self._ticks_since_the_end = 0
        holders = Holders.of_one_device(self.script.people, app.stage.input.last)
        super().__init__(app, EDITIONS[lesson.game], self.script, holders)
        if lesson.watched:
            self.script.limit = 0

    def menu(self) -> Pause:
        again = Offer("again", _("Start again"), lambda: self._open(self.lesson), icon="undo")
        return Pause(self.app, self.table.edition, [again], _("You can take the lesson again from the title."))

    def choose_mode(self, curtain: Seat | None) -> Mode:
        mode = super().choose_mode(curtain)
        if self.lesson.watched and self.table.at_rest and self.script.halted:
            go_on = Offer(GO_ON, _("Go on"), self._watch_on, primary=True)
            return replace(mode, prompt=_("Read the caption, and go on when you are ready."), offers=[go_on])
        expected = self.script.expected
        wanted = getattr(expected.move, "card", None) if expected else None
        return replace(mode, lit=[wanted]) if wanted and wanted in mode.lit else mode

    def reader_room(self) -> FRect:
        """Beside the lesson's words, not on them."""
        room = self.table.layout.reader
        return room.move(room.w + 14, 0)

    def handle(self, action: Action) -> None:
        super().handle(action)
        expected = self.script.expected
        wrong = self.script.mistakes > self._nudged
        if (
            expected
            and expected.seat in self.script.people
            and self.table.awaits(expected.seat)
            and (wrong or action.verb is Verb.HINT)
        ):
            self._nudged = self.script.mistakes
            self.point_out(expected.seat, [expected.move])
            self.table.play(Cue.NOTICE)
            self.table.say(_("For this lesson, try the move that is shown now."))

    def rested(self) -> None:
        script = self.script
        waits = script.halted or script.decider is not None or script.in_beat
        if waits and (caption := self.lesson.prompts.get(script.position + 1, self.caption)) != self.caption:
            self.caption = caption
            self.table.clock.wake()
        self._ticks_since_the_end += script.ended
        if self._ticks_since_the_end > _TICKS_TO_TAKE_IT_IN:
            self._finish()

    def draw_side(self, canvas: Canvas) -> None:
        rect = self.table.layout.log
        canvas.box(rect.inflate(6, 6), SUN, 15)
        canvas.box(rect, CREAM, 12)
        heading, words = cut_top(rect.inflate(-24, -20), 58, 4)
        canvas.text(_(self.lesson.title), heading, HEADING, GREEN)
        canvas.text(_(self.caption), words, BODY._replace(size=19), INK, level=TOP)

    def _watch_on(self) -> None:
        later = [number - 1 for number in self.lesson.prompts if number - 1 > self.script.position]
        self.script.limit = min(later, default=len(self.script.script))

    def _finish(self) -> None:
        lesson, course = self.lesson, lessons_of(self.lesson.game)
        self.app.change(lessons_done=tuple(dict.fromkeys((*self.app.settings.lessons_done, lesson.name))))
        following: Sequence[Lesson] = course[course.index(lesson) + 1 :]
        answers = [
            Answer("next", _("Next lesson"), lambda: self._open(following[0]))
            if following
            else Answer("play", _("Play a match"), self._set_up),
            Answer("again", _("Start again"), lambda: self._open(lesson)),
            Answer("leave", _("To the title"), lambda: self.stage.unwind(1)),
        ]
        title = _("Lesson {number} of {count} is done!").format(number=course.index(lesson) + 1, count=len(course))
        self.stage.push(Dialog(self.app, title, _(lesson.closing), answers))

    def _set_up(self) -> None:
        self.stage.unwind(1, TableSetup(self.app, self.table.edition))

    def _open(self, lesson: Lesson) -> None:
        self.stage.unwind(1, LessonScene(self.app, lesson))
