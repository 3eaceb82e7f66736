"""Whom the web server answers. These keep other sites' pages away from a table on the home network."""

from urllib.parse import urlsplit

from game.net.invitation import Listening, is_address

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "croquet-clover",
}
_PORTS = {"http": 80, "https": 443}


def knows_host(host: str, listening: Listening) -> bool:
    """A name that anybody could point at this computer is refused."""
    place = _place(f"http://{host}")
    if place is None or any(sign in host for sign in "/@?#; \\"):
        return False
    return place[0] in ("localhost", listening.public_name) or is_address(place[0])


def knows_origin(origin: str | None, host: str, listening: Listening) -> bool:
    """A browser always tells whose page opens a socket. Other programs need not."""
    if origin is None:
        return True
    own = [f"http://{host}", *filter(None, [listening.public_url])]
    return _place(origin) is not None and _place(origin) in map(_place, own)


def headers_for(host: str | None) -> dict[str, str]:
    """Older Safaris do not count a socket to the page's own host as 'self'."""
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    return {name: value.format(sockets=sockets) for name, value in HEADERS.items()}


def _place(url: str) -> tuple[str, int] | None:
    try:
        parts = urlsplit(url)
        return (parts.hostname, parts.port or _PORTS[parts.scheme]) if parts.hostname else None
    except (ValueError, KeyError):
        return None
