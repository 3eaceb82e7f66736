"""`check-map`: is this garden playable, and if not, why and where?"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.terminal import refuse, warn_of
from game.cli.wildcards import expanded

if TYPE_CHECKING:
    from game.gardens.garden_map import GardenMap

HELP = "say whether a garden is playable, and if not, why and where"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a map saved by Tiled, or a pack")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    from game.gardens.catalogue import Entry

    status = 0
    for path in expanded(args.files):
        entry = Entry.read(path)
        if entry.map:
            print(_as_json(entry.map) if args.json else _verdict(entry.map))
            warn_of(entry.map)
        else:
            status = refuse(entry.error, args.json)
    return status


def _as_json(garden_map: "GardenMap") -> str:
    import msgspec

    from game.rules.croquet.garden_data import GardenData

    return json.dumps(msgspec.to_builtins(GardenData.of(garden_map.garden)))


def _verdict(garden_map: "GardenMap") -> str:
    from game.gardens.text import shown_path

    (width, height), hoops = garden_map.garden.size, len(garden_map.garden.hoops)
    name = f"{shown_path(garden_map.path)}: “{garden_map.title}”"
    return f"{name} is playable. Fields: {width} × {height}. Hoops: {hoops}."
