"""What the bots' test of a garden has found."""

from game.i18n import _, ngettext
from game.workshop.survey import LAST_TURN, Survey

_SURPRISING, _TELLING = 0.05, 0.005
"""One fair garden in twenty gets the first, so that is only a suspicion."""
_GAMES_TO_BE_SURE = 100


def heading(survey: Survey) -> str:
    games = survey.tally.games
    if survey.given_up:
        return _("The bots gave up")
    if not survey.done:
        return _("Bots play game {number}").format(number=games + 1)
    return ngettext("Bots played {count} game", "Bots played {count} games", games).format(count=games)


def length(survey: Survey) -> str:
    if survey.given_up:
        return _("A game was still not won after {turns} turns.").format(turns=LAST_TURN)
    words = ngettext(
        "Four players take about {turns} turns. That is {count} minute, plus time to think.",
        "Four players take about {turns} turns. That is {count} minutes, plus time to think.",
        survey.minutes,
    )
    return words.format(turns=round(survey.tally.turns), count=survey.minutes)


def verdict(survey: Survey) -> str:
    """The seats are judged only once, since a lead that is watched all along is sure to look telling at some time."""
    if survey.given_up:
        return _advice(survey)
    if not survey.done:
        return _("The seats are judged when all the games are played.")
    chance, wins = survey.tally.chance_if_fair(), survey.tally.seat_wins
    are_few = survey.tally.finished < _GAMES_TO_BE_SURE
    if chance is None or (are_few and chance >= _SURPRISING):
        return _("The games are too long and too few to judge the seats.")
    if chance >= _SURPRISING:
        return _("The seats look fair, but so few games can hide a small edge.")
    if chance >= _TELLING or are_few:
        words = _("Seat {number} may have an edge, or may just have been lucky.")
    else:
        words = _("Seat {number} has an edge. A longer course may even it out.")
    return words.format(number=wins.index(max(wins)) + 1)


def _advice(survey: Survey) -> str:
    if survey.tally.finished:
        return _("Make the course shorter or wider.")
    if survey.reached >= len(survey.garden.hoops):
        return _("No ball reached the goal peg. Make the way there shorter or wider.")
    return _("No ball made hoop {number}. Make the way there shorter or wider.").format(number=survey.reached + 1)
