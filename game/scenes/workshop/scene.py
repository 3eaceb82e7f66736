"""The workshop's screen: the lawn, between the tools and what concerns the whole garden."""

from collections.abc import Sequence
from functools import partial

from game.art.croquet.drafts.view import DraftView
from game.i18n import _
from game.scenes.app import App, Screen
from game.scenes.dialogs.sheet import Offer, tell
from game.scenes.workshop import marks
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.controls import LawnControls, tray_verb
from game.scenes.workshop.filing import Filing
from game.scenes.workshop.flourishes import Flourishes
from game.scenes.workshop.handles import handles
from game.scenes.workshop.hints import hints
from game.scenes.workshop.inspection import Inspection
from game.scenes.workshop.layout import PADDING, Panes
from game.scenes.workshop.resizing import Resizing
from game.scenes.workshop.side import SidePanel
from game.scenes.workshop.testing import Testing
from game.scenes.workshop.tray import Tray
from game.scenes.workshop.trial import try_it
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import Glide
from game.ui.gestures import MOUSE, Gesture, Verb
from game.ui.glyphs import draw_legends
from game.ui.palette import NIGHT, PANEL, SHADE, SUN
from game.ui.sound import Cue, Music, Tune
from game.ui.widgets import Hotspot, Widget
from game.workshop.draft import Draft

_MOST_FAULTS_TOLD = 8


