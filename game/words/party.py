"""Words about a party's games."""

from game.i18n import _
from game.storage.party import Member, Party
from game.words.registry import WORDS


def next_game_label(party: Party, following: str, champion: Member | None) -> str:
    if party.series and not champion:
        return _("Next game: {game}").format(game=_(WORDS[following].title))
    return _("New series") if party.series else _("Rematch")


def other_game_label(party: Party, other: str, champion: Member | None) -> str:
    """In a series, that game counts in the place of the one that is due."""
    words = _("{game} instead") if party.series and not champion else _("Play {game}")
    return words.format(game=_(WORDS[other].title))


def series_goal(party: Party) -> str:
    return _("First to {count} wins").format(count=party.series.target) if party.series else ""
