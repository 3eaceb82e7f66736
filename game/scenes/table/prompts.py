"""Chooses the mode that fits the moment."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.i18n import _
from game.rules.protocol import Seat
from game.scenes.table.edition import Controls
from game.scenes.table.modes import Mode, Offer
from game.scenes.table.table import Table

GO_ON = "go-on"
"""The one key of the button that lets the game go on, so that the focus stays on it from beat to beat."""
_DOUBLE_PRESS_TICKS = 24
"""A curtain stays down this long, so that one player's double click cannot lift the next one's."""


def mode_for(table: Table[Any], controls: Controls, curtain: Seat | None) -> Mode:
    director, viewer = table.director, table.looks.viewer
    if curtain is not None:
        return _curtain(table, curtain)
    if viewer is not None and table.at_rest and director.decider == viewer:
        return controls.deciding(viewer)
    own = Mode("") if viewer is None else controls.waiting(viewer)
    if viewer is not None and table.looks.visitor == viewer:
        return _visit(table, controls, own, viewer)
    if table.at_rest and director.in_beat:
        return _beat(table, controls, own)
    turn = table.shown.turn
    prompt = _("Dealing…") if turn is None else _("{name} to play").format(name=table.names[turn])
    hurry = Offer(GO_ON, _("Hold to hurry"), lambda: None, icon="fast")
    return replace(own, prompt=prompt, offers=[hurry], focus=GO_ON, narrates=True)


def _curtain(table: Table[Any], seat: Seat) -> Mode:
    since = table.clock.ticks

    def lift() -> None:
        if table.clock.ticks - since >= _DOUBLE_PRESS_TICKS:
            table.looks.lift_curtain(seat)

    if table.looks.visitor != seat:
        prompt = _("Your move, {name}. Everybody else, look away!")
    elif table.at_rest and table.director.in_beat:
        prompt = _("The game waits for {name}. Everybody else, look away!")
    else:
        prompt = _("Before play goes on, {name} looks at their cards. Everybody else, look away!")
    offer = Offer("look", _("Show my hand"), lift, primary=True, icon="eye")
    return Mode(prompt.format(name=table.names[seat]), seat, [offer], curtain=True, focus=offer.key)


def _visit(table: Table[Any], controls: Controls, own: Mode, seat: Seat) -> Mode:
    def done() -> None:
        table.director.confirm(seat)
        table.leave(seat)

    if table.claims(seat):
        prompt, label = _play_or_pass(controls), _("Pass")
    else:
        prompt, label = (
            _("These are your cards, {name}. There is nothing to play just now.").format(name=table.names[seat]),
            _("Hide my hand"),
        )
    finish = done if table.claims(seat) else partial(table.leave, seat)
    return replace(own, prompt=prompt, offers=[Offer("done", label, finish, primary=True)], focus="done")


def _beat(table: Table[Any], controls: Controls, own: Mode) -> Mode:
    def confirm() -> None:
        device = table.app.stage.input.last
        for seat in table.holders.seats_of(device) if own.seat is None else [own.seat]:
            table.director.confirm(seat)

    if own.seat is None:
        prompt, label = _("{situation} Shout “Wait!” to act.").format(situation=controls.situation()), _("Go on")
    else:
        prompt, label = _play_or_pass(controls), _("Pass")
    return replace(own, prompt=prompt, offers=[Offer(GO_ON, label, confirm, primary=True)], focus=GO_ON)


def _play_or_pass(controls: Controls) -> str:
    return _("{situation} Play a glowing card, or pass.").format(situation=controls.situation())
