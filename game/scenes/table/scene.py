"""The table as a scene: it runs the match by ticks, and draws it."""

import gc
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from pygame import FRect

from game.i18n import _
from game.match.director import Director
from game.rules.protocol import Drew, Event, Seat
from game.scenes.app import App, Screen
from game.scenes.table import hand_panels, panels
from game.scenes.table.clips import common_clip
from game.scenes.table.edition import Edition
from game.scenes.table.handling import Handling
from game.scenes.table.holders import Holders
from game.scenes.table.log import draw_log
from game.scenes.table.modes import Mode, Offer
from game.scenes.table.prompts import GO_ON, mode_for
from game.scenes.table.reader import draw_reader
from game.scenes.table.table import Table
from game.scenes.table.timeline import Clip
from game.ui.actions import Action, Verb
from game.ui.boxes import columns
from game.ui.canvas import CENTRE, Canvas
from game.ui.clock import TICKS_A_SECOND
from game.ui.glyphs import draw_hints
from game.ui.widgets import Button, Widget, draw_panel

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.8, "instant": float("inf")}
_HURRY = 5


class TableScene(Screen):
    def __init__(self, app: App, edition: Edition[Any], director: Director, holders: Holders) -> None:
        super().__init__(app)
        self.table: Table[Any] = Table(app, edition, director, holders)
        self.table.pause = self.pause
        self.painter, self.controls, self._animate_own = edition.parts(self.table)
        self.handling = Handling(self.table, self.focus, self.painter)
        self._focused_for: Mode | None = None
        self._preparing = self._preparations()
        app.current_record = lambda: self.table.match.record

    def tools(self) -> Sequence[Offer]:
        """The buttons of the toolbar."""
        return ()

    def pause(self) -> None:
        self.stage.pop()

    def rested(self) -> None:
        """The screen has caught up with the rules."""

    def progress(self) -> Hashable:
        """Whatever else the mode depends on."""
        return None

    def reader_room(self) -> FRect:
        return self.table.layout.reader

    def choose_mode(self, curtain: Seat | None) -> Mode:
        return mode_for(self.table, self.controls, curtain)

    def jump_to(self, director: Director) -> None:
        self.table.follow(director)
        self.table.timeline.skip()
        self.settle()

    def refresh(self) -> None:
        table = self.table
        table.layout = table.edition.lay_out(self.stage.rect, len(table.names))
        self._hold_hand()
        super().refresh()
        if self._focused_for is not table.mode:
            before, self._focused_for = self._focused_for, table.mode
            if before is None or before.wants_an_answer or table.mode.wants_an_answer:
                self.handling.focus_first()

    def resume(self) -> None:
        self.app.current_record = lambda: self.table.match.record
        self.table.reconsider()
        self.settle()

    def build(self) -> Sequence[Widget]:
        layout, mode, tools = self.table.layout, self.table.mode, self.tools()
        offers = [
            Button(offer.key, place, offer.label, offer.act, offer.icon, offer.primary, focusable=mode.aim is None)
            for offer, place in zip(mode.offers, columns(layout.offers, len(mode.offers)), strict=True)
        ]
        toolbar = [
            Button(tool.key, place, "" if tool.icon else tool.label, tool.act, tool.icon, focusable=False)
            for tool, place in zip(tools, columns(layout.toolbar, len(tools), 8), strict=True)
        ]
        return [*self.handling.spots(), *offers, *toolbar]

    def handle(self, action: Action) -> None:
        if action.verb is Verb.PAUSE or not self.handling.handle(action):
            self.pause()
        self.settle()

    def question(self) -> Hashable:
        # A replay's buttons and the toolbar, with its undo, are there to be clicked in a row.
        in_a_row = not self.table.director.people or any(tool.key == self.focus.hovered for tool in self.tools())
        return None if in_a_row else self.table.situation

    def tick(self) -> None:
        table = self.table
        hurry = _HURRY if self._hurrying() else 1
        table.timeline.tick(SPEEDS[self.app.settings.speed] * hurry, self._animate)
        self._hold_hand()
        table.director.think_ahead()
        if table.at_rest:
            self._direct(1 if table.director.secret else hurry)
        if table.remark and table.clock.ticks > table.remark_until:
            table.remark = ""
            table.clock.wake()
        self.handling.reading.tick()
        self.painter.tick()
        self.settle()

    def prepare(self) -> bool:
        return next(self._preparing, True)

    def _preparations(self) -> Iterator[bool]:
        gc.collect()  # The last table's parts refer to each other, and would keep its pictures for long.
        yield False
        while not (self.painter.prepare() and self.table.hand.prepare(self.stage.scale)):
            yield False

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        self.painter.draw(canvas)
        draw_panel(canvas, table.layout.desk, 16)
        for seat in range(len(table.names)):
            panels.draw_seat(canvas, table, self.painter, seat)
        self.draw_side(canvas)
        panels.draw_prompt(canvas, table)
        draw_hints(canvas, self.stage.input, self.hints(), table.layout.hints, CENTRE)
        self.painter.draw_over(canvas)
        panels.draw_suggestion(canvas, table)
        super().draw(canvas)
        self._draw_hand(canvas)
        table.timeline.draw(canvas)
        table.particles.draw(canvas)
        table.callouts.draw(canvas)
        if card := self.handling.reading.card(self.handling.focused_slot):
            draw_reader(canvas, table.deck, card, self.reader_room())
        for tool in self.tools():
            if tool.icon and tool.key == self.focus.hovered and self.stage.top is self:
                panels.draw_tooltip(canvas, tool.label, table.layout.toolbar)

    def draw_side(self, canvas: Canvas) -> None:
        draw_log(canvas, self.table)

    def hints(self) -> list[tuple[Verb, str]]:
        mode = self.table.mode
        if mode.aim:
            return [(Verb.CONFIRM, _("Confirm")), *([(Verb.BACK, _("Back"))] if mode.back else []), *self._always()]
        return [(Verb.CONFIRM, _("Choose")), (Verb.READ, _("Read")), *self._always()]

    def _always(self) -> list[tuple[Verb, str]]:
        return [(Verb.PAUSE, _("Pause")), (Verb.FAST, _("Hurry")), (Verb.HINT, _("Hint")), (Verb.RULES, _("Rules"))]

    def _draw_hand(self, canvas: Canvas) -> None:
        table = self.table
        if not table.director.people:
            hand_panels.draw_all_hands(canvas, table)
        elif table.looks.viewer is None:
            hand_panels.draw_curtain(canvas, table)
        else:
            table.hand.draw(canvas, table.mode, self.handling.focused_slot)
            hand_panels.draw_queue(canvas, table)
            if not table.hand.slots and table.shown.turn is not None:
                hand_panels.draw_empty_hand(canvas, table)

    def _hurrying(self) -> bool:
        controls = self.stage.input
        pressing = controls.holds(Verb.CONFIRM) or (controls.pressed and self.focus.hovered == GO_ON)
        return controls.holds(Verb.FAST) or (pressing and self.focus.key == GO_ON and self.handling.pressed_go_on)

    def _animate(self, event: Event) -> Clip | None:
        table = self.table
        if isinstance(event, Drew):
            table.looks.owe(event.seat)
        seen = event.seen_by(table.viewer)
        return self._animate_own(seen) or common_clip(table, seen)

    def _direct(self, ticks: int) -> None:
        table, director = self.table, self.table.director
        self.rested()
        if self.stage.top is not self:
            return
        table.looks.offer_owed_looks()
        if not table.looks.visits:
            director.tick(ticks)
        if table.at_rest:
            self.controls.tick()
        if table.at_rest and director.awaits_chance and not table.looks.visits:
            self.controls.chance()
        if director.beat and director.beat.timed and not table.looks.visits:
            table.clock.wake(1 / TICKS_A_SECOND)

    def settle(self) -> None:
        """Gives the table a new mode if the situation has changed."""
        table, director = self.table, self.table.director
        curtain = table.looks.settle(table.at_rest)
        moment = (
            len(table.match.events),
            table.match.state.window,
            director.decider,
            director.in_beat,
            director.halted,
        )
        looks = curtain, table.looks.viewer, table.looks.visitor
        situation = (looks, table.at_rest and moment, table.shown.turn, self.progress())
        if situation != table.situation:
            table.situation = situation
            table.enter(self.choose_mode(curtain))
            self.refresh()

    def _hold_hand(self) -> None:
        table, viewer = self.table, self.table.looks.viewer
        owner, cards = table.mode.spread or (viewer, () if viewer is None else table.shown.hands[viewer])
        if table.hand.hold(owner, cards, table.layout.hand):
            self.focus.replace(self.build())
