"""What a seat is called by who plays it."""

from game.i18n import N_

LEVEL_NAMES = {
    None: N_("Person"),
    "random": N_("Random bot"),
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "hard": N_("Hard bot"),
    "expert": N_("Expert bot"),
}
