"""The command line. Each command is a module with `HELP`, `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from game import __version__
from game.cli import check_map, host, join, new_map, pack_map, play, replay, simulate
from game.cli.terminal import refuse, run_guarded
from game.plain import plain
from game.storage.folders import HomeError

_COMMANDS = {
    "play": play,
    "host": host,
    "join": join,
    "replay": replay,
    "simulate": simulate,
    "new-map": new_map,
    "check-map": check_map,
    "pack-map": pack_map,
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, *, as_json: bool, **options: Any) -> None:
        super().__init__(**options)
        self._as_json = as_json

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        sys.exit(refuse(f"{self.prog}: error: {plain(message)}", self._as_json))


def main(arguments: Sequence[str] | None = None) -> int:
    return run_guarded(partial(_run, _with_a_command(sys.argv[1:] if arguments is None else arguments)))


def _run(arguments: Sequence[str]) -> int:
    as_json = "--json" in arguments
    args = _parser(as_json).parse_args(arguments)
    try:
        status: int = _COMMANDS[args.command].run(args)
    except HomeError as error:
        return refuse(error, as_json)
    return status


def _with_a_command(arguments: Sequence[str]) -> Sequence[str]:
    named = arguments and (not arguments[0].startswith("-") or arguments[0] in ("-h", "--help", "--version"))
    return arguments if named else ["play", *arguments]


def _parser(as_json: bool) -> argparse.ArgumentParser:
    parser = _Parser(prog="croquet-clover", description="Two tabletop games in one window.", as_json=as_json)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=module.HELP, description=module.HELP, as_json=as_json))
    return parser
