"""What a red or blue card comes to, and for whom."""

from game.i18n import N_, _
from game.rules.protocol import Card

_OUTCOMES = {
    "weakling": N_("{name}’s ball goes one field"),
    "feeble": N_("{name}’s ball crawls two fields"),
    "no-go": N_("{name}’s ball does not move"),
    "hole": N_("{name}’s ball stops in a hole"),
    "ouch": N_("{name}’s croquet is off"),
    "slope-se": N_("{name}’s ball rolls two fields SE"),
    "slope-sw": N_("{name}’s ball rolls two fields SW"),
    "went-around": N_("{name}’s hoop does not count"),
    "went-through": N_("{name} gets the hoop"),
    "not-your-turn": N_("{name}’s turn ends"),
    "copy-shot": N_("{name} takes the shot card"),
    "good-trick": N_("{name} takes the last card played"),
    "beer": N_("The slowest loses a turn"),
    "concentration": N_("Nobody may interrupt {name}"),
    "getting-hard": N_("The next shot must go north"),
    "extra-turn": N_("{name} gets an extra turn"),
    "dog": N_("The dog eats {name}’s hand"),
    "elephant": N_("{name} swaps two cards"),
}


def outcome_of(card: Card, name: str) -> str:
    """For any card that can open a chain. `name` is whom it happens to."""
    return _(_OUTCOMES[card]).format(name=name)
