"""`pack-map`: a garden as one file, to hand to a friend."""

import argparse

from game.cli.terminal import refuse, warn_of

HELP = "write a garden with every file that it uses as one zip, to hand to a friend"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a map, or the name of a garden")
    parser.add_argument("pack", metavar="PACK", help="where to write the pack, such as my-garden.zip")


def run(args: argparse.Namespace) -> int:
    from game.gardens.catalogue import open_garden
    from game.gardens.faults import MapError
    from game.gardens.swapping import write_pack
    from game.gardens.text import shown_path
    from game.storage.folders import gardens_folder

    try:
        garden_map = open_garden(args.map, [gardens_folder()])
        path = write_pack(garden_map.path, args.pack)
    except MapError as error:
        return refuse(error)
    print(f"Wrote {shown_path(path)}. Whoever gets it can drop it on the game’s window.")
    warn_of(garden_map)
    return 0
