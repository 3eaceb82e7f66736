"""Words about a party's games."""

from game.i18n import _
from game.storage.party import Member, Party
from game.words.registry import WORDS


def next_game_label(party: Party, following: str, champion: Member | None) -> str:
    if party.series and not champion:
        return _("Next game: {game}").format(game=_(WORDS[following].title))
    return _("New series") if party.series else _("Rematch")
