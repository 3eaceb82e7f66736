"""`host`: runs a table with no display."""

import argparse
import json
import math
import signal
import sys
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from game.cli import listening
from game.cli.terminal import UsageError, complain, refuse
from game.plain import brief, plain

if TYPE_CHECKING:
    from game.match.match import Match

HELP = "run a table with no display, for phones, browsers and other windows"
_QUIET_MARGIN = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("what", metavar="croquet|clover|RECORD")
    add("--seats", metavar="A,B,...", help="each a person or a bot's level (default: person,person,normal)")
    add("--garden", metavar="NAME|FILE", help="the garden for Croquet (default: standard)")
    add("--variant", action="append", default=[], metavar="V", help="back-and-forth or both-ends; may be repeated")
    add("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    add("--speed", type=_speed, metavar="S", help="slow, normal, fast, instant, or a factor (default: normal)")
    listening.add_arguments(parser)
    add("--json", action="store_true", help="print the invitation, and each game's winner, as lines of JSON")


def run(args: argparse.Namespace) -> int:
    import dataclasses

    from game.cli.planning import plan_of
    from game.host.pace import Pace
    from game.match.worker import WorkerThinker
    from game.net.invitation import ListeningError
    from game.net.windowless import Windowless
    from game.storage.folders import home_folder
    from game.storage.scribe import Scribe
    from game.storage.settings import SettingsStore

    scribe = Scribe(home_folder())
    pace = dataclasses.replace(Pace.of(SettingsStore(scribe).current), speed=args.speed or 1)
    try:
        table = Windowless(plan_of(args, scribe), listening.listening_of(args), scribe, WorkerThinker(), pace)
    except (UsageError, ListeningError) as error:
        return refuse(error, args.json)
    signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(0))
    with closing(table):
        _invite(table.gathering.invitations, table.gathering.server.port, args.json)
        table.run(partial(_announce, args.json), complain)
    return 0


def _speed(text: str) -> float:
    from game.storage.settings import SPEEDS

    try:
        speed = SPEEDS.get(text) or float(text)
    except ValueError:
        speed = math.nan
    if not speed >= 0.1:
        raise argparse.ArgumentTypeError(f"“{text}” is neither {', '.join(SPEEDS)}, nor a number from 0.1 up")
    return speed


def _invite(urls: list[str], port: int, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"url": urls[0], "port": port}), flush=True)
        return
    print(*_drawn_code(urls[0]), f"Scan the code, or open {urls[0]}", sep="\n")
    if urls[1:]:
        print("On this computer's other networks:", *urls[1:], sep="\n  ")
    print("The game begins when every person's seat is taken. Ctrl+C closes the table.", flush=True)


def _drawn_code(url: str) -> list[str]:
    """Light on dark, as most terminals are. Phones read either."""
    from game.net.invitation import qr_code

    margin = [False] * _QUIET_MARGIN
    rows = [[*margin, *row, *margin] for row in qr_code(url)]
    blank = [[False] * len(rows[0])] * _QUIET_MARGIN
    rows = [*blank, *rows, *blank, blank[0]]
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return ["".join("  " if dark else "##" for dark in row) for row in rows]
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return ["".join("█▄▀ "[upper + 2 * lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs]


def _announce(as_json: bool, match: "Match") -> None:
    header, seat = match.header, match.state.finished[0]
    name, turns = header.players[seat], match.state.turns
    if as_json:
        print(json.dumps({"winner": seat + 1, "name": name, "game": header.game, "turns": turns}), flush=True)
    else:
        print(f"{plain(brief(name))} wins, after {turns} turns.", flush=True)
