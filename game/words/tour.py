"""The goals of the summer tour, in words."""

from game.i18n import _, ngettext
from game.tour.goals import Deed, StarGoal


def goal_in_words(goal: StarGoal) -> str:
    count = goal.count
    wordings = {
        Deed.WINS: _("Win"),
        Deed.TURNS: ngettext("Win in your first turn", "Win within {count} turns", count),
        Deed.HEDGES: ngettext("Leave the course at most once", "Leave the course at most {count} times", count),
        Deed.REFLECTIONS: ngettext("Reflect off something", "Reflect {count} times", count),
        Deed.CROQUETS: ngettext("Croquet a rival", "Croquet {count} times", count),
        Deed.FLIGHTS: ngettext("Play a flying shot", "Play {count} flying shots", count),
        Deed.HOOPS_IN_A_TURN: ngettext("Make a hoop", "Make {count} hoops in one turn", count),
        Deed.RED_CARDS: ngettext("Play a red card", "Play {count} red cards", count),
        Deed.BLUE_CARDS: ngettext("Play a blue card", "Play {count} blue cards", count),
        Deed.DRAWS: ngettext("Draw at most one card", "Draw at most {count} cards", count),
        Deed.SKIPS: ngettext("Play a skip", "Play {count} skips", count),
        Deed.CLOVER_ACTIONS: ngettext("Play a clover action", "Play {count} clover actions", count),
        Deed.FIELD_ACTIONS: ngettext("Play a field action", "Play {count} field actions", count),
    }
    never = {Deed.HEDGES: _("Never leave the course"), Deed.DRAWS: _("Never draw a card")}
    return (wordings if count else wordings | never)[goal.deed].format(count=count)
