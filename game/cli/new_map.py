"""`new-map`: a small garden to open in Tiled."""

import argparse
import sys
from pathlib import Path

HELP = "write a starter garden, with the tileset beside it, to open in Tiled"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the map, such as my-garden.tmx")


def run(args: argparse.Namespace) -> int:
    from game.gardens.faults import MapError
    from game.gardens.starter import write_starter
    from game.gardens.text import shown_path

    try:
        path = write_starter(args.file)
    except MapError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"Wrote {shown_path(path)}. Open it in Tiled, and try it with check-map.")
    return 0
