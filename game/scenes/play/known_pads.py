"""Whose controller is whose, from one game to the next and from one run to the next."""

import secrets
from collections.abc import Iterable, Sequence

from game.rules.protocol import Seat
from game.scenes.app import App
from game.scenes.table.holders import Holders
from game.storage.party import HeldPad
from game.ui.gestures import Device

_RUN = secrets.token_hex(4)


def remember(app: App, names: Sequence[str], holders: Holders) -> None:
    """One who is waited for keeps the controller that they had. One who plays on a phone is forgotten."""
    models, known = _models(app), app.settings.pads
    held = {
        names[seat]: HeldPad(models[pad], _RUN, pad.number)
        if (pad := holders.pads.get(seat)) and pad in models
        else None
        for seat in holders.people
        if seat not in holders.awaited
    }
    pads = {name: pad for name, pad in (known | held).items() if not app.reception.is_guest(name)}
    if pads != known:
        app.change(pads=pads)


def recognise(app: App, names: Iterable[str]) -> dict[str, Device]:
    """Only where there is no doubt: after a restart, two controllers of one model cannot be told apart."""
    models = _models(app)
    had = {name: held for name in names if (held := app.settings.pads.get(name))}
    found = {}
    for name, held in had.items():
        alike = [pad for pad, model in models.items() if model == held.model]
        same = [pad for pad in alike if (held.run, held.number) == (_RUN, pad.number)]
        only_one = len(alike) == len({other for other in had.values() if other.model == held.model}) == 1
        if same or only_one:
            found[name] = (same or alike)[0]
    return found


def holders_again(app: App, names: Sequence[str], people: Sequence[Seat]) -> Holders:
    """For a match that is taken up again. Whoever's controller is not known again is waited for."""
    last, known = app.stage.input.last, app.settings.pads
    if len(people) <= 1:
        return Holders.of_one_device(people, last)
    found = recognise(app, (names[seat] for seat in people))
    holders = Holders(people, {seat: found[names[seat]] for seat in people if names[seat] in found})
    by_pad_alone = last.is_pad and not any(known.get(names[seat]) for seat in people)
    for seat in people:
        had = known.get(names[seat])
        if seat not in holders.pads and (had or by_pad_alone):
            holders.awaited[seat] = had or seat
    return holders


def _models(app: App) -> dict[Device, str]:
    return {pad.device: pad.controller.name or "" for pad in app.stage.input.pads.plugged.values()}
