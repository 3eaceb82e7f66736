"""Gardens that follow the land. Each begins in the south-west, and is turned and mirrored afterwards."""

from game.rules.croquet.compass import Direction
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.luck import Luck
from game.workshop.landscaping.outlines import Region, blob, box, grown, oval, ribbon
from game.workshop.tiles import Tile

N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


def horseshoe(luck: Luck) -> Land:
    land = Land(width := luck.whole(23, 27), height := luck.whole(21, 25), luck)
    x, y = land.middle
    land.mow(oval((x, height * 0.6), width / 2 - 0.7, height * 0.6 - 0.3, luck.between(0.3, 0.8)))
    land.dig(oval((x, height), luck.between(3, 4.5), luck.between(6, 9)))
    land.flood(blob((x, y + 0.5), luck.between(3.4, 4.4), luck.between(3.4, 4.4), luck))
    if luck.happens(0.5):
        land.flood(ribbon([(x, y), (x + luck.between(-2, 2), y + 7), (x, height)], 1.3))
    land.smooth()
    left, right = (4, y + luck.whole(-1, 2), N), (width - 5, y + luck.whole(-1, 2), S)
    land.route((5, height - 4), left, (x + luck.whole(-1, 1), 4, E), right, goal=(width - 6, height - 4))
    return land


def river(luck: Luck) -> Land:
    land = Land(width := luck.whole(22, 26), height := luck.whole(24, 27), luck)
    y, bend = height / 2, luck.between(1, 2.4) * luck.pick((-1, 1))
    land.mow(land.inside)
    land.round_corners(3, 6.5)
    land.flood(ribbon([(-1, y + bend), (5, y + bend), (width - 8, y - bend), (width, y - bend / 2)], 1.6))
    near, far = luck.whole(5, 6), width - luck.whole(6, 7)
    comes_back = luck.happens(0.5)
    land.flood(blob((width / 2 if comes_back else far - 1, y - (0 if comes_back else bend)), 3.6, 3, luck))
    land.smooth()
    for x in (near, far) if comes_back else (near,):
        _bridge(land, box(x - 1, 0, x + 1, height) & land.water)
    if comes_back:
        hoops = (near, y + bend - 5, N), (width / 2, 4, E), (far, y - bend + 5, S)
        land.route((near + 1, height - 4), *hoops, goal=(far - 4, height - 4))
    else:
        across = (near + 5, height - 5, W), (near, y + bend - 5, N), (width / 2 + 1, 4, E)
        land.route((far, height - 5), *across, goal=(far + 1, 5))
    return land


def island(luck: Luck) -> Land:
    land = Land(width := luck.whole(28, 30), height := luck.whole(27, 30), luck)
    x, y = land.middle
    land.flood(land.fields)
    land.mow(oval((x, y), x - 2.6, y - 2.6, 0.2) | blob((x, y), x - 1.5, y - 1.5, luck))
    land.flood(ribbon([(x + 1, height), (x + luck.between(-1, 2), height - 6)], 2.1))
    land.dig(blob((x, y - 0.5), luck.between(3, 4.4), luck.between(3, 4), luck))
    land.dig(blob((luck.pick((5, width - 6)), 5), 3.4, 3.4, luck))
    land.smooth()
    _beach(land, 1)
    hoops = (5, y - 1, N), (x, 5, E), (width - 6, y, S)
    land.route((x - 5, height - 7), *hoops, goal=(x + 6, height - 7))
    return land


def isles(luck: Luck) -> Land:
    land = Land(width := luck.whole(27, 30), height := luck.whole(28, 30), luck)
    home, away = (9, height - 9), (width - 10, 8)
    land.flood(land.fields)
    land.mow(ribbon([home, away], 2.8))
    for x, y in (home, away):
        land.mow(oval((x, y), luck.between(7.4, 8.4), luck.between(6, 7), 0.25))
    land.dig(blob((3, height - 10), 2.8, 3, luck) | blob((width - 4, 9), 2.8, 3, luck))
    land.dig(blob((4, 5), 2.8, 2.6, luck) if luck.happens(0.5) else blob((width - 5, height - 6), 2.8, 2.6, luck))
    land.smooth()
    _beach(land, 1)
    hoops = (10, height - 6, E), (12, height - 13, N), (away[0] + 2, 9, N), (away[0] - 2, 5, W)
    land.route((5, height - 6), *hoops, goal=(away[0] - 6, 8))
    return land


def elbow(luck: Luck) -> Land:
    land = Land(width := luck.whole(26, 29), height := luck.whole(25, 28), luck)
    arm = luck.whole(12, 13)
    land.mow(land.inside)
    land.round_corners(2.5, 5)
    land.dig(oval((0, 0), luck.between(5, 7), luck.between(5, 7)))
    land.dig(oval((width, height), width - arm, height - arm, 0.85))
    land.flood(blob((arm + 4.5, arm + 4), luck.between(4.6, 5.6), luck.between(4, 5), luck))
    land.smooth()
    zig = luck.pick((-2, 2))
    hoops = (7 + zig, height - 9, N), (7 - zig / 2, 10, N), (14, 5 + zig / 2, E), (width - 7, 7, E)
    land.dig(oval((0, height / 2 + 1), luck.between(2, 3.5), 3.4) | oval((width / 2 + 2, 0), 3.4, luck.between(1, 3)))
    land.route((6, height - 4), *hoops, goal=(width - 3, 6))
    return land


def eight(luck: Luck) -> Land:
    land = Land(width := luck.pick((21, 23)), height := luck.pick((27, 29)), luck)
    x, y = land.middle
    lobes = [(x, 8), (x, height - 9)]
    for lobe in lobes:
        land.mow(oval(lobe, width / 2 - 0.8, 7.6, 0.25))
    land.dig(land.mirrored(oval((0, y), 5, 2.4)))
    pond, bed = luck.mixed(lobes)
    land.flood(oval(pond, 2.9, 2.4))
    land.dig(oval(bed, 2.6, 1.9))
    land.smooth()
    land.pave(oval(pond, 3.9, 3.4) | oval(bed, 3.6, 2.9) if luck.happens(0.5) else set())
    hoops = (x - 6, height - 9, N), (x, y, E), (x + 6, 8, N)
    if luck.happens(0.5):
        land.route((x + 2, height - 3), *hoops, goal=(x - 4, 4))
    else:
        land.route((x, height - 3), *hoops, (x, 3, W), goal=(x - 6, 8))
    return land


def shore(luck: Luck) -> Land:
    land = Land(width := luck.whole(26, 29), height := luck.whole(24, 27), luck)
    bay, depth = height / 2 + luck.between(-1.5, 1.5), luck.between(10, 13)
    land.mow(land.inside)
    land.round_corners(3.5, 7)
    coast = [(luck.between(0, 2.5), height * part / 4) for part in range(5)]
    land.flood(box(0, 0, 2, height) | ribbon(coast, 3.2) | ribbon([(2, bay + 1), (depth - 3, bay)], 3.2))
    land.dig(oval((width, bay + luck.between(-2, 2)), 3.4, 4))
    land.smooth()
    _beach(land, 2)
    hoops = (width - 12, height - 5, E), (width - 7, bay, N), (width - 12, 4, W)
    land.route((8, height - 4), *hoops, goal=(8, 4))
    return land


def _bridge(land: Land, span: Region) -> None:
    land.mow(span)
    land.pave({(x, y + south) for x, y in span for south in (-1, 0, 1)})


def _beach(land: Land, breadth: int) -> None:
    land.pave(grown(land.water, breadth), Tile.SAND)
