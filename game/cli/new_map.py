"""`new-map`: a small garden to open in Tiled."""

import argparse

from game.cli.terminal import complain, refuse, warn_of
from game.gardens.text import shown, shown_path

HELP = "write a starter garden or one made by chance, with the tileset beside it, to open in Tiled"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write the map, such as my-garden.tmx")
    parser.add_argument(
        "--random", type=_seed, metavar="SEED", help="make the garden by chance, the same for the same whole number"
    )


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"the seed must be a whole number, such as 7, not “{shown(text, 30)}”"
        ) from None


def run(args: argparse.Namespace) -> int:
    from game.gardens.catalogue import Entry
    from game.gardens.faults import MapError
    from game.gardens.starter import write_starter
    from game.workshop.saving import write_new
    from game.workshop.surprise import surprise

    try:
        path = write_starter(args.file) if args.random is None else write_new(surprise(args.random), args.file)
    except MapError as error:
        return refuse(error)
    print(f"Wrote {shown_path(path)}. Open it in Tiled, and try it with check-map.")
    entry = Entry.read(path)
    if entry.map:
        warn_of(entry.map)
    else:
        complain(f"Warning: it does not play with the tileset that was there already. {entry.error}")
    return 0
