"""Who plays, with what, and where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.art.croquet.grounds import garden_for_record
from game.bots.registry import GAMES
from game.gardens.catalogue import Entry
from game.host.party import deal
from game.i18n import _
from game.match.match import Match
from game.scenes.app import App
from game.scenes.dialogs.gardens import GardenPicker
from game.scenes.dialogs.guests import vouch_for_visitors
from game.scenes.dialogs.sheet import Answer, Dialog, Sheet
from game.scenes.menus.chairs import Chairs
from game.scenes.menus.garden_choice import GardenChoice
from game.scenes.menus.lobby import Lobby
from game.scenes.menus.options import Options
from game.scenes.menus.series import SeriesRow
from game.scenes.play import seating
from game.scenes.play.playing import PlayScene
from game.scenes.table.edition import Edition
from game.scenes.table.holders import Holders
from game.scenes.workshop.entrance import MAKERS
from game.storage.party import Party
from game.ui.boxes import cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.canvas import Canvas
from game.ui.gestures import Device, Gesture, Verb
from game.ui.palette import MIST
from game.ui.text import BODY, HEADING
from game.ui.widgets import Button, Hotspot, Widget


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
        self._options = Options(edition, self.chairs, app.settings.by_lot.get(edition.game, False))
        self._garden = (
            GardenChoice(self.stage, seating.remembered_garden(table.garden)) if self.rules.has_garden else None
        )
        self._untouched = self._choices_made
        self.focus.key = "start"

    @property
    def is_complete(self) -> bool:
        return self._garden is None or self._garden.is_pictured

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
            *self._options.widgets(places.options),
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
        self._garden = GardenChoice(self.stage, entry)
        self.focus.key = "start"
        self.refresh()

    def work_ahead(self) -> bool:
        return self._garden is None or self._garden.work_ahead()

    def draw_body(self, canvas: Canvas) -> None:
        places = self._places
        canvas.text(self._help(self.focus.key or ""), places.help, BODY, MIST)
        self._options.draw(canvas, places.options)
        if self._garden:
            self._garden.draw(canvas, places.garden)
        else:
            canvas.picture(f"emblems/{self._edition.game}", places.garden)

    @property
    def _choices_made(self) -> object:
        chairs, garden = self.chairs, self._garden and self._garden.entry.path
        return chairs.table, dict(chairs.pads), self._series.series, self._options.by_lot, garden

    @property
    def _places(self) -> _Places:
        options, seats = cut_right(self.body, 420, 28)
        help_line, seats = cut_bottom(seats, 54, 6)
        series, seats = cut_bottom(seats, 54, 18)
        start, options = cut_bottom(options, 62, 14)
        count = self._options.row_count
        garden, options = cut_top(options, options.h - 59 * count, 12)
        return _Places(seats, series, help_line, garden, rows(options, count, 9), *cut_left(start, 190, 12))

    def _help(self, key: str) -> str:
        if key == "phones":
            return _("Friends scan a code, and each holds their cards on their own phone. There is nothing to install.")
        usual = _(
            "Friends with controllers: press the left face button to join. One controller can hold several seats."
        )
        return self._options.help(key) or self._series.help(key) or self.chairs.help(key) or usual

    def _pick_garden(self) -> None:
        assert self._garden is not None
        self.stage.push(GardenPicker(self.app, self._garden.entry.path, self.choose_garden, MAKERS))

    def _start(self) -> None:
        settings, game, chairs, garden = self.app.settings, self._edition.game, self.chairs, None
        if self._garden:
            entry = self._garden.read_anew()
            if entry.map is None:
                self._pick_garden()
                return
            chairs.change(garden=seating.garden_name(entry.path))
            garden = garden_for_record(entry.map)
        self._options.settle_who_begins()
        by_lot = settings.by_lot | {game: self._options.by_lot}
        self.app.change(tables=settings.tables | {game: chairs.table}, by_lot=by_lot)
        party, record = deal(self.party_chosen(), game, garden)
        self.venue.begin()
        people = [seat for seat, member in enumerate(party.members) if not member.bot]
        pads = {seat: chairs.pads[name] for seat in people if (name := party.members[seat].name) in chairs.pads}
        holders = Holders(people, pads) if pads else None
        self.stage.unwind(1, PlayScene(self.app, Match(record, lingers=True), holders, party=party))
