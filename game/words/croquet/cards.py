"""What each card is called, and what it says."""

from typing import NamedTuple

from game.i18n import N_, _, mild_or_printed
from game.rules.croquet.cards import CARDS
from game.rules.croquet.compass import Direction
from game.rules.protocol import Card
from game.wire.croquet.shown import QUIET


class Wording(NamedTuple):
    title: str
    brief: str
    """On the face."""
    rules: str
    """When the card is enlarged."""


def _shot(title: str, rules: str) -> Wording:
    return Wording(title, "", rules)


_SLOPE = N_("The Course Is Not Quite Straight")
_CROOKED, _SKEWED = N_("A Crooked One"), N_("A Skewed One")

WORDINGS: dict[Card, Wording] = {
    "nice-shot": _shot(N_("A Nice Shot"), N_("Five fields straight ahead.")),
    "dead-straight": _shot(N_("Straight as a String"), N_("Six fields straight ahead.")),
    "backhand": _shot(N_("Backhand"), N_("Three fields backwards, against the direction that you declare.")),
    "backspin": _shot(N_("Backspin"), N_("Two fields ahead, then three back.")),
    "loop": _shot(N_("A Loop"), N_("Flies over four blue fields, and lands on the fifth. In the air it hits nothing.")),
    "diversion": Wording(
        N_("Diversion Manoeuvre"), N_("Any five steps"), N_("Five steps, each in any direction that you like.")
    ),
    "crooked-left": _shot(_CROOKED, N_("Five fields in a curve to the left.")),
    "crooked-right": _shot(_CROOKED, N_("Five fields in a curve to the right.")),
    "skewed-left": _shot(_SKEWED, N_("Four fields, with a kink to the left.")),
    "skewed-right": _shot(_SKEWED, N_("Four fields, with a kink to the right.")),
    "tap": _shot(N_("A Gentle Tap"), N_("Three fields straight ahead.")),
    "firm": _shot(N_("A Firm Knock"), N_("Four fields straight ahead.")),
    "chip": _shot(N_("A Little Hop"), N_("Rolls one field, flies over two blue ones, and rolls two more.")),
    "weakling": Wording(
        N_("Noodle Arms"),
        N_("The shot goes one field"),
        N_("Play it when a shot card is declared. The ball goes just one field ahead."),
    ),
    "feeble": Wording(
        N_("At a Snail’s Pace"),
        N_("The shot goes two fields"),
        N_("Play it when a shot card is declared. The ball goes just two fields ahead."),
    ),
    "no-go": Wording(
        N_("It Must Not Go Down"),
        N_("The ball does not move"),
        N_("Play it when a shot card is declared. The card is spent, and the ball does not move."),
    ),
    "hole": Wording(
        N_("There Was a Hole"),
        N_("Stop a shot on its way"),
        N_("Play it when a shot card is declared. The ball stops on a green field of the route that you choose."),
    ),
    "ouch": Wording(
        N_("Ouch, My Foot"),
        N_("The croquet is off"),
        N_("Play it on a croquet, before the ball rolls. The croquet is off, and no ball moves."),
    ),
    "slope-se": Wording(
        _SLOPE,
        N_("A ball rolls two fields SE"),
        N_("Play it after a stroke. A ball that has moved rolls two fields south-east."),
    ),
    "slope-sw": Wording(
        _SLOPE,
        N_("A ball rolls two fields SW"),
        N_("Play it after a stroke. A ball that has moved rolls two fields south-west."),
    ),
    "went-around": Wording(
        N_("It Went Around"),
        N_("That hoop does not count"),
        N_("Play it after a stroke. A hoop just made does not count, nor any peg since."),
    ),
    "went-through": Wording(
        N_("It Went Right Through"),
        N_("A near miss counts"),
        N_("Play it after a stroke. A ball that just touched, flew over or lost its next hoop has made it."),
    ),
    "not-your-turn": Wording(
        N_("It Is Not Your Turn"),
        N_("A rival’s turn ends"),
        N_("Play it at any time in a rival’s turn. The turn ends, and croquets and extra shots are lost."),
    ),
    "not-our-rules": Wording(
        N_("Not Our Rules"),
        N_("Cancels a red card"),
        N_("Play it right after another player’s red card, to cancel it."),
    ),
    "club": Wording(
        N_("Argh!!! I Have a Club!"),
        N_("Cancels a red or blue card"),
        N_("Play it right after another player’s red or blue card, to cancel it."),
    ),
    "club-too": Wording(
        N_("I Have That Too"), N_("Cancels a club"), N_("Play it right after another player’s club, to cancel it.")
    ),
    "copy-shot": Wording(
        N_("I Can Do That Too"),
        N_("Take this shot card"),
        N_("Play it on a declared shot or after it. Its card goes into your hand, and the shot stands."),
    ),
    "good-trick": Wording(
        N_("That’s a Good Trick"),
        N_("Take the last card played"),
        N_("Play it at any time. The card played last in this turn goes into your hand, and its effect stands."),
    ),
    "beer": Wording(
        N_("Who Fetches the Beer?"),
        N_("The slowest loses a turn"),
        N_("Play it at any time. Everybody races to say “Not me”, you too. The slowest loses their next turn."),
    ),
    "concentration": Wording(
        N_("Concentration"),
        N_("No interrupting in this turn"),
        N_("Play it in your own turn. Nobody plays red or blue cards for the rest of it."),
    ),
    "getting-hard": Wording(
        N_("Oh, This Is Getting Hard"),
        N_("The next shot must go north"),
        N_("Play it at any time. The next direction that anybody declares must be NW, N or NE."),
    ),
    "extra-turn": Wording(
        N_("Did I Not Get Skipped Over?"),
        N_("Take an extra turn"),
        N_("Play it at any time. You take another turn right after your current or next one."),
    ),
    "dog": Wording(
        N_("Naughty Dog"),
        N_("It eats the active hand"),
        N_("Play it at any time. The player whose turn it is discards their whole hand."),
    ),
    "elephant": Wording(
        N_("Look! A Pink Elephant"),
        N_("Swap two of your cards"),
        N_("Play it at any time. Discard two other cards, and draw two."),
    ),
    QUIET: Wording(
        N_("A Little Quiet One"),
        N_("Two fields, for your whole hand"),
        N_(
            "With no green card you must go two fields ahead. It costs your whole hand, and you draw in your next turn."
        ),
    ),
}

_PRINTED = {
    "dead-straight": N_("Straight Up the Arse"),
    "weakling": N_("You Are Such a Weakling"),
    "feeble": N_("You Shoot Like a Little Girl"),
    "hole": N_("There Was Damn Well a Hole"),
    "dog": N_("Shitty Dog"),
}
_POINTS = (N_("N"), N_("NE"), N_("E"), N_("SE"), N_("S"), N_("SW"), N_("W"), N_("NW"))


def title_of(card: Card) -> str:
    mild = WORDINGS[card].title
    return mild_or_printed(mild, _PRINTED.get(card, mild))


def rules_of(card: Card) -> str:
    rules = _(WORDINGS[card].rules)
    if card == QUIET:
        return rules
    direction, fields = CARDS[card].icon
    return rules + "\n" + _("As a reflection: {direction} {count}.").format(direction=point(direction), count=fields)


def point(direction: Direction) -> str:
    """A point of the compass."""
    return _(_POINTS[direction])
