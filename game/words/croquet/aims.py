"""What comes of a shot, and where things lie."""

from game.i18n import N_, _
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.events import Rolled, Stop
from game.words.croquet.cards import point

_MISHAPS = {
    Stop.HEDGE: N_("Off the course"),
    Stop.POST: N_("Hits the post"),
    Stop.BAR: N_("Hits the bar"),
    Stop.PEG: N_("Hits the peg"),
    Stop.TREE: N_("Hits the tree"),
    Stop.ON_TREE: N_("Hits the tree"),
    Stop.BALL: N_("Hits a ball"),
}


def ending_of(leg: Rolled) -> str:
    """Nothing for a ball that just comes to rest."""
    if leg.made_peg:
        return _("Home!") if leg.stop is Stop.HOME else _("The far peg!")
    return _(_MISHAPS[leg.stop]) if leg.stop in _MISHAPS else ""


def outcome_of(leg: Rolled) -> str:
    cheer = _("Hoop!") if leg.hoops else ""
    return f"{cheer} {ending_of(leg)}".strip()


def bearing(start: Field, end: Field) -> str:
    """In fields, for those who cannot see the lawn: "3 N, 1 E"."""
    east, south = end[0] - start[0], end[1] - start[1]
    parts = (
        (abs(south), Direction.S if south > 0 else Direction.N),
        (abs(east), Direction.E if east > 0 else Direction.W),
    )
    return ", ".join(f"{fields} {point(way)}" for fields, way in parts if fields) or _("right here")
