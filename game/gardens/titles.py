"""What a listed garden is called, in the player's language."""

from game.gardens.catalogue import Entry
from game.i18n import _
from game.plain import plain
from game.resources import MAPS


def title_of(entry: Entry) -> str:
    return translated(entry, entry.map.title) if entry.map else plain(entry.path.name)


def translated(entry: Entry, text: str) -> str:
    """Only the gardens that ship with the game have translations."""
    return _(text) if text and entry.path.parent == MAPS else text
