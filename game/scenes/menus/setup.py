"""Who plays, with what, and where."""

import secrets
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.art.croquet.grounds import garden_for_record
from game.art.croquet.previews import draw_preview, is_painted, painting, title_of
from game.bots.registry import GAMES
from game.gardens.catalogue import Entry
from game.host.party import deal
from game.i18n import _
from game.match.match import Match
from game.scenes.app import App
from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.dialogs.guests import vouch_for_visitors
from game.scenes.dialogs.settings import OFF_OR_ON
from game.scenes.dialogs.sheet import Answer, Dialog, Sheet
from game.scenes.menus.chairs import Chairs
from game.scenes.menus.lobby import Lobby
from game.scenes.menus.series import SeriesRow
from game.scenes.play import seating
from game.scenes.play.playing import PlayScene
from game.scenes.table.edition import Edition
from game.scenes.table.holders import Holders
from game.scenes.workshop.entrance import MAKERS
from game.storage.party import Party
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.canvas import BOTTOM, Canvas
from game.ui.gestures import Device, Gesture, Verb
from game.ui.palette import MIST, MOSS, NIGHT, SUN
from game.ui.text import BODY, HEADING, SMALL
from game.ui.widgets import Button, Hotspot, Selector, Widget, draw_key

_BY_LOT = -1


class _Places(NamedTuple):
    seats: FRect
    series: FRect
    help: FRect
    garden: FRect
    options: list[FRect]
    phones: FRect
    start: FRect


