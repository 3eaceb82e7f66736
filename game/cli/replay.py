"""`replay`: plays records back, in words or as their final states."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.terminal import REFUSED, complain, warn_of_changed_art
from game.cli.wildcards import expanded
from game.plain import plain

if TYPE_CHECKING:
    from game.match.match import Match
    from game.match.record import RecordError

HELP = "replay records, and tell what happened"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line a file: the final state, or the error")


def run(args: argparse.Namespace) -> int:
    from game.match.record import RecordError, load_record
    from game.match.replay import replay

    status = 0
    for path in expanded(args.files):
        try:
            match = replay(load_record(path))
        except RecordError as error:
            _refuse(path, error, args.json)
            status = REFUSED
            continue
        warn_of_changed_art(path, match.header)
        while match.let_pass():
            pass
        print(json.dumps(match.state.summary()) if args.json else _story(path, match))
    return status


def _refuse(path: Path, error: "RecordError", as_json: bool) -> None:
    from game.words.registry import explain

    message = f"{plain(str(path))}: {explain(error)}"
    if as_json:
        print(json.dumps({"error": message} | ({"move": error.move} if error.move else {})))
    complain(message)


def _story(path: Path, match: "Match") -> str:
    from game.wire.shown import merge_draws
    from game.words.registry import WORDS

    words, names = WORDS[match.header.game], match.header.players
    sentences = filter(None, (words.tell(event, names) for event in merge_draws(match.events)))
    ending = "The game is over." if match.over else f"It is {names[match.state.turn]}’s turn."
    return "\n  ".join([f"{plain(str(path))}: {words.title}, with {', '.join(names)}", *sentences, ending])
