"""Where a table listens, and the link that leads there."""

import errno
import ipaddress
import secrets
import socket
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from game.i18n import _
from game.plain import plain

USUAL_PORT = 8642
EVERY_ADDRESS = "0.0.0.0"

_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that can be mistaken for another."""
_KEY_LENGTH = 9
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "hyper-v", "vmware", "wsl", "bridge"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn", "ppp", "awdl", "llw", "bluetooth"),
)


class ListeningError(Exception):
    pass


class Listening(NamedTuple):
    bind: str = EVERY_ADDRESS
    port: int | None = None
    """None for the usual one, or another if that is in use. 0 for any that is free."""
    public_url: str | None = None

    def checked(self) -> "Listening":
        if self.port is not None and not 0 <= self.port <= 65535:
            raise ListeningError(f"--port must be from 0 to 65535, not {self.port}.")
        if self.bind != "localhost" and not is_address(self.bind):
            raise ListeningError(f"--bind takes an IP address of this computer, not “{plain(self.bind)}”.")
        if self.public_url is not None and not _is_plain_url(self.public_url):
            wrong = plain(self.public_url)
            raise ListeningError(f"--public-url takes an address such as https://example.org/table, not “{wrong}”.")
        return self

    @property
    def public_name(self) -> str | None:
        return urlsplit(self.public_url).hostname if self.public_url else None


def is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def new_key() -> str:
    """44 bits."""
    return "".join(secrets.choice(_KEY_LETTERS) for _letter in range(_KEY_LENGTH))


def listen(listening: Listening, last_port: int = 0) -> socket.socket:
    """`last_port` is where the guests of a continued match will look."""
    family = socket.AF_INET6 if ":" in listening.bind else socket.AF_INET
    usual = dict.fromkeys([last_port or USUAL_PORT, *range(USUAL_PORT, USUAL_PORT + 10), 0])
    for port in usual if listening.port is None else [listening.port]:
        try:
            return socket.create_server((listening.bind, port), family=family)
        except OSError as error:
            failure = error
    if failure.errno == errno.EADDRINUSE:
        sentence = _("Port {port} is in use by another program. Choose another with --port, or leave that out.")
    else:
        sentence = _("The table cannot be opened at {address}, port {port}: {cause}.")
    cause = (failure.strerror or "").partition(" (")[0]
    raise ListeningError(sentence.format(address=listening.bind, port=port, cause=cause))


def invitations(listening: Listening, port: int, key: str) -> list[str]:
    """One for each way to this computer, the likeliest first."""
    if listening.public_url:
        return [f"{listening.public_url.rstrip('/')}/{key}"]
    everywhere = listening.bind in (EVERY_ADDRESS, "::")
    addresses = ranked(_own_addresses()) if everywhere else [listening.bind]
    return [f"http://{f'[{address}]' if ':' in address else address}:{port}/{key}" for address in addresses]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Takes adapters' names with their addresses. A home network on a physical adapter comes first."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].lower(), ipaddress.ip_address(adapter[1])
        is_virtual = any(word in name for word in _VIRTUAL)
        at_home = str(address).startswith("192.168.")
        return address.is_loopback, address.is_link_local, is_virtual, not address.is_private, not at_home

    addresses = list(dict.fromkeys(address for _name, address in sorted(adapters, key=rank)))
    return [each for each in addresses if not ipaddress.ip_address(each).is_loopback] or ["127.0.0.1"]


def qr_code(url: str) -> list[list[bool]]:
    """Rows of modules, dark where true, without the quiet margin."""
    import segno

    return [[bool(module) for module in row] for row in segno.make_qr(url, error="m").matrix]


def _own_addresses() -> list[tuple[str, str]]:
    import ifaddr

    adapters = ifaddr.get_adapters()
    return [(adapter.nice_name, each.ip) for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)]


def _is_plain_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(sound) and url.isprintable() and not (parts.query or parts.fragment or parts.username or " " in url)
