"""Reads an invitation as a person has typed or pasted it."""

import re
from urllib.parse import urlsplit

from game.i18n import _
from game.net.invitation import is_address
from game.plain import brief, plain

LONGEST = 300
_KEY = re.compile("[a-z0-9]{9,40}")
_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")
_USUAL_PORTS = {"http": 80, "https": 443}


class InvitationError(Exception):
    pass


def read_invitation(text: str) -> str:
    """In the one spelling that it is kept by. A bare name with no port is taken to be behind a proxy with TLS."""
    if len(text) > LONGEST:
        raise InvitationError(_("That is too long to be an invitation."))
    typed = "".join(plain(text).split()).strip("<>\"'“”.,")
    wrong = _("“{text}” is no invitation. One looks like 192.168.1.20:8642/k7mq2xw9d.").format(text=brief(typed))
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise InvitationError(wrong) from None
    is_direct = is_address(host) or host == "localhost" or port not in (None, _USUAL_PORTS["https"])
    scheme = parts.scheme or ("http" if is_direct else "https")
    folder, _slash, key = parts.path.rstrip("/").rpartition("/")
    is_sound = scheme in _USUAL_PORTS and (is_address(host) or _NAME.fullmatch(host)) and port != 0
    if not is_sound or "@" in parts.netloc or not _KEY.fullmatch(key.lower()):
        raise InvitationError(wrong)
    place = (f"[{host}]" if ":" in host else host) + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")
    return f"{scheme}://{place}{folder.lower() if typed.isupper() else folder}/{key.lower()}"
