"""The picker's ways to make and change gardens. Screens that lie above the dialogs hand theirs in."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.gardens.catalogue import Entry
from game.scenes.dialogs.surprise import Surprises

if TYPE_CHECKING:
    from game.scenes.dialogs.gardens import GardenPicker


def offer_surprises(picker: GardenPicker) -> None:
    picker.stage.push(Surprises(picker.app, picker.folder, picker.pick))


class Makers(NamedTuple):
    """What is None has no button."""

    new: Callable[[GardenPicker], object] | None = None
    edit: Callable[[GardenPicker, Entry], object] | None = None
    surprise: Callable[[GardenPicker], object] | None = offer_surprises
