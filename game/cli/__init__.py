"""The command line. Each command is a module with `HELP`, `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game.cli import check_map, new_map, play, replay, simulate

_COMMANDS = {"play": play, "replay": replay, "simulate": simulate, "new-map": new_map, "check-map": check_map}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser().parse_args(_with_a_command(sys.argv[1:] if arguments is None else arguments))
    try:
        status: int = _COMMANDS[args.command].run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _with_a_command(arguments: Sequence[str]) -> Sequence[str]:
    named = arguments and (not arguments[0].startswith("-") or arguments[0] in ("-h", "--help"))
    return arguments if named else ["play", *arguments]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="croquet-clover", description="Two tabletop games in one window.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=module.HELP, description=module.HELP))
    return parser
