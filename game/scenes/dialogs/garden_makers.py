"""The picker's ways to make and change gardens. Screens that lie above the dialogs hand theirs in."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from game.gardens.catalogue import Entry
from game.gardens.faults import MapError
from game.gardens.starter import write_starter
from game.i18n import _
from game.scenes.dialogs.sheet import tell
from game.scenes.dialogs.surprise import Surprises

if TYPE_CHECKING:
    from game.scenes.dialogs.gardens import GardenPicker


def start_in_tiled(picker: GardenPicker) -> None:
    path = next(path for number in count(1) if not (path := picker.folder / f"my-garden-{number}.tmx").exists())
    try:
        picker.folder.mkdir(parents=True, exist_ok=True)
        write_starter(path)
    except (OSError, MapError) as error:
        tell(picker.app, _("New garden"), str(error))
        return
    picker.look_at(path)
    words = _("Open {file} in the Tiled map editor. Each save shows here at once.")
    tell(picker.app, _("New garden"), words.format(file=path))


def offer_surprises(picker: GardenPicker) -> None:
    picker.stage.push(Surprises(picker.app, picker.folder, picker.pick))


class Makers(NamedTuple):
    """What is None has no button."""

    new: Callable[[GardenPicker], object] = start_in_tiled
    edit: Callable[[GardenPicker, Entry], object] | None = None
    surprise: Callable[[GardenPicker], object] | None = offer_surprises
