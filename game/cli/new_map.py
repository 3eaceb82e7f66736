"""`new-map`: a small garden to open in Tiled."""

import argparse

from game.cli.terminal import complain, refuse, warn_of

HELP = "write a starter garden, with the tileset beside it, to open in Tiled"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write the map, such as my-garden.tmx")


def run(args: argparse.Namespace) -> int:
    from game.gardens.catalogue import Entry
    from game.gardens.faults import MapError
    from game.gardens.starter import write_starter
    from game.gardens.text import shown_path

    try:
        path = write_starter(args.file)
    except MapError as error:
        return refuse(error)
    print(f"Wrote {shown_path(path)}. Open it in Tiled, and try it with check-map.")
    entry = Entry.read(path)
    if entry.map:
        warn_of(entry.map)
    else:
        complain(f"Warning: it does not play with the tileset that was there already. {entry.error}")
    return 0
