"""The words that the page needs for itself, and the rule card."""

from game.i18n import LANGUAGES, _, spoken
from game.net.page.model import Glossary, GlossaryRule
from game.net.pictures import Pictures
from game.rules.protocol import HIDDEN
from game.words.registry import WORDS


def glossary(game: str, pictures: Pictures) -> Glossary:
    words = WORDS[game]
    rules = tuple(
        GlossaryRule(_(rule.heading), _(rule.text), pictures.card(game, rule.card)) for rule in words.rule_card
    )
    return Glossary(spoken()[0], LANGUAGES, _(words.title), _own_words(), rules, pictures.card(game, HIDDEN))


def _own_words() -> dict[str, str]:
    return {
        "again": _("Play here"),
        "anticlockwise": _("Play goes anticlockwise"),
        "cards": _("Cards"),
        "clockwise": _("Play goes clockwise"),
        "close": _("Close"),
        "closed": _("The table has been closed. Thank you for playing!"),
        "drawPile": _("Draw pile"),
        "elsewhere": _("Your seat is now open in another tab, or on another phone."),
        "full": _("The table has as many visitors as it takes."),
        "hand": _("Your hand"),
        "join": _("Join"),
        "language": _("Language"),
        "log": _("What has happened"),
        "menu": _("Menu"),
        "name": _("Your name"),
        "offline": _("No connection to the table. Trying again…"),
        "openCards": _("Open cards"),
        "other_version": _("The table is run by another version of the game."),
        "playable": _("Can be played"),
        "players": _("Players"),
        "portrait": _("Your portrait"),
        "putBack": _("Put it back"),
        "retry": _("Try again"),
        "rules": _("Rules"),
        "saveRecord": _("Save the record"),
        "say": _("Say something"),
        "struckOut": _("Struck out"),
        "sure": _("Tap again to be sure"),
        "too_fast": _("Too much was sent at once, so the table hung up."),
        "turned_out": _("The host has asked you to leave the table."),
        "wholeGarden": _("The whole garden"),
        "wins": _("Wins"),
        "wholeCard": _("Read the whole card"),
        "you": _("You"),
    }
