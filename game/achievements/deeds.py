"""Every deed that an achievement can ask for. Their names are stored, so each keeps its meaning."""

from game.achievements import clover, croquet
from game.achievements.showing import DeedCounter, Showing

_STRONG = ("hard", "expert")

_IN_ANY_GAME: dict[str, DeedCounter] = {
    "strong-bots-beaten": lambda showing: showing.won and any(level in _STRONG for level in showing.header.levels),
    "won-among-six": lambda showing: showing.won and len(showing.header.players) == 6,
}
_DEEDS = {"croquet": croquet.DEEDS | _IN_ANY_GAME, "clover": clover.DEEDS | _IN_ANY_GAME}

_OF_A_CAREER = ("won", "wins-in-a-row", "gardens-won", "rivals-beaten", "hoops", "croquets", "hedges")
"""The statistics add these up from results and tables."""
OF_THE_PASTIMES = ("tour-stars", "tour-stops-won", "trick-shots-solved", "days-in-a-row")
"""Their progress is kept under no name, so it counts for every name."""


def deeds_in(showing: Showing) -> dict[str, int]:
    counts = {name: int(deed(showing)) for name, deed in _DEEDS[showing.header.game].items()}
    return {name: count for name, count in counts.items() if count > 0}


def is_counted(deed: str, game: str | None) -> bool:
    """None stands for any game."""
    return deed in (*_OF_A_CAREER, *OF_THE_PASTIMES, *(_DEEDS.get(game, ()) if game else _IN_ANY_GAME))
