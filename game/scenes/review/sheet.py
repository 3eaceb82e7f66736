"""The screen after a match. The worker charts the race, and then looks into one person's decisions."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.match.jobs import Errand
from game.match.match import Match
from game.match.record import Record, RecordError
from game.plain import brief
from game.review.race import RaceHistory, chart_the_race
from game.review.regrets import SHOWN, Findings, Regret, find_regrets
from game.review.retracing import SeatedPerson, second_try
from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.dialogs.sheet import Offer, Sheet, ask, tell
from game.scenes.registry import EDITIONS
from game.scenes.review.clover import CloverExhibit
from game.scenes.review.croquet import CroquetExhibit
from game.scenes.review.exhibit import Exhibit, LineUp
from game.scenes.review.race_chart import RaceChart
from game.scenes.review.regret_parts import Places, RegretRow, draw_regret
from game.ui.boxes import box_at, cut_bottom, cut_left, rows
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.gestures import Gesture
from game.ui.palette import MIST, SUN
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Selector, Widget, draw_progress
from game.words.registry import explain


class ReviewSheet(Sheet):
    def __init__(
        self, app: App, record: Record, play: Callable[[Match], None], mine: Sequence[Seat] = (), warning: str = ""
    ) -> None:
        """`play` opens a second try, after a `warning` of what that leaves behind. Seats that are `mine` come first."""
        super().__init__(app)
        self._record, self._play, self._mine, self._warning = record, play, mine, warning
        self._edition = EDITIONS[record.game]
        self._line_up = line_up = LineUp(record)
        self._exhibit: Exhibit = CroquetExhibit(line_up, record) if record.game == "croquet" else CloverExhibit(line_up)
        self._charting = app.thinker.start(partial(chart_the_race, record))
        self._looking: Errand[Findings] | None = None
        self._found: dict[SeatedPerson, Findings] = {}
        self._chart: RaceChart | None = None
        self._chosen = 0
        self.race: RaceHistory | None = None
        self.person: SeatedPerson | None = None

    @property
    def findings(self) -> Findings | None:
        return self._found.get(self.person) if self.person else None

    @property
    def regrets(self) -> Sequence[Regret]:
        return self.findings.regrets if self.findings else ()

    def title(self) -> str:
        return _("How the match went")

    def widgets(self) -> Sequence[Widget]:
        widgets: list[Widget] = [
            RegretRow(f"regret-{index}", row, partial(self._choose, index), index, regret, index == self._chosen)
            for index, (regret, row) in enumerate(zip(self.regrets, rows(self._areas[1], SHOWN, 8), strict=False))
        ]
        if self.regrets:
            widgets.append(Button("try", self._places.button, _("Try from here"), self._offer_a_try, "play", True))
        if self.race and self.person and len(self.race.people) > 1:
            place = FRect(self.body.right - 420, self.panel.y + 18, 360, 48)
            people = [(person, brief(person.name)) for person in self.race.people]
            widgets.append(Selector("person", place, _("Decisions of"), people, self.person, self._look_at))
        return widgets

    def handle(self, gesture: Gesture) -> None:
        """Keys and pads choose a row by moving to it. The mouse may pass over rows on its way to the button."""
        before = self.focus.key
        super().handle(gesture)
        if isinstance(row := self.focus.current, RegretRow) and self.focus.hovered is None and row.key != before:
            self._choose(row.index)

    def back(self) -> None:
        self._give_up()
        super().back()

    def tick(self) -> None:
        if self.race is None:
            self._await_the_race()
        elif self._looking and self.person:
            self.stage.clock.wake()
            if findings := self._looking.poll():
                self._found[self.person], self._looking = findings, None
                self.focus.key = self.focus.key if self.focus.key == "person" and len(self._found) > 1 else None
                self._show_the_news()

    def work_ahead(self) -> bool:
        in_turn = sorted(self.regrets, key=lambda regret: regret is not self.regrets[self._chosen])
        return all(self._exhibit.prepare(regret, self._places.picture, self.stage.scale) for regret in in_turn)

    def draw_body(self, canvas: Canvas) -> None:
        chart, _rows, detail = self._areas
        if self._chart is None:
            draw_progress(canvas, self.body, _("Going through the match…"), self._charting.progress)
            return
        paint = partial(self._chart.draw, canvas, chart, self.person and self.person.seat, self.regrets, self._chosen)
        self.stage.plates.draw(canvas, chart, (self._chart, self.person, len(self.regrets), self._chosen), paint)
        if self.person is None:
            return
        name, findings = brief(self.person.name), self.findings
        if self._looking:
            draw_progress(canvas, detail, _("Weighing {name}’s decisions…").format(name=name), self._looking.progress)
        elif self.regrets:
            draw_regret(canvas, self._exhibit, self._edition.deck, self.regrets[self._chosen], self._places)
        elif findings:
            _draw_praise(canvas, detail, name, findings)
        if findings and findings.decisions:
            words = _("Own turns only: {count} of {total} decisions weighed, by what could be seen.")
            place = FRect(self.body.x, self.panel.bottom - 38, 760, 28)
            canvas.text(words.format(count=findings.looked_at, total=findings.decisions), place, SMALL, MIST)

    @property
    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """For the chart, the list and the decision."""
        left, detail = cut_left(self.body, 470, 20)
        listed, chart = cut_bottom(left, 168, 14)
        if self.race and not self.race.people:
            return self.body, listed, detail
        return chart if self.regrets else left, listed, detail

    @property
    def _places(self) -> Places:
        return Places.within(self._areas[2])

    def _await_the_race(self) -> None:
        self.stage.clock.wake()
        try:
            self.race = race = self._charting.poll()
        except RecordError as error:  # A host elsewhere may have sent anything.
            self.stage.pop()
            tell(self.app, _("That match cannot be opened"), explain(error))
            return
        if race:
            self._chart = RaceChart(race, self._line_up, self._exhibit)
            if race.people:
                self._look_at(next((each for each in race.people if each.seat in self._mine), race.people[0]))
            self._show_the_news()

    def _show_the_news(self) -> None:
        self.refresh()
        self.stage.fade()  # Which also has the chart's letters and the cards painted over several frames.

    def _look_at(self, person: SeatedPerson) -> None:
        self._give_up()
        self.person, self._chosen = person, 0
        if person not in self._found:
            self._looking = self.app.thinker.start(partial(find_regrets, self._record, person))

    def _give_up(self) -> None:
        self._charting.cancel()
        if self._looking:
            self._looking.cancel()
        self._looking = None

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _offer_a_try(self) -> None:
        if self._warning:
            ask(self.app, _("Try from here"), self._warning, _("Try from here"), self._try)
        else:
            self._try()

    def _try(self) -> None:
        assert self.person is not None
        self._play(second_try(self._record, self.person, self.regrets[self._chosen].decision.moves_before))


def review_offer(act: Callable[[], object]) -> Offer:
    return Offer("review", _("How it went"), act, icon="race")


def _draw_praise(canvas: Canvas, rect: FRect, name: str, findings: Findings) -> None:
    x, y = rect.center
    heading, words = _("Nothing to regret"), _("No decision of {name}’s was clearly worse than another move.")
    if not findings.decisions:
        heading, words = _("Nothing to weigh"), _("{name} never had a choice of moves.")
    canvas.picture("cast/trophy" if findings.decisions else "cast/cloud", box_at((x, y - 80), 170))
    canvas.text(heading, box_at((x, y + 40), rect.w, 40), HEADING, SUN, CENTRE)
    canvas.text(words.format(name=name), box_at((x, y + 100), rect.w - 120, 64), BODY, MIST, CENTRE, TOP)
