"""Dresses a layout in the plants and ornaments of its theme."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.croquet.compass import Field
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.outlines import Region, around, grown, sides, steps
from game.workshop.tiles import Tile


class Flora(NamedTuple):
    beds: tuple[Tile, ...]
    woods: tuple[Tile, ...]
    strewn: tuple[Tile, ...]
    """What lies about on the lawn."""
    accent: Tile
    """What stands here and there at its edge."""


FLORA = {
    "summer": Flora(
        (Tile.FLOWERBED, Tile.ROSES, Tile.SHRUB), (Tile.OAK, Tile.APPLE_TREE), (Tile.DAISIES, Tile.CLOVER), Tile.BOULDER
    ),
    "cottage": Flora(
        (Tile.LAVENDER, Tile.ROSES, Tile.FLOWERBED), (Tile.APPLE_TREE,), (Tile.DAISIES, Tile.CLOVER), Tile.PARASOL
    ),
    "spring": Flora(
        (Tile.FLOWERBED, Tile.FLOWERBED, Tile.ROSES), (Tile.OAK,), (Tile.PETALS, Tile.DAISIES), Tile.BOULDER
    ),
    "lakeside": Flora(
        (Tile.LONG_GRASS, Tile.SHRUB, Tile.FLOWERBED), (Tile.OAK, Tile.FIR), (Tile.DAISIES, Tile.CLOVER), Tile.BOULDER
    ),
    "formal": Flora((Tile.ROSES, Tile.LAVENDER), (Tile.OAK, Tile.FIR), (Tile.PETALS,), Tile.LANTERN),
    "dusk": Flora(
        (Tile.LAVENDER, Tile.SHRUB, Tile.FLOWERBED), (Tile.FIR, Tile.OAK), (Tile.MUSHROOMS, Tile.CLOVER), Tile.LANTERN
    ),
    "autumn": Flora(
        (Tile.SHRUB, Tile.FLOWERBED, Tile.LONG_GRASS),
        (Tile.OAK,),
        (Tile.LEAVES, Tile.LEAVES, Tile.MUSHROOMS),
        Tile.BOULDER,
    ),
    "seaside": Flora((Tile.LONG_GRASS, Tile.ROSES), (Tile.FIR,), (Tile.DAISIES,), Tile.BOULDER),
}
_DRIFT = 4


def plant_wild(land: Land, flora: Flora) -> None:
    """Plants grow in drifts, with trees wherever their crowns have room."""
    luck, bare = land.luck, land.rough - land.tiles.keys()
    drifts = [(heart, luck.pick(flora.beds)) for heart in _spaced(luck.mixed(bare), _DRIFT)]
    for field in bare:
        land.tiles[field] = _nearest_plant(field, drifts)
    if luck.happens(0.6):
        edge = (bare - land.inside) & grown(land.lawn)
        land.adorn({field for field in edge if sides(field) & edge}, Tile.HEDGE)
    trees = _spaced(luck.mixed(bare - grown(land.lawn | land.water)), 3)
    for tree in trees:
        land.tiles[tree] = luck.pick(flora.woods)
    verge = luck.mixed((bare & land.inside & grown(land.lawn)) - grown(trees))
    land.adorn(_spaced(verge, 8)[: 1 if flora.accent == Tile.PARASOL else 5], flora.accent)


def plant_formal(land: Land, flora: Flora) -> None:
    """Beds that mirror each other are planted alike."""
    bare = land.rough - land.tiles.keys()
    first, tree = land.luck.whole(0, len(flora.beds) - 1), land.luck.pick(flora.woods)
    for number, bed in enumerate(_beds(land, bare)):
        land.adorn(bed, flora.beds[(first + number) % len(flora.beds)])
    land.adorn(land.mirrored({(2, 2)}) & bare, tree)


def stock_water(land: Land, is_salt: bool) -> None:
    luck, taken = land.luck, grown(land.tiles.keys() & land.water)
    banks = grown(land.fields - land.water) & land.water
    deep = luck.mixed((land.water & land.inside) - banks - taken)
    afloat = [Tile.BOAT, Tile.DUCKS, Tile.DUCKS] if len(deep) > 16 else [Tile.DUCKS]
    for field, tile in zip(_spaced(deep, 6), afloat, strict=False):
        land.tiles[field] = tile
        taken |= around(field)
    if is_salt:
        return
    for tile, area, share in ((Tile.REEDS, banks & grown(land.rough - taken), 0.4), (Tile.LILIES, banks, 0.4)):
        clumps = grown(_spaced(luck.mixed(area - taken), 5)[:5]) if tile == Tile.LILIES else area
        land.adorn([field for field in sorted((clumps & land.water) - taken) if luck.happens(share)], tile)


def strew(land: Land, flora: Flora) -> None:
    """In patches, and mostly along the edges, where the mower does not go."""
    luck, bare = land.luck, land.lawn.difference(land.tiles, *land.trees)
    for heart in _spaced(luck.mixed(bare & grown(land.rough)), 6):
        patch = sorted(around(heart, 2) & bare)
        land.adorn([field for field in patch if luck.happens(0.25)], luck.pick(flora.strewn))


def _spaced(fields: Sequence[Field], gap: int) -> list[Field]:
    chosen: list[Field] = []
    for field in fields:
        if all(steps(field, other) >= gap for other in chosen):
            chosen.append(field)
    return chosen


def _nearest_plant(field: Field, drifts: Sequence[tuple[Field, Tile]]) -> Tile:
    return min(drifts, key=lambda drift: abs(drift[0][0] - field[0]) + abs(drift[0][1] - field[1]))[1]


def _beds(land: Land, bare: Region) -> list[Region]:
    beds, left = [], set(bare)
    while left:
        bed: Region = set()
        more = {min(left)}
        while more:
            bed |= more
            more = (grown(more) | land.mirrored(more)) & left - bed
        beds.append(bed)
        left -= bed
    return beds
