"""Chooses the mode that fits the moment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.dialogs.sheet import Offer
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.edition import Controls
from game.scenes.table.modes import Mode
from game.words.kit import listed

GO_ON = "go-on"
"""The one key of the button that lets the game go on, so that the focus stays on it from beat to beat."""
_DOUBLE_PRESS_TICKS = 24
"""A curtain stays down this long, so that one player's double click cannot lift the next one's."""


class Prompter:
    def __init__(self, display: Display[Any], desk: Desk, controls: Controls) -> None:
        self._display, self._desk, self._controls = display, desk, controls

    def mode_for(self, curtain: Seat | None) -> Mode:
        display, status, viewer = self._display, self._desk.client.status, self._display.looks.viewer
        mine = display.seating.mine
        if curtain is not None:
            return self._curtain(curtain)
        if viewer is not None and self._desk.decides(viewer):
            return self._controls.deciding(viewer)
        own = Mode("") if viewer is None else self._controls.waiting(viewer)
        stopped = display.at_rest and status.beat is not None and viewer in status.beat.waiting
        if stopped and viewer is not None and display.seating.secret and not self._desk.claims(viewer):
            stopped = display.seating.curtained  # With no curtain, a hand that can do nothing just sees the beat.
        if viewer is not None and (stopped or viewer in status.holders):
            return self._play_or_pass(own, viewer)
        if display.at_rest and (elsewhere := self._elsewhere(own)):
            return elsewhere
        if display.at_rest and status.beat and not {*status.beat.waiting} & {*mine}:
            return replace(own, prompt=self._controls.situation())
        if display.at_rest and status.beat:
            return self._beat(own)
        turn = display.shown.turn
        prompt = _("Dealing…") if turn is None else _("{name} to play").format(name=display.names[turn])
        if not display.shows_a_hand or display.seating.remote:
            return replace(own, prompt=prompt, narrates=True)
        hurry = Offer(GO_ON, _("Hold to hurry"), lambda: None, icon="fast")
        return replace(own, prompt=prompt, offers=[hurry], focus=GO_ON, narrates=True)

    def _elsewhere(self, own: Mode) -> Mode | None:
        """The table waits for people who are not at this screen."""
        display, status = self._display, self._desk.client.status
        mine = display.seating.mine

        def named(seats: Sequence[Seat]) -> str:
            return listed([display.names[seat] for seat in seats if seat not in mine])

        if names := named(status.holders):
            prompt = _("{situation} {names} shouted “Wait!”").format(situation=self._controls.situation(), names=names)
        elif status.beat:
            return None
        elif names := named(status.deciders):
            its_turn = list(status.deciders) == [status.situation.turn]
            prompt = (_("{name} to play") if its_turn else _("Waiting for {name}")).format(name=names)
        else:
            return None
        return replace(own, prompt=prompt)

    def _curtain(self, seat: Seat) -> Mode:
        display = self._display
        since = display.clock.ticks

        def lift() -> None:
            if display.clock.ticks - since >= _DOUBLE_PRESS_TICKS:
                display.looks.lift_curtain(seat)

        if seat in self._desk.client.status.holders:
            prompt = _("The game waits for {name}. Everybody else, look away!")
        else:
            prompt = _("Your move, {name}. Everybody else, look away!")
        offer = Offer("look", _("Show my hand"), lift, primary=True, icon="eye")
        return Mode(prompt.format(name=display.names[seat]), seat, [offer], curtain=True, focus=offer.key)

    def _play_or_pass(self, own: Mode, seat: Seat) -> Mode:
        desk, secret = self._desk, self._display.seating.curtained
        key, let_pass = "done" if secret else GO_ON, partial(desk.let_pass, seat)
        if not desk.claims(seat):
            prompt = _("These are your cards, {name}. There is nothing to play just now.")
            offer = Offer(key, _("Hide my hand") if secret else _("Go on"), let_pass, primary=True)
            return replace(own, prompt=prompt.format(name=self._display.names[seat]), offers=[offer], focus=key)
        prompt = _("{situation} Play a glowing card, or pass.").format(situation=self._controls.situation())
        offers = [
            Offer(key, _("Pass"), let_pass, primary=True),
            Offer("pass-turn", _("Pass this turn"), partial(desk.let_pass, seat, rest_of_turn=True)),
        ]
        return replace(own, prompt=prompt, offers=offers, focus=key)

    def _beat(self, own: Mode) -> Mode:
        desk = self._desk

        def go_on() -> None:
            status = desk.client.status
            silent = {*status.beat.waiting} - {*status.holders} if status.beat else ()
            for seat in desk.holders.seats_of(self._display.stage.input.last):
                if seat in silent and desk.client.ask(seat).id == status.asks[0].id:
                    desk.let_pass(seat)

        prompt = _("{situation} Shout “Wait!” to act.").format(situation=self._controls.situation())
        return replace(own, prompt=prompt, offers=[Offer(GO_ON, _("Go on"), go_on, primary=True)], focus=GO_ON)
