"""Draws maps/croquet-clover.png with the game's own painter, from the tiles that the tileset lists.

Run it from the checkout: python -m tools.draw_tileset
"""

from xml.etree import ElementTree

import pygame
from pygame import Surface

from game.art.croquet.lawn.decor import FLAT, PATHS, WALL
from game.art.croquet.lawn.ground import GroundPainter
from game.art.croquet.lawn.pen import Pen
from game.art.croquet.lawn.pieces import paint_hoop, paint_peg, paint_trunk
from game.art.croquet.lawn.site import Site, around
from game.art.croquet.lawn.themes import SUMMER
from game.gardens.look import Look
from game.resources import MAPS
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Hoop
from game.ui.palette import INK, SUN

TILESET = MAPS / "croquet-clover.tsx"
SIDE = 128
"""Tiles are drawn this large, and then shrunk."""


def terrain_tile(kind: str, decor: str) -> Surface:
    """The middle field of a small garden of its own kind, so that tiles fit together in Tiled."""
    middle = 2, 2
    fields = frozenset(around(middle, 2))
    off = frozenset() if kind == "lawn" else fields
    if kind == "hedge" and decor not in ("", WALL):
        off = frozenset({middle})
    elif kind == "water":
        off = fields - {(1, 1)}  # Near a bank, what floats keeps to its own field.
    planted = fields if decor in (*PATHS, WALL) else {middle}
    look = Look(water=off if kind == "water" else frozenset(), decor=tuple((field, decor) for field in planted))
    tile = Surface((SIDE, SIDE))
    GroundPainter(Site.of((5, 5), off, look)).paint(tile, (-2 * SIDE, -2 * SIDE), SIDE)
    return tile


def piece_tile(kind: str, decor: str) -> Surface:
    tile = Surface((SIDE, SIDE), pygame.SRCALPHA)
    if kind == "hoop":
        paint_hoop(tile, (40, 36), 48, Hoop((0, 0), Direction.N))
        tile.blit(_arrow())
    elif kind == "tree":
        paint_trunk(tile, (0, 0), SIDE, frozenset({(0, 0)}))
    elif kind:
        paint_peg(tile, (28, 64), 70, (0, 0), goal=kind == "goal_peg")
    else:
        FLAT[decor](SUMMER, 1).paint(tile, (0, 0), SIDE, (0.5, 0.5))
    return tile


def _arrow() -> Surface:
    """Shows which way a hoop is run, as it is turned in Tiled."""
    pen = Pen(SIDE, 0.5)
    outline = (0, -1), (0.75, 0), (0.3, 0), (0.3, 1), (-0.3, 1), (-0.3, 0), (-0.75, 0)
    pen.shape(INK, outline, (0, 0.12), 0.34, 0)
    pen.shape(SUN, outline, (0, 0.12), 0.27, 0)
    return pen.image()


def main() -> None:
    tileset = ElementTree.parse(TILESET).getroot()
    side, columns, count = (int(tileset.attrib[name]) for name in ("tilewidth", "columns", "tilecount"))
    sheet = Surface((columns * side, -(-count // columns) * side), pygame.SRCALPHA)
    for entry in tileset.iter("tile"):
        kind = entry.get("type", "")
        decor = next((each.attrib["value"] for each in entry.iterfind("*/property[@name='decor']")), "")
        tile = (terrain_tile if kind in ("lawn", "hedge", "water") else piece_tile)(kind, decor)
        row, column = divmod(int(entry.attrib["id"]), columns)
        sheet.blit(pygame.transform.smoothscale(tile, (side, side)), (column * side, row * side))
    pygame.image.save(sheet, TILESET.with_suffix(".png"))


if __name__ == "__main__":
    main()