class TableSetup(Sheet):
    venue: Lobby

    def __init__(self, app: App, edition: Edition[Any]) -> None:
        super().__init__(app)
        self.rules, self._edition = GAMES[edition.game].rules, edition
        party = app.settings.party
        table = seating.table_of(edition, party, app.settings.tables.get(edition.game))
        self._series = SeriesRow(party)
        self.chairs = Chairs(app, edition, table, self._series.wins_of)
        self.venue = Lobby(app, edition.game, self.chairs, self.party_chosen)
        self._garden = seating.remembered_garden(table.garden) if self.rules.has_garden else None
        self._by_lot = app.settings.by_lot.get(edition.game, False)
        self._painting: Iterator[None] | None = None
        self.is_complete = self._garden is None
        """Whether the last frame showed the garden's picture."""
        self._untouched = self._choices_made
        self.focus.key = "start"

    def title(self) -> str:
        return _(self._edition.words.title)

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.SHOUT, _("Join")), *super().hints()]

    def widgets(self) -> Sequence[Widget]:
        places = self._places
        return [
            *self.chairs.widgets(places.seats),
            *self._series.widgets(places.series),
            *([Hotspot("garden", places.garden, self._pick_garden)] if self._garden else []),
            *self._choices(places.options),
            Button("phones", places.phones, _("Phones"), self.venue.invite, "phone", style=HEADING),
            Button("start", places.start, _("Start"), self._start, primary=True, style=HEADING),
        ]

    def handle(self, gesture: Gesture) -> None:
        if gesture.verb is Verb.SHOUT and gesture.device.is_pad:
            self.chairs.join(gesture.device)
        elif gesture.verb is Verb.PAUSE and gesture.device.is_pad:
            self._start()
        else:
            super().handle(gesture)

    def back(self) -> None:
        if self._choices_made == self._untouched:
            super().back()
            return
        answers = [Answer("yes", _("Leave"), self.stage.pop), Answer("no", _("Cancel"))]
        question = Dialog(self.app, _("Leave the set-up?"), _("What you have changed here will be lost."), answers)
        question.focus.key = "no"
        self.stage.push(question)

    def pad_lost(self, pad: Device) -> None:
        self.chairs.unplug(pad)

    def guests_changed(self) -> None:
        vouch_for_visitors(self.app)

    def party_chosen(self) -> Party:
        tables = self.app.settings.tables | {self._edition.game: self.chairs.table}
        variants = {game: table.variants for game, table in tables.items()}
        return self._series.party(self.chairs.table, self.chairs.first, variants)

    def choose_garden(self, entry: Entry) -> None:
        self._garden = entry
        self.focus.key = "start"
        self.refresh()

    def work_ahead(self) -> bool:
        if self._painting and next(self._painting, self) is self:
            self._painting = None
            self.stage.clock.wake()
        return self._painting is None

    def draw_body(self, canvas: Canvas) -> None:
        places = self._places
        canvas.text(self._help(), places.help, BODY, MIST)
        canvas.text(_(self._edition.words.who_begins), places.options[-2].inflate(-8, 0), BODY, MIST, level=BOTTOM)
        if self._garden is None:
            canvas.picture(f"emblems/{self._edition.game}", places.garden)
            return
        draw_key(canvas, places.garden, MOSS)
        picture, beside = cut_left(places.garden.inflate(-20, -23).move(0, -1), 147, 16)
        self.is_complete = is_painted(canvas.scale, self._garden)
        if self.is_complete:
            draw_preview(canvas, self._garden, picture)
        else:
            canvas.box(picture, NIGHT)
            self._painting = self._painting or painting(canvas.scale, self._garden)
        label, name, change = rows(beside.inflate(0, -20), 3, 0)
        canvas.text(_("Garden"), label, BODY)
        canvas.text(title_of(self._garden), name, HEADING)
        canvas.icon("play", (change.x + 8, change.centery), 14, SUN)
        canvas.text(_("Choose another"), cut_left(change, 24)[1], SMALL)

    @property
    def _choices_made(self) -> object:
        chairs = self.chairs
        return chairs.table, dict(chairs.pads), self._series.series, self._by_lot, self._garden and self._garden.path

    @property
    def _places(self) -> _Places:
        options, seats = cut_right(self.body, 420, 28)
        help_line, seats = cut_bottom(seats, 54, 6)
        series, seats = cut_bottom(seats, 54, 18)
        start, options = cut_bottom(options, 62, 14)
        count = 3 + len(self.rules.variants)
        garden, options = cut_top(options, options.h - 59 * count, 12)
        return _Places(seats, series, help_line, garden, rows(options, count, 9), *cut_left(start, 190, 12))

    def _help(self) -> str:
        if variant := self._edition.words.variants.get(self.focus.key or ""):
            return _(variant.help)
        if self.focus.key in ("series", "games"):
            return _("A series goes on until somebody has that many wins. Who begins moves round.")
        if (self.focus.key or "").startswith("time-"):
            return _("More time to call “Wait!”, for a child or a beginner.")
        if words := self.chairs.help(self.focus.key or ""):
            return words
        if self.focus.key == "phones":
            return _("Friends scan a code, and each holds their cards on their own phone. There is nothing to install.")
        if self.focus.key == "hands":
            return _("With several people, a curtain keeps each hand secret. Open hands need none, and play faster.")
        return _("Friends with controllers: press the left face button to join. One controller can hold several seats.")

    def _choices(self, places: list[FRect]) -> list[Widget]:
        table, chairs = self.chairs.table, self.chairs
        hands = [(False, _("Secret")), (True, _("Open"))]
        begins = [*enumerate(chair.name for chair in table.chairs), (_BY_LOT, _("Draw lots"))]
        first = _BY_LOT if self._by_lot else chairs.first
        return [
            *map(self._variant_switch, self._edition.words.variants, places),
            Selector("hands", places[-3], _("Hands"), hands, table.open_hands, lambda on: chairs.change(open_hands=on)),
            Selector("begins", places[-1], _("Begins"), begins, first, self._set_first),
        ]

    def _variant_switch(self, variant: str, place: FRect) -> Widget:
        table, label = self.chairs.table, _(self._edition.words.variants[variant].label)
        switch = [(value, _(words)) for value, words in OFF_OR_ON]
        optional = len(table.chairs) in self.rules.seat_counts(set(table.variants) - {variant})
        choose = partial(self._set_variant, variant)
        return Selector(variant, place, label, switch, variant in table.variants, choose, enabled=optional)

    def _set_variant(self, variant: str, on: bool) -> None:
        variants = self.chairs.table.variants
        self.chairs.change(
            variants=tuple(each for each in self.rules.variants if (on if each == variant else each in variants))
        )

    def _set_first(self, index: int) -> None:
        self._by_lot = index == _BY_LOT
        if not self._by_lot:
            self.chairs.let_begin(index)

    def _pick_garden(self) -> None:
        assert self._garden is not None
        self.stage.push(GardenPicker(self.app, self._garden.path, self.choose_garden, MAKERS))

    def _start(self) -> None:
        edition, chairs = self._edition, self.chairs
        if self._garden:
            self._garden = Entry.read(self._garden.path) if self._garden.stale() else self._garden
            if self._garden.map is None:
                self._pick_garden()
                return
            chairs.change(garden=seating.garden_name(self._garden.path))
        if self._by_lot:
            chairs.let_begin(secrets.randbelow(len(chairs.table.chairs)))
        settings, game = self.app.settings, edition.game
        self.app.change(tables=settings.tables | {game: chairs.table}, by_lot=settings.by_lot | {game: self._by_lot})
        garden = garden_for_record(self._garden.map) if self._garden and self._garden.map else None
        party, record = deal(self.party_chosen(), game, garden)
        self.venue.begin()
        people = [seat for seat, member in enumerate(party.members) if not member.bot]
        pads = {seat: chairs.pads[name] for seat in people if (name := party.members[seat].name) in chairs.pads}
        holders = Holders(people, pads) if pads else None
        self.stage.unwind(1, PlayScene(self.app, Match(record, lingers=True), holders, party=party))
