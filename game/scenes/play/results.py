"""Who won, and what now."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.art.croquet.grounds import garden_for_record
from game.bots.registry import GAMES
from game.cast import Mood
from game.gardens.catalogue import Entry
from game.host.party import champion, game_after, other_game
from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.app import Screen
from game.scenes.dialogs.gardens import GardenPicker, makers_of
from game.scenes.dialogs.herald import Herald
from game.scenes.dialogs.sheet import Offer, button_row
from game.scenes.play import seating
from game.scenes.play.finale import Finale
from game.scenes.play.standings import draw_standings
from game.scenes.registry import EDITIONS
from game.scenes.table.scene import TableScene
from game.scenes.table.weather import CONFETTI, beats_this_screen, plays_here
from game.storage.party import Party
from game.ui.boxes import cut_bottom, cut_left, cut_right, rows
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.gestures import Verb
from game.ui.palette import CREAM, INK, MIST, PANEL, SUN
from game.ui.text import HEADING, SMALL
from game.ui.widgets import Button, Widget
from game.words.party import next_game_label, other_game_label


class Outcome(NamedTuple):
    places: dict[Seat, int]
    party: Party
    """With this win in its tally."""
    garden: dict[str, Any] | None


class _LastLook(Screen):
    """The table as the game left it."""

    def build(self) -> Sequence[Widget]:
        offers = self._table_scene.display.layout.offers
        return [Button("results", offers, _("To the results"), self.back, primary=True)]

    def draw(self, canvas: Canvas) -> None:
        self._table_scene.draw(canvas)
        super().draw(canvas)

    @property
    def _table_scene(self) -> TableScene:
        return next(scene for scene in reversed(self.stage.scenes) if isinstance(scene, TableScene))


class Results(Finale):
    def __init__(
        self,
        scene: TableScene,
        outcome: Outcome,
        play: Callable[[str, dict[str, Any] | None], None],
        leave: Callable[[], None],
        extras: Sequence[Offer] = (),
    ) -> None:
        super().__init__(scene.app)
        self._display, self._client = scene.display, scene.client
        self.outcome, self._play, self._leave = outcome, play, leave
        self._extras = extras
        self._winner = next(iter(outcome.places))
        self.size = (1120, 284 + 66 * max(5, len(outcome.places)))
        self.herald = Herald(self.app)
        self.is_lost = beats_this_screen(self._winner, self._display)
        if plays_here(self._winner, self._display):
            self.confetti.burst((self.panel.right - 230, self.panel.y + 130), CONFETTI)

    def title(self) -> str:
        words = _("{name} wins this time") if self.is_lost else _("{name} wins!")
        if champion(self.outcome.party):
            words = _("{name} wins the series!")
        return words.format(name=self._display.names[self._winner])

    def tick(self) -> None:
        self.herald.tick()

    def hints(self) -> list[tuple[Verb, str]]:
        return [(Verb.CONFIRM, _("Choose"))]

    def back(self) -> None:
        self._leave()

    def widgets(self) -> Sequence[Widget]:
        aside = [
            Offer("look", _("See the table"), self._look, icon="eye"),
            *self._extras,
            Offer("title", _("To the title"), self._leave, icon="close"),
        ]
        if not (self._client.status.situation.over or self._client.status.final):
            aside.insert(0, Offer("play-on", _("Play on for places"), self._play_on, icon="flag"))
        upper, lower = rows(cut_bottom(self.body, 118)[0], 2, 10)
        return [*button_row(self._ways_on(), upper), *button_row(aside, lower)]

    def draw_body(self, canvas: Canvas) -> None:
        tally, board = cut_right(cut_bottom(self.body, 118, 20)[1], 400, 20)
        places = self.outcome.places
        for seat, row in zip(places, rows(board, len(places), 8, 110), strict=True):
            self._draw_row(canvas, seat, row)
        draw_standings(canvas, self.outcome.party, tally, "cast/cloud" if self.is_lost else "cast/trophy")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.herald.draw(canvas, self.panel)

    def _ways_on(self) -> list[Offer]:
        party, game = self.outcome.party, self._display.edition.game
        following = game_after(party, game)
        other = other_game(following)
        label = next_game_label(party, following, champion(party))
        switch = other_game_label(party, other, champion(party))
        offers = [
            Offer("rematch", label, partial(self.go_on, following), True, "play"),
            Offer("other-game", switch, partial(self.go_on, other), icon="cards"),
        ]
        if with_garden := next((each for each in (following, game) if GAMES[each].rules.has_garden), None):
            offers.insert(1, Offer("garden", _("Another garden"), partial(self._pick_garden, with_garden), icon="hoop"))
        return offers

    def go_on(self, game: str) -> None:
        if not GAMES[game].rules.has_garden:
            self._play(game, None)
        elif self.outcome.garden or game == self._display.edition.game:
            self._play(game, self.outcome.garden)
        elif (entry := self._last_garden(game)).map:
            self._play_in(game, entry)
        else:
            self._pick_garden(game)

    def _last_garden(self, game: str) -> Entry:
        return seating.remembered_garden(seating.remembered(EDITIONS[game], self.app.settings.tables.get(game)).garden)

    def _pick_garden(self, game: str) -> None:
        """No workshop at an open table: any guest may begin the next game, and sweep the work away."""
        makers = None if self.app.reception.gathering else makers_of(self.app)
        self.stage.push(GardenPicker(self.app, self._last_garden(game).path, partial(self._play_in, game), makers))

    def _play_in(self, game: str, entry: Entry) -> None:
        assert entry.map is not None, "a garden with a fault cannot be chosen"
        tables = self.app.settings.tables
        table = replace(seating.remembered(EDITIONS[game], tables.get(game)), garden=seating.garden_name(entry.path))
        self.app.change(tables=tables | {game: table})
        self._play(game, garden_for_record(entry.map))

    def _play_on(self) -> None:
        if self._client.status.final:
            self.stage.toasts.show(_("A guest has left with the result, so it stands."))
            return
        self._client.play_on()
        self.stage.pop()

    def _look(self) -> None:
        self.stage.push(_LastLook(self.app))

    def _draw_row(self, canvas: Canvas, seat: Seat, row: FRect) -> None:
        display, won = self._display, seat == self._winner
        ink, faint = (INK, INK) if won else (CREAM, MIST)
        canvas.box(row, (MIST if self.is_lost else SUN) if won else PANEL, 14)
        place, rest = cut_left(row.inflate(-20, 0), 34)
        token, rest = cut_left(rest, 52, 4)
        name, summary = cut_left(rest, rest.w * 0.46, 8)
        canvas.text(str(self.outcome.places[seat]), place, HEADING, ink, CENTRE)
        display.draw_token(canvas, seat, token.center, 48, Mood.GLOATING if won else Mood.SULKING)
        canvas.text(display.names[seat], name, HEADING, ink)
        words = display.edition.words.sum_up(self._client.events, display.shown, seat)
        canvas.text(words, summary, SMALL, faint, RIGHT)
