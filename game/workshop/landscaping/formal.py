"""Gardens that are drawn with a ruler. Each begins in the south, and is turned and mirrored afterwards."""

from game.rules.croquet.compass import Direction
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.luck import Luck
from game.workshop.landscaping.outlines import Region, around, box, diamond, grown, oval
from game.workshop.tiles import Tile

N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


def court(luck: Luck) -> Land:
    """Up the axis between two fountains, or round one."""
    land = _enclosed(luck.pick((21, 23)), height := luck.pick((25, 27)), luck)
    x, y = land.middle
    if luck.happens(0.5):
        basins = land.mirrored(luck.pick((around((x - 6, y)), oval((x - 6, y), 1.9, 2.9))))
        land.pave(grown(basins) | box(x - 6, y, x + 6, y))
        land.flood(basins)
        land.adorn(land.mirrored({(x - 6, y)}), Tile.FOUNTAIN)
        hoops = (x + 5, y + 6, N), (x, y, N), (x - 5, y - 6, N), (x, 3, E)
        land.route((x - 1, height - 3), *hoops, goal=(x + 5, y - 6))
        return land
    basin = luck.pick((oval((x, y), 2.9, 2.9), around((x, y), 2), oval((x, y), 3.6, 2.4)))
    land.pave(luck.pick((diamond((x, y), 5), oval((x, y), 4.9, 4.4), grown(basin))) | box(0, y, land.width, y))
    _fountain(land, basin)
    land.dig(land.mirrored(box(1, y - 2, 1, y)))
    hoops = (x - 6, y, N), (x, y - 7, E), (x + 6, y, S), (x, y + 7, W)
    land.route((x - 5, y + 6), *hoops, goal=(x - 3, height - 3))
    return land


def canal(luck: Luck) -> Land:
    """Up one bank, and down the other."""
    land = _enclosed(width := luck.pick((21, 23)), height := luck.pick((23, 25)), luck)
    x, y = land.middle
    water = box(x - 1, 8, x + 1, height - 6) | oval((x, y + 1), 2.9, 2.4)
    land.pave(grown(water) | box(x - 1, y, x + 1, height))
    land.flood(water)
    land.adorn([(x, y + 1)], Tile.FOUNTAIN)
    land.dig(land.mirrored(box(1, y - 3, 1, y)) if width > 21 else set())
    land.route((5, height - 5), (5, y - 1, N), (x, 4, E), (width - 6, y - 1, S), goal=(width - 6, height - 5))
    return land


def terraces(luck: Luck) -> Land:
    """Three rooms, with their doors at opposite ends."""
    land = Land(width := luck.whole(19, 23), height := luck.pick((22, 25)), luck)
    room, fence, door = (height - 1) // 3, luck.pick((Tile.HEDGE, Tile.STONE_WALL)), luck.whole(8, 10)
    ends = (width - 1 - door, 2 * room), (door, room)
    fences = box(0, 2 * room, *ends[0]) | box(*ends[1], width - 1, room)
    land.mow(land.inside)
    land.dig(land.fields - land.inside, fence)
    for corner in ((0, 0), (width - 1, height - 1)):
        land.dig(oval(corner, 5.4, 4.4) & land.inside)
    if luck.happens(0.5):
        land.dig(fences, fence)
        land.adorn([*land.corners, *ends], Tile.LANTERN)
        land.flood(oval((width - 1, room), 5.4, 4.4) & box(0, room + 1, width - 2, height))
        land.dig(oval((0, 2 * room), 5.4, 4.4) & box(1, 0, width, 2 * room - 1))
    else:
        land.dig(grown(fences) & (box(1, 0, 3, height) | box(width - 4, 0, width - 2, height)))
        land.flood((fences & land.inside) | grown(ends))
        land.adorn(ends, Tile.FOUNTAIN)
    x, low, top, shift = width // 2, height - 1 - room // 2, room // 2, luck.whole(0, 3)
    land.route((3, low), (x + shift, low, E), (x, room * 1.5, W), (x - shift, top, E), goal=(width - 4, top))
    land.pave(around(land.goal) | around(land.start))
    return land


def moat(luck: Luck) -> Land:
    """Round the water, and over the bridge to the peg."""
    land = _enclosed(side := luck.pick((25, 27)), side, luck)
    x, y = land.middle
    squareness = luck.pick((0, 0, 1))
    land.flood(oval((x, y), 5.4 - squareness, 5.4 - squareness, squareness))
    keep = oval((x, y), 2.9, 2.9, squareness)
    land.mow(keep | box(x, y - 1, x + 6, y + 1))
    land.pave(around((x, y)) | box(x, y - 1, x + 6, y + 1))
    land.route((7, side - 5), (4, y, N), (x, 4, E), (side - 5, y - 4, S), goal=(x, y))
    return land


def orchard(luck: Luck) -> Land:
    """Round four beds, or in and out between them."""
    land = Land(width := luck.pick((21, 23, 25)), height := luck.pick((23, 25, 27)), luck)
    x, y = land.middle
    land.mow(land.inside)
    land.dig(land.fields - land.inside, luck.pick((Tile.STONE_WALL, Tile.HEDGE)))
    paths = box(x, 0, x, height) | box(0, y, width, y), box(0, y, width, y), diamond((x, y), 4)
    land.pave(luck.pick(paths) | around((x, y), 2))
    _fountain(land, around((x, y)))
    borders = box(1, 1, 5, 2) | box(1, 1, 2, 5), box(1, 1, x - 4, 2), box(1, 1, 2, y - 5)
    land.dig(land.mirrored(luck.pick(borders)), luck.pick((Tile.VEGETABLES, Tile.VEGETABLES, Tile.LAVENDER)))
    trees = land.mirrored({(x - 4, y - luck.whole(4, 5))})
    beds = grown(trees), trees, {(x + east, y) for x, y in trees for east in (-1, 0, 1)}
    land.dig(luck.pick(beds), luck.pick((Tile.FLOWERBED, Tile.VEGETABLES)))
    land.adorn(trees, Tile.APPLE_TREE)
    if luck.happens(0.5):
        land.route((x - 3, height - 4), (4, y, N), (x, 4, E), (width - 5, y, S), goal=(x + 3, height - 4))
    else:
        land.route((x + 5, height - 4), (x, y + 5, N), (4, y, N), (x, y - 6, E), goal=(width - 5, y))
    return land


def _enclosed(width: int, height: int, luck: Luck) -> Land:
    land = Land(width, height, luck)
    land.mow(land.inside)
    land.dig(land.fields - land.inside, luck.pick((Tile.HEDGE, Tile.HEDGE, Tile.STONE_WALL)))
    beds = diamond((1, 1), 4), oval((0, 0), 5.4, 5.4), box(1, 1, 3, 3), box(1, 1, 5, 1) | box(1, 1, 2, 4)
    land.dig(land.mirrored(luck.pick(beds) & land.inside))
    if luck.happens(0.5):
        land.adorn(land.mirrored({(0, 0), (0, height // 2), (width // 2, 0)}), Tile.LANTERN)
    return land


def _fountain(land: Land, basin: Region) -> None:
    land.flood(basin)
    land.adorn([land.middle], Tile.FOUNTAIN)
