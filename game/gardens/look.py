"""What the default look needs to know beyond a garden's geometry. A save carries it, so it outlives the map."""

from msgspec import Struct

from game.rules.croquet.compass import Field


class Look(Struct, frozen=True, omit_defaults=True):
    theme: str = ""
    """The map's `theme` property. An unknown one is drawn as the default."""
    water: frozenset[Field] = frozenset()
    decor: tuple[tuple[Field, str], ...] = ()
    """The `decor` property of each of the product's own tiles that has one, bottom layer first."""
