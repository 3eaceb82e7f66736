"""The race for the beer on a phone, which times its own player."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.i18n import _
from game.net.page import model
from game.net.page.options import PageOptions
from game.net.page.place import PhonePlace
from game.wire.messages import BeerRace


def racing(
    place: PhonePlace[Any], race: BeerRace, options: PageOptions, milliseconds: Callable[[], int | None]
) -> tuple[str, model.Race]:
    """Returns the prompt too."""
    seat, client, shown = place.seat, place.client, model.Race(race.called and race.loser is None, "not-me")
    how = _("Wait for the call, then hit your button to say “Not me”. Too slow or too early costs a turn.")
    if race.loser is not None:
        verdict = _("{name} made a false start.") if race.false_start else _("{name} was the slowest.")
        return verdict.format(name=place.names[race.loser]), shown
    if seat in race.unready:
        options.offer("ready", _("Ready!"), partial(client.ready, seat), "check", primary=True)
    if race.unready:
        return how, shown
    if seat in race.runners and seat not in race.safe:
        options.offer(shown.key, _("Not me!"), lambda: client.press(seat, milliseconds()), "beer", primary=True)
    return _("Not me!") if seat in race.safe else _("NOW!") if race.called else _("Wait for it…"), shown
