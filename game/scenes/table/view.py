"""The parts of a table's scene, and how they are laid out and drawn."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from pygame import FRect

from game.art.portraits import prepare_portrait
from game.cast import Mood
from game.i18n import _
from game.rules.protocol import Card
from game.scenes.app import App, Screen
from game.scenes.dialogs.sheet import Offer
from game.scenes.table import hand_panels, panels
from game.scenes.table.close_up import draw_close_up
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Edition
from game.scenes.table.effects import Effects
from game.scenes.table.handling import Handling
from game.scenes.table.holders import Holders
from game.scenes.table.modes import Mode
from game.scenes.table.notes import Note, draw_tip
from game.ui.boxes import columns, cut_left
from game.ui.canvas import CENTRE, Canvas
from game.ui.chores import advance
from game.ui.gestures import Verb
from game.ui.glyphs import draw_hints
from game.ui.widgets import Button, Widget, draw_panel
from game.wire.client import Client
from game.wire.link import HostLink


class TableView(Screen):
    def __init__(
        self, app: App, edition: Edition[Any], link: HostLink, holders: Holders, garden: Mapping[str, Any] | None = None
    ) -> None:
        """`garden` is the record's own, where this window has it: a link does not tell where a map's art lies."""
        super().__init__(app)
        self.client = client = Client(link)
        self.display = display = Display(app.stage, edition, client.welcome, client.events)
        self.effects = Effects(app, holders)
        self.desk = Desk(client, display, self.effects, holders)
        self.painter, self.controls, self._animate_own = edition.parts(display, self.effects, self.desk, garden)
        self.handling = Handling(app, display, self.effects, self.desk, self.focus, self.painter)
        self._preparing, self._working_ahead = self._preparations(), self._moods()

    def tools(self) -> Sequence[Offer]:
        """The buttons of the toolbar."""
        return ()

    def card_to_enlarge(self) -> Card | None:
        return self.handling.reading.card(self.handling.focused_slot)

    def close_up_room(self) -> FRect:
        return self.display.layout.close_up

    def build(self) -> Sequence[Widget]:
        layout, mode, tools = self.display.layout, self.desk.mode, self.tools()
        places = [hand_panels.curtain_button(layout)] if mode.curtain else columns(layout.offers, len(mode.offers))
        offers = [
            Button(offer.key, place, offer.label, offer.act, offer.icon, offer.primary, focusable=mode.aim is None)
            for offer, place in zip(mode.offers, places, strict=True)
        ]
        toolbar = [
            Button(tool.key, place, "" if tool.icon else tool.label, tool.act, tool.icon, focusable=False)
            for tool, place in zip(tools, _tool_places(layout.toolbar, tools), strict=True)
        ]
        named = [Note(button.rect, tool.label) for tool, button in zip(tools, toolbar, strict=True) if tool.icon]
        self.display.notes.keep("tools", lambda: named)
        return [*self.handling.spots(), *offers, *toolbar]

    def prepare(self) -> bool:
        return advance(self._preparing)

    def work_ahead(self) -> bool:
        return advance(self._working_ahead)

    def draw(self, canvas: Canvas) -> None:
        display, desk = self.display, self.desk
        self._draw_table(canvas, desk.mode)
        panels.draw_prompt(canvas, display, desk)
        draw_hints(canvas, self.stage.input, self.hints(), display.layout.hints, CENTRE)
        self.painter.draw_over(canvas, desk.mode)
        panels.draw_suggestion(canvas, desk.mode)
        hand_panels.draw_hand(canvas, display, desk, self.handling.focused_slot)
        super().draw(canvas)
        display.timeline.draw(canvas)
        self.effects.particles.draw(canvas)
        self.effects.callouts.draw(canvas)
        if card := self.card_to_enlarge():
            draw_close_up(canvas, display.deck, card, self.close_up_room())
        if (note := self.handling.reading.note) and self.stage.top is self:
            draw_tip(canvas, note)

    def draw_covered(self, canvas: Canvas) -> None:
        """Everybody looks at a menu, so nothing of a secret hand stays beneath it: no card, aim or prompt."""
        if not self.display.looks.private:
            self.draw(canvas)
            return
        with self.display.looks.averted():
            self._draw_table(canvas, Mode(""))
            self.painter.draw_over(canvas, Mode(""))
            hand_panels.draw_hand(canvas, self.display, self.desk, None)

    def _draw_table(self, canvas: Canvas, mode: Mode) -> None:
        self.painter.draw(canvas, mode)
        draw_panel(canvas, self.display.layout.desk, 16)
        for seat in range(len(self.display.names)):
            panels.draw_seat(canvas, self.display, self.desk, self.painter, seat)
        self.draw_side(canvas)

    def draw_side(self, canvas: Canvas) -> None:
        self.handling.log.draw(canvas)

    def hints(self) -> list[tuple[Verb, str]]:
        mode, remote = self.desk.mode, self.display.seating.remote
        hurry = [] if mode.wants_an_answer or remote else [(Verb.FAST, _("Hurry"))]
        always = [
            (Verb.PAUSE, _("Menu") if remote else _("Pause")),
            *hurry,
            (Verb.HINT, _("Hint")),
            (Verb.RULES, _("Rules")),
        ]
        if not self.display.shows_a_hand:
            return [(Verb.PAUSE, _("Menu")), (Verb.RULES, _("Rules"))]
        if self.handling.reading.asked:
            return [(Verb.READ, _("Look around")), (Verb.BACK, _("Back")), *always]
        if mode.aim:
            return [(Verb.CONFIRM, _("Confirm")), *([(Verb.BACK, _("Back"))] if mode.back else []), *always]
        return [(Verb.CONFIRM, _("Choose")), (Verb.READ, _("Read")), *always]

    def _preparations(self) -> Iterator[None]:
        gc.collect()  # The last table's parts refer to each other, and would keep its pictures for long.
        yield
        while not (self.painter.prepare() and self.display.hand.prepare(self.stage.scale)):
            yield

    def _moods(self) -> Iterator[None]:
        """A face changes just as a card strikes, in a frame that has enough to paint."""
        for likeness, mood in product(self.display.portraits, Mood):
            prepare_portrait(likeness, mood)
            yield


def _tool_places(toolbar: FRect, tools: Sequence[Offer]) -> list[FRect]:
    """An icon leaves the room to the words that follow it."""
    if tools and tools[0].icon and not tools[-1].icon:
        first, rest = cut_left(toolbar, toolbar.h, 8)
        return [first, *_tool_places(rest, tools[1:])]
    return columns(toolbar, len(tools), 8)
