"""The options that say where a table listens."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.net.invitation import Listening

EVERYWHERE = "0.0.0.0"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bind", default=EVERYWHERE, metavar="ADDRESS", help="where a table listens for others (default: everywhere)")
    add("--port", type=int, metavar="N", help="0 takes any free one (default: 8642, or another if that is in use)")
    add("--public-url", metavar="URL", help="the address that others use, if there is a reverse proxy")


def listening_of(args: argparse.Namespace) -> "Listening":
    """Raises `ListeningError`."""
    from game.net.invitation import Listening

    return Listening(args.bind, args.port, args.public_url).checked()
