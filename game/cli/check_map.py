"""`check-map`: is this garden playable, and if not, why and where?"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.gardens.catalogue import Entry

HELP = "say whether a garden is playable, and if not, why and where"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a map saved by Tiled")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    from game.gardens.catalogue import Entry

    status = 0
    for path in args.files:
        entry = Entry.read(path)
        if args.json:
            print(_as_json(entry))
        elif entry.map:
            print(_verdict(entry))
        for complaint in _complaints(entry):
            print(complaint, file=sys.stderr)
        status = 2 if entry.error else status
    return status


def _as_json(entry: "Entry") -> str:
    import msgspec

    from game.rules.croquet.garden_data import GardenData

    if not entry.map:
        return json.dumps({"error": str(entry.error)})
    return json.dumps(msgspec.to_builtins(GardenData.of(entry.map.garden)))


def _verdict(entry: "Entry") -> str:
    from game.gardens.text import shown_path

    assert entry.map
    (width, height), hoops = entry.map.garden.size, len(entry.map.garden.hoops)
    return f"{shown_path(entry.path)}: “{entry.map.title}” is playable. Fields: {width} × {height}. Hoops: {hoops}."


def _complaints(entry: "Entry") -> list[str]:
    from game.gardens.text import shown_path

    if not entry.map:
        return [str(entry.error)]
    return [f"{shown_path(entry.path)}: Warning: {warning}" for warning in entry.map.warnings]
