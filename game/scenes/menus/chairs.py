"""The seats on the set-up screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.art.tokens import PAINTS
from game.bots.registry import GAMES
from game.cast import cast
from game.host.names import unlike
from game.i18n import _
from game.scenes.app import App
from game.scenes.dialogs.guests import ask_about, whereabouts
from game.scenes.dialogs.naming import Naming
from game.scenes.menus.casting import Casting, description, temperament_title
from game.scenes.menus.chair_parts import BallButton, PortraitButton, Vacancy
from game.scenes.play import known_pads, seating
from game.scenes.table.edition import Edition
from game.storage.settings import LastTable
from game.ui.boxes import cut_left, cut_right, rows
from game.ui.gestures import Device
from game.ui.sound import Cue
from game.ui.text import TAG
from game.ui.widgets import Button, Selector, Widget
from game.words.levels import LEVEL_NAMES

_LEVELS = (None, "easy", "normal", "hard", "expert")
_MOST_SEATS = 6


class Chairs:
    def __init__(self, app: App, edition: Edition[Any], table: LastTable, wins_of: Callable[[str], int]) -> None:
        self._app, self._edition, self.table = app, edition, table
        self._wins_of = wins_of
        people = [chair.name for chair in table.chairs if not chair.bot]
        self.pads = known_pads.recognise(app, people) if len(people) > 1 else {}
        """By the player's name, which no two share."""
        self.first = 0
        colours = [chair.colour for chair in table.chairs]
        self.let_begin(colours.index(seating.FIRST_COLOUR) if seating.FIRST_COLOUR in colours else 0)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def let_begin(self, index: int) -> None:
        self.first, self.table = index, seating.with_colour(self.table, index, seating.FIRST_COLOUR)

    def join(self, pad: Device) -> None:
        """A pad takes the first person who has none, else the first bot's seat, else a new one. Or it gets up again."""
        chairs = self.table.chairs
        if pad in self.pads.values():
            self.unplug(pad)
            return
        free = [i for i, chair in enumerate(chairs) if chair.name not in self.pads and not self._on_a_phone(chair.name)]
        index = min(free, key=lambda index: chairs[index].bot is not None, default=len(chairs))
        if index < _MOST_SEATS:
            self._make_room(index)
            self._hold(index, pad)
            self._app.stage.speaker.play(Cue.YOUR_TURN)

    @property
    def spare(self) -> int | None:
        """The first bot's chair, or else a new one."""
        chairs = self.table.chairs
        index = next((index for index, chair in enumerate(chairs) if chair.bot), len(chairs))
        return index if index < _MOST_SEATS else None

    def seat_guest(self, index: int, name: str, portrait: str) -> None:
        self._make_room(index)
        chair = self.table.chairs[index]
        is_free = portrait in cast().guests and all(other.portrait != portrait for other in self.table.chairs)
        chair = replace(chair, name=name, portrait=portrait if is_free else chair.portrait)
        self.table = seating.with_chair(self.table, index, chair)

    def hand_out(self, index: int) -> None:
        """To the next phone that joins."""
        self._hold(index, None)
        if gathering := self._app.reception.gathering:
            gathering.hand_out(self.table.chairs[index].name)

    def set_level(self, index: int, level: str | None) -> None:
        self._hold(index, None)
        self.table = seating.with_level(self.table, index, level)

    def unplug(self, pad: Device) -> None:
        self.pads = {name: holder for name, holder in self.pads.items() if holder != pad}

    def widgets(self, rect: FRect) -> list[Widget]:
        count, places = len(self.table.chairs), rows(rect, _MOST_SEATS, 10)
        widgets = [widget for index in range(count) for widget in self._row(index, places[index])]
        if count < _MOST_SEATS:
            widgets.append(Button("add", places[count], _("Add a player"), self._add, "cross"))
        return [*widgets, *(Vacancy(f"vacancy-{n}", places[n], enabled=False) for n in range(count + 1, _MOST_SEATS))]

    def help(self, key: str) -> str:
        """About the widget that has the focus, if it is one of a chair's."""
        kind, _dash, index = key.partition("-")
        chair = next((chair for number, chair in enumerate(self.table.chairs) if str(number) == index), None)
        if kind == "time":
            return _("More time to call “Wait!”, for a child or a beginner.")
        if chair and kind == "colour":
            return _("Change the ball’s colour. Whoever begins has blue.")
        if chair and kind == "phone" and self._app.reception.is_free(chair.name):
            return _("The next phone that joins takes this seat. If none does, it is played at this screen.")
        if chair and chair.bot:
            return description(chair.portrait)
        return _("Choose your portrait.") if kind == "portrait" else ""

    def _row(self, index: int, rect: FRect) -> list[Widget]:
        chair, edition = self.table.chairs[index], self._edition
        token, rest = cut_left(rect, 62, 8)
        colour, rest = cut_left(rest, 46, 8) if edition.coloured else (rest, rest)
        remove, rest = cut_right(rest, 44, 8)
        name, rest = cut_left(rest, 152, 8)
        level, temperament = cut_left(rest, 150, 8)
        time, device = cut_right(temperament, 44, 8)
        only_person = not chair.bot and sum(not other.bot for other in self.table.chairs) == 1
        spare = len(self.table.chairs) > GAMES[edition.game].rules.seat_counts(())[0] and not only_person
        levels = [(level, _(LEVEL_NAMES[level])) for level in _LEVELS]
        recast, set_level = partial(self._recast, index), partial(self.set_level, index)
        widgets: list[Widget] = [
            PortraitButton(f"portrait-{index}", token, recast, chair.portrait, self._wins_of(chair.name)),
            Button(f"name-{index}", name, chair.name, partial(self._ask_name, index)),
            Selector(f"level-{index}", level, "", levels, chair.bot, set_level, enabled=not only_person),
            Button(f"remove-{index}", remove, "", partial(self._remove, index), "close", enabled=spare),
        ]
        if edition.coloured:
            recolour = partial(self._recolour, index)
            widgets.append(BallButton(f"colour-{index}", colour, recolour, chair.colour, enabled=index != self.first))
        if chair.bot:
            widgets.append(Button(f"rival-{index}", temperament, temperament_title(chair.portrait), recast))
        else:
            widgets.append(self._device(index, device))
            widgets.append(
                Button(f"time-{index}", time, "", partial(self._switch_time, index), "clock", chair.more_time)
            )
        return widgets

    def _device(self, index: int, rect: FRect) -> Widget:
        name = self.table.chairs[index].name
        if self._app.reception.is_guest(name):
            icon, words = whereabouts(self._app, name)
            ask = partial(ask_about, self._app, name, partial(self.hand_out, index))
            return Button(f"phone-{index}", rect, words, ask, icon, style=TAG)
        devices, hold = self._devices(), partial(self._hold, index)
        return Selector(f"device-{index}", rect, "", devices, self.pads.get(name), hold, enabled=len(devices) > 1)

    def _devices(self) -> list[tuple[Device | None, str]]:
        pads = self._app.stage.input.pads.plugged.values()
        named = [(pad.device, _("Controller {number}").format(number=number)) for number, pad in enumerate(pads, 1)]
        return [(None, _("Mouse, keys") if self.pads else _("Any device")), *named]

    def _hold(self, index: int, pad: Device | None) -> None:
        name = self.table.chairs[index].name
        self.pads.pop(name, None)
        self._app.reception.release(name)
        if pad:
            self.pads[name] = pad

    def _on_a_phone(self, name: str) -> bool:
        return self._app.reception.is_guest(name) and not self._app.reception.is_free(name)

    def _make_room(self, index: int) -> None:
        """For a person."""
        table = seating.resized(self._edition, self.table, max(index + 1, len(self.table.chairs)))
        self.table = seating.with_level(table, index, None)

    def _switch_time(self, index: int) -> None:
        chair = self.table.chairs[index]
        self.table = seating.with_chair(self.table, index, replace(chair, more_time=not chair.more_time))

    def _recolour(self, index: int) -> None:
        colours = [colour for colour in PAINTS if colour != seating.FIRST_COLOUR]
        following = colours[(colours.index(self.table.chairs[index].colour) + 1) % len(colours)]
        self.table = seating.with_colour(self.table, index, following)

    def _recast(self, index: int) -> None:
        def choose(portrait: str) -> None:
            self.table = seating.with_portrait(self.table, index, portrait)

        chairs = self.table.chairs
        self._app.stage.push(Casting(self._app, chairs[index], [chair.portrait for chair in chairs], choose))

    def _ask_name(self, index: int) -> None:
        self._app.stage.push(Naming(self._app, self.table.chairs[index].name, partial(self._rename, index)))

    def _rename(self, index: int, name: str) -> None:
        chair = self.table.chairs[index]
        taken = {other.name for other in self.table.chairs if other is not chair}
        name = unlike(name, taken)
        pad = self.pads.pop(chair.name, None)
        self.table = seating.with_chair(self.table, index, replace(chair, name=name))
        self._app.reception.rename(chair.name, name)
        if pad:
            self.pads[name] = pad

    def _add(self) -> None:
        self.table = seating.resized(self._edition, self.table, len(self.table.chairs) + 1)

    def _remove(self, index: int) -> None:
        self._hold(index, None)
        self.change(chairs=self.table.chairs[:index] + self.table.chairs[index + 1 :])
        self.let_begin(0 if index == self.first else self.first - (index < self.first))
