"""`replay`: plays records back, in words or as their final states."""

import argparse
import json
import sys
from pathlib import Path

from game.match.record import RecordError, load_record
from game.match.replay import replay
from game.plain import plain

HELP = "replay records, and tell what happened"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line a file: the final state, or the error")


def run(args: argparse.Namespace) -> int:
    refused = [path for path in args.files if not _replay(path, args.json)]
    return 2 if refused else 0


def _replay(path: Path, as_json: bool) -> bool:
    try:
        match = replay(load_record(path))
    except RecordError as error:
        message = f"{plain(str(path))}: {error}"
        if as_json:
            print(json.dumps({"error": message} | ({"move": error.move} if error.move else {})))
        print(message, file=sys.stderr)
        return False
    while match.let_pass():
        pass
    print(json.dumps(match.state.summary()))
    return True
