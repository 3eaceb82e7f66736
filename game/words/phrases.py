"""All that people can say to each other. Only a phrase's name crosses a link, so each reads it in their language."""

from game.i18n import N_

PHRASES = {
    "good-shot": N_("Good shot!"),
    "ouch": N_("Ouch!"),
    "hurry-up": N_("Hurry up!"),
    "one-moment": N_("One moment!"),
    "sorry": N_("Sorry!"),
    "thank-you": N_("Thank you!"),
    "good-luck": N_("Good luck!"),
    "well-played": N_("Well played!"),
}
