"""A garden made by chance, which is the same for the same seed on any machine."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from game.i18n import _
from game.rules.chance import dice, shuffled
from game.rules.croquet.compass import COMPASS, OFFSETS, Field, neighbour
from game.rules.croquet.garden import Hoop
from game.workshop.draft import Draft, Tree
from game.workshop.landscaping.course import NoRoomError, expected_turns, fell_trees, settle_pieces
from game.workshop.landscaping.designs import DESIGNS, Design, title_for
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.luck import Luck
from game.workshop.landscaping.outlines import Region
from game.workshop.landscaping.planting import FLORA, plant_formal, plant_wild, stock_water, strew
from game.workshop.tiles import ORNAMENTS, Tile

_FEWEST_TURNS, _MOST_TURNS = 39, 55
_FRESH_SEED_BITS = 19
"""Six digits at most, which can be told to a friend."""


def fresh_seed() -> int:
    return secrets.randbits(_FRESH_SEED_BITS)


def surprise(seed: int) -> Draft:
    """Its words are in the language that the game speaks. Seeds in a row take the designs in turn."""
    luck = Luck(dice(seed, "garden", 0))
    dozen, place = divmod(seed, len(DESIGNS))
    design = shuffled(list(DESIGNS), dice(dozen, "designs", 0))[place]
    theme = luck.pick(design.themes)
    land = _course(design, luck)
    (plant_formal if design.is_formal else plant_wild)(land, FLORA[theme])
    stock_water(land, is_salt=theme == "seaside")
    strew(land, FLORA[theme])
    title, description = title_for(design, theme, luck), _(design.description)
    return replace(_turned_draft(land), theme=theme, title=title, description=description)


def _course(design: Design, luck: Luck) -> Land:
    """Lays the design out anew until a ball can roll round it, in a game of middling length."""
    while True:
        land = design.lay_out(luck)
        try:
            settle_pieces(land)
            fell_trees(land, in_pairs=design.is_formal)
            if _FEWEST_TURNS <= expected_turns(land) <= _MOST_TURNS:
                return land
        except NoRoomError:
            continue


def _turned_draft(land: Land) -> Draft:
    mirrors, flips, transposes = land.luck.happens(0.5), land.luck.happens(0.25), land.luck.happens(0.35)

    def moved(field: Field) -> Field:
        x = land.width - 1 - field[0] if mirrors else field[0]
        y = land.height - 1 - field[1] if flips else field[1]
        return (y, x) if transposes else (x, y)

    rows = sorted(land.fields, key=lambda field: moved(field)[::-1])
    tiles = [land.tiles.get(field, Tile.NONE) for field in rows]
    return Draft(
        size=(land.height, land.width) if transposes else (land.width, land.height),
        ground=bytes(_ground(land, field) for field in rows),
        ornaments=bytes(tile if tile in ORNAMENTS else Tile.NONE for tile in tiles),
        hoops=tuple(_moved_hoop(hoop, moved) for hoop in land.hoops),
        start=moved(land.start),
        goal=moved(land.goal),
        trees=tuple(_tree(set(map(moved, trunk))) for trunk in land.trees),
    )


def _ground(land: Land, field: Field) -> Tile:
    plain = Tile.LAWN if field in land.lawn else Tile.WATER if field in land.water else Tile.HEDGE
    tile = land.tiles.get(field, plain)
    return tile if tile.terrain == plain.terrain else plain


def _moved_hoop(hoop: Hoop, moved: Callable[[Field], Field]) -> Hoop:
    at, ahead = moved(hoop.at), moved(neighbour(hoop.at, hoop.facing))
    return Hoop(at, COMPASS[OFFSETS.index((ahead[0] - at[0], ahead[1] - at[1]))])


def _tree(trunk: Region) -> Tree:
    (left, top), (right, bottom) = min(trunk), max(trunk)
    return Tree((left, top), (right - left + 1, bottom - top + 1))
