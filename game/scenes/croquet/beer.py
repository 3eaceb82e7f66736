"""Who fetches the beer? A real race, where the people have a button each."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules.chance import dice, one_of
from game.rules.croquet.moves import Slowest
from game.rules.protocol import Seat
from game.scenes.croquet.card_words import title_of
from game.scenes.croquet.shown import CroquetShown
from game.scenes.menus.sheet import Sheet
from game.scenes.table.panels import shout_legend
from game.scenes.table.table import Table
from game.ui.actions import Action, Verb
from game.ui.boxes import box_at, columns, cut_bottom, cut_left
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import TICKS_A_SECOND
from game.ui.glyphs import cap_width, draw_cap, legend
from game.ui.palette import CORAL, CREAM, INK, PANEL, SUN
from game.ui.sound import Cue
from game.ui.text import HERO, LABEL, LEAD, TAG
from game.ui.widgets import Spot, Widget

_DELAY = (2.6, 4.6)
_PATIENCE = 3 * TICKS_A_SECOND
_GRACE = TICKS_A_SECOND
"""A press that was meant for the table is no false start."""
_VERDICT = 80
_REACTIONS = {"hard": (0.26, 0.46), "normal": (0.36, 0.7)}
_SLOW_REACTION = (0.5, 1.1)


def run_for_beer(table: Table[CroquetShown]) -> None:
    runners = [seat for seat in range(len(table.names)) if seat not in table.match.state.finished]
    people = [seat for seat in runners if seat in table.director.people]
    settings = table.app.settings
    if people and settings.beer_race and settings.beat != "endless" and table.holders.each_has_a_button(people):
        table.app.stage.push(BeerRace(table, runners))
    else:
        table.match.let_pass()


class BeerRace(Sheet):
    size = (940, 520)

    def __init__(self, table: Table[CroquetShown], runners: Sequence[Seat]) -> None:
        super().__init__(table.app)
        self._table, self._runners = table, runners
        self._chance = dice(table.match.header.seed, "race", len(table.match.events))
        self.resume()

    def resume(self) -> None:
        """After a pause the race starts again, so that nobody can wait out the call."""
        self._ticks = 0
        self._call = self._after(_DELAY)
        levels = self._table.director.levels
        self._bots = {
            seat: self._call + self._after(_REACTIONS.get(level, _SLOW_REACTION))
            for seat in self._runners
            if (level := levels[seat])
        }
        self._safe: list[Seat] = []
        self._loser: Seat | None = None
        self._closes = 0

    @property
    def called(self) -> bool:
        return self._ticks >= self._call

    def title(self) -> str:
        return title_of("beer")

    def hints(self) -> list[tuple[Verb, str]]:
        return []

    def build(self) -> Sequence[Widget]:
        people = self._table.director.people
        return [
            Spot(f"runner-{seat}", place, partial(self._press, seat), ringed=False)
            for seat, place in self._places()
            if seat in people
        ]

    def handle(self, action: Action) -> None:
        table = self._table
        people = [seat for seat in self._runners if seat in table.director.people]
        if action.verb in (Verb.PAUSE, Verb.FOCUS_LOST, Verb.BACK):
            table.pause()
        elif action.verb is Verb.SHOUT and action.number is not None:
            self._press(action.number - 1)
        elif action.verb in (Verb.SHOUT, Verb.CONFIRM, Verb.PRESS):
            own = [seat for seat in table.holders.seats_of(action.device) if seat in people]
            if len(own) == 1 and not (action.verb is Verb.PRESS and self.focus.under(action.at)):
                self._press(own[0])
            elif action.verb is Verb.PRESS:
                self.focus.handle(action)

    def tick(self) -> None:
        self._ticks += 1
        self.stage.clock.wake()
        if self._loser is not None:
            if self._ticks >= self._closes:
                self._table.match.submit(Slowest(self._loser))
                self.stage.pop()
            return
        if self._ticks == self._call:
            self._table.play(Cue.CALL)
        for seat, ticks in self._bots.items():
            if ticks == self._ticks:
                self._say_not_me(seat)
        if self._ticks >= self._call + _PATIENCE:
            self._lose(one_of([seat for seat in self._runners if seat not in self._safe], self._chance))

    def draw_body(self, canvas: Canvas) -> None:
        art, words = cut_left(cut_bottom(self.body, 160, 16)[1], 300, 20)
        canvas.picture("cards/beer", art)
        if self._loser is not None:
            too_early = self._closes - _VERDICT < self._call
            sentence = _("{name} made a false start.") if too_early else _("{name} was the slowest.")
            verdict = sentence.format(name=self._table.names[self._loser])
            canvas.text(verdict, words, HERO._replace(size=40, least=24), CORAL, CENTRE)
        elif self.called:
            canvas.box(words, SUN, 20)
            canvas.text(_("NOW!"), words, HERO, INK, CENTRE)
        else:
            text = _("Wait for the call, then hit your button to say “Not me”. Too slow or too early costs a turn.")
            canvas.text(text, words, LEAD._replace(size=24), CREAM, CENTRE)
        for seat, place in self._places():
            self._draw_runner(canvas, seat, place)

    def _draw_runner(self, canvas: Canvas, seat: Seat, place: FRect) -> None:
        table = self._table
        fill, ink = (CORAL, INK) if seat == self._loser else (CREAM, INK) if seat in self._safe else (PANEL, CREAM)
        canvas.box(place, fill, 14)
        table.draw_token(canvas, seat, (place.centerx, place.y + 44), 56)
        canvas.text(table.names[seat], box_at((place.centerx, place.y + 94), place.w - 12, 28), LABEL, ink, CENTRE)
        if seat in self._safe:
            canvas.text(_("Not me!"), box_at((place.centerx, place.y + 130), place.w, 26), TAG, ink, CENTRE)
        elif seat in table.director.people:
            controls = self.stage.input
            alone = len(table.director.people) == 1
            label = (alone and legend(controls, controls.last, Verb.CONFIRM)) or shout_legend(table, seat)
            draw_cap(canvas, label, place.centerx - cap_width(canvas, label) / 2, place.y + 130)

    def _places(self) -> list[tuple[Seat, FRect]]:
        return list(zip(self._runners, columns(cut_bottom(self.body, 160)[0], len(self._runners)), strict=True))

    def _after(self, seconds: tuple[float, float]) -> int:
        return round((seconds[0] + (seconds[1] - seconds[0]) * self._chance.random()) * TICKS_A_SECOND)

    def _press(self, seat: Seat) -> None:
        if seat in self._runners and seat in self._table.director.people and self._ticks > _GRACE:
            if self.called:
                self._say_not_me(seat)
            else:
                self._lose(seat)

    def _say_not_me(self, seat: Seat) -> None:
        if self._loser is None and seat not in self._safe:
            self._safe.append(seat)
            self._table.play(Cue.CONFIRM)
            if len(slow := [runner for runner in self._runners if runner not in self._safe]) == 1:
                self._lose(slow[0])

    def _lose(self, seat: Seat) -> None:
        if self._loser is None:
            self._loser, self._closes = seat, self._ticks + _VERDICT
