"""Why a visit has ended, in words."""

from game.i18n import _
from game.net.calling import Mishap
from game.net.notes import Parting


def explain(why: Mishap | Parting) -> tuple[str, str]:
    """A heading, and what to make of it."""
    endings: dict[Mishap | Parting, tuple[str, str]] = {
        Mishap.UNREACHABLE: (
            _("The host cannot be reached"),
            _("Nothing answers at that address. Check the invitation, and that you are on the host’s network or VPN."),
        ),
        Mishap.GONE: (
            _("The host is gone"),
            _("It has not answered for two minutes. If the table is opened again, join it to get your seat back."),
        ),
        Mishap.NO_TABLE: (
            _("There is no such table"),
            _("Something answers at that address, but not to this invitation. Check it, or ask for a new one."),
        ),
        Mishap.REFUSED: (
            _("The host refuses that address"),
            _("Use the invitation just as the host shows it. Behind a proxy, the host needs --public-url."),
        ),
        Mishap.CERTIFICATE: (
            _("The host’s certificate is not trusted"),
            _("No secure connection could be made. The certificate may be out of date, or for another name."),
        ),
        Mishap.DAMAGED: (
            _("The host’s message was damaged"),
            _("It made no sense, so the visit has ended. Nothing on this computer is harmed."),
        ),
        Mishap.OVERSIZED: (
            _("The host’s message was too large"),
            _("It sent more than any game needs, so the visit has ended. Nothing on this computer is harmed."),
        ),
        Mishap.IGNORED: (
            _("The host does not let you in"),
            _("It answers, but has offered no place at its table. Ask the host to open the table anew, and try again."),
        ),
        Mishap.OWN_ERROR: (
            _("Something went wrong in this window"),
            _("It could not show the table, so the visit has ended. Join again to get your seat back."),
        ),
        Parting.CLOSED: (_("The table is closed"), _("The host has closed it. Thank you for playing!")),
        Parting.FULL: (_("The table is full"), _("There is no room, not even to watch. Try again later.")),
        Parting.TURNED_OUT: (_("You have been turned out"), _("The host has taken you off this table.")),
        Parting.ELSEWHERE: (
            _("Your seat is played elsewhere"),
            _("Another window has joined with your seat. Join again to bring it back here."),
        ),
        Parting.TOO_FAST: (_("The host has hung up"), _("This window sent too much at once. Join again to go on.")),
        Parting.OTHER_VERSION: (
            _("The host has another version"),
            _("Its version of the game cannot play with yours. Both of you need the same one."),
        ),
    }
    return endings[why]
