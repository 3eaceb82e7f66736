"""`new-map`: a small garden to open in Tiled."""

import argparse
import sys
from pathlib import Path

from game.i18n import N_, _

HELP = N_("write a starter garden, with the tileset beside it, to open in Tiled")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("where to write the map, such as my-garden.tmx"))


def run(args: argparse.Namespace) -> int:
    from game.gardens.faults import MapError
    from game.gardens.starter import write_starter
    from game.gardens.text import shown_path

    try:
        path = write_starter(args.file)
    except MapError as error:
        print(error, file=sys.stderr)
        return 2
    print(_("Wrote {file}. Open it in Tiled, and try it with check-map.").format(file=shown_path(path)))
    return 0