class Workshop(Screen):
    holds_work = True

    def __init__(self, app: App, draft: Draft, filing: Filing) -> None:
        super().__init__(app)
        self._flourishes = Flourishes(self.stage, lambda: self.view.viewport.at(self.bench.cursor))
        self.bench: Bench = Bench(draft, self._flourishes.play)
        self.view: DraftView = DraftView(self.stage.clock, draft, self.layout.lawn, self.stage.scale)
        self.filing = filing
        self.inspection, self.testing = Inspection(draft), Testing(app)
        self.controls = LawnControls(self.stage, self.bench, self.view.viewport)
        filing.on_leaving = self.testing.stop
        self.on_the_lawn = True
        """Whether keys and pads steer the cursor, and not the focus."""
        self._cursor = Glide(self.stage.clock, *self.bench.cursor)

    @property
    def layout(self) -> Panes:
        return Panes.of(self.stage.rect)

    def music(self) -> Music:
        return Music(Tune.GARDEN)

    def build(self) -> Sequence[Widget]:
        bench, layout, viewport = self.bench, self.layout, self.view.viewport
        self._follow_the_draft()
        self._tray = Tray(bench.kit, self.view.samples, layout.tray)
        self._side = SidePanel(self.app, bench, viewport, layout.side)
        trial = Offer("try", _("Try it"), partial(try_it, self.app, bench.draft), icon="mallet")
        below = [[self.testing.offer(bench.draft)], [trial, self.filing.offer(bench)]]
        widgets = [
            *self._tray.widgets(),
            *self._side.widgets(self._leave, self._resize, below),
            *([Hotspot("faults", self._side.report, self._tell_the_faults)] if self.inspection.messages else []),
        ]
        for widget in widgets:
            widget.focusable = not self.on_the_lawn
            # Or the focus would leap away from Undo as the last step is undone.
            widget.enabled |= widget.focusable and widget.key == self.focus.key
        return [*widgets, *handles(bench, viewport, layout.lawn)] if self._by_mouse else widgets

    def handle(self, gesture: Gesture) -> None:
        if gesture.device == MOUSE:
            self._point(gesture)
        elif gesture.verb in (Verb.PAUSE, tray_verb(gesture.device)):
            self._switch_to("save" if gesture.verb is Verb.PAUSE else self._tray.key_in_hand)
        elif self.controls.anywhere(gesture) or (self.on_the_lawn and self.controls.steer(gesture)):
            pass
        elif gesture.verb is Verb.CONFIRM:
            self.on_the_lawn = self._tray.settles(self.focus.key)
            super().handle(gesture)
        else:
            super().handle(gesture)

    def back(self) -> None:
        if self.on_the_lawn:
            self._leave()
        self.on_the_lawn = True

    def tick(self) -> None:
        self._follow_the_draft()
        self.view.tick()
        self.filing.keep(self.bench.history.draft)
        if not self.inspection.is_done and not self.bench.stroke:
            self._inspect()
        if self.controls.tick() | self.testing.tick(self.bench.history.draft):
            self.refresh()

    def prepare(self) -> bool:
        return self.view.prepare()

    def work_ahead(self) -> bool:
        return self.view.work_ahead() and self._inspect()

    def draw(self, canvas: Canvas) -> None:
        self.draw_covered(canvas)
        with canvas.clipped(self.layout.lawn):
            self._flourishes.particles.draw(canvas)
            if self.on_the_lawn and self._shows_the_cursor:
                cursor = marks.draw_cursor(canvas, self.view.viewport, self.bench, self._cursor.values)
                if self.bench.kit.paints or not self.bench.piece:
                    self._tray.draw_in_hand(canvas, cursor)
        super().draw(canvas)
        draw_legends(canvas, hints(self.bench, self.stage.input, self.on_the_lawn), self.layout.hints, CENTRE)

    def draw_covered(self, canvas: Canvas) -> None:
        layout, viewport, verdict = self.layout, self.view.viewport, self.inspection.verdict
        canvas.fill(NIGHT)
        self.view.draw(canvas, layout.lawn, partial(self._draw_on_the_ground, canvas))
        with canvas.clipped(layout.lawn):
            marks.draw_signs(canvas, viewport, verdict.warnings, SUN)
            marks.draw_signs(canvas, viewport, verdict.faults)
        for panel in (layout.tray, layout.side):
            canvas.fill(SHADE, panel.inflate(2 * PADDING, 2 * PADDING))
        self._tray.draw(canvas, self.stage.plates)
        canvas.box(self._side.report, PANEL)
        draw_report = self.testing.draw_report if self.testing.begun and not verdict.faults else self.inspection.draw
        draw_report(canvas, self._side.report.inflate(-20, -16))
        if self.stage.top is not self:
            self.focus.draw(canvas)

    def _draw_on_the_ground(self, canvas: Canvas) -> None:
        viewport, verdict = self.view.viewport, self.inspection.verdict
        self.testing.draw_heat(canvas, viewport)
        marks.draw_faults(canvas, viewport, verdict.warnings, SUN)
        marks.draw_faults(canvas, viewport, verdict.faults)
        marks.draw_way(canvas, viewport, self.bench.draft, self.bench.piece)

    @property
    def _by_mouse(self) -> bool:
        return self.stage.input.last == MOUSE

    @property
    def _shows_the_cursor(self) -> bool:
        if not self._by_mouse or self.bench.stroke or self.bench.selected:
            return True
        return self.controls.is_on_a_field(self.stage.input.pointer)

    def _follow_the_draft(self) -> None:
        self.view.show(self.bench.draft)
        self.inspection.show(self.bench.draft)
        self._cursor.to(*self.bench.cursor, seconds=0 if self._by_mouse else 0.08)

    def _inspect(self) -> bool:
        before, was_done = self.inspection.verdict, self.inspection.work()
        if self.inspection.verdict != before:
            self.refresh()
        return was_done

    def _point(self, gesture: Gesture) -> None:
        self.on_the_lawn = True
        over_the_lawn = self.layout.lawn.collidepoint(gesture.at) and not self.focus.under(gesture.at)
        if over_the_lawn or self.controls.is_dragging:
            self.focus.hovered = None
            self.controls.point(gesture)
        elif gesture.verb is not Verb.BACK:
            self._put_down_for(gesture)
            super().handle(gesture)

    def _put_down_for(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.PRESS and not self.layout.lawn.collidepoint(gesture.at):
            self.bench.release()
            self.bench.selected = None

    def _switch_to(self, key: str) -> None:
        self.stage.speaker.play(Cue.MOVE)
        self.bench.release()
        self.on_the_lawn, self.focus.key = not self.on_the_lawn, key

    def _leave(self) -> None:
        self.filing.leave(self.bench.draft)

    def _resize(self) -> None:
        self.view.viewport.show_all()
        self.stage.push(Resizing(self.app, self.bench, self))

    def _tell_the_faults(self) -> None:
        verdict = self.inspection.verdict
        if fields := [field for fault in verdict.faults or verdict.warnings for field in fault.fields]:
            self.bench.go_to(fields[0])
            self.view.viewport.follow(self.bench.cursor)
        tell(self.app, self.inspection.heading, "\n".join(self.inspection.messages[:_MOST_FAULTS_TOLD]))
