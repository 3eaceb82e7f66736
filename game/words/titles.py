"""The games' names, apart from their other words, which the first frame should not wait for."""

from game.i18n import N_

TITLES = {"croquet": N_("Croquet"), "clover": N_("Clover")}
