"""Gives each piece room on the lawn, lays the fallen trees, and guesses how long a game takes."""

from collections.abc import Iterator

from game.rules.croquet.compass import OFFSETS, Field, neighbour
from game.rules.croquet.garden import Hoop
from game.workshop.landscaping.land import Land
from game.workshop.landscaping.outlines import Region, around, box, grown
from game.workshop.tiles import Tile

_MOST_NUDGE = 2
_STRAIGHT_FIRST = (*OFFSETS[::2], *OFFSETS[1::2])
_TURNS_A_STEP = 1.2
"""Fitted to games of four `normal` bots."""


class NoRoomError(Exception):
    """This layout makes no good course."""


def settle_pieces(land: Land) -> None:
    free = set(land.lawn)
    for number, hoop in enumerate(land.hoops):
        land.hoops[number] = hoop = Hoop(_place_for(_run_up(hoop), hoop.at, free), hoop.facing)
        free -= grown(hoop.fields)
    land.start = _place_for(around(land.start), land.start, free)
    land.goal = _place_for(around(land.goal), land.goal, free - around(land.start, 2))


def fell_trees(land: Land, in_pairs: bool) -> None:
    """Each lies near the way, where it troubles a stray shot, and leaves room to pass."""
    luck, way = land.luck, {field for leg in _legs(land) for field in leg}
    free = land.lawn.difference(grown([land.start, land.goal]), *map(_run_up, land.hoops))
    bare = land.lawn - way - {field for field, tile in land.tiles.items() if tile is Tile.GRAVEL}
    wanted = luck.whole(1, 2)
    for x, y in luck.mixed(grown(way, 3) & bare):
        length = luck.whole(3, 4)
        trunk = luck.pick((box(x - 1, y, x + length - 2, y), box(x, y - 1, x, y + length - 2)))
        trunks = [trunk, land.opposite(trunk)] if in_pairs else [trunk]
        if all(each <= bare and grown(each) <= free and _leaves_room(land, each) for each in trunks):
            land.trees += trunks
            free -= grown(trunk, 5)
        if len(land.trees) >= wanted:
            return
    raise NoRoomError


def _leaves_room(land: Land, trunk: Region) -> bool:
    return len(grown(trunk, 2) - land.lawn) <= len(trunk) + 4


def expected_turns(land: Land) -> float:
    return _TURNS_A_STEP * (sum(map(len, _legs(land))) + len(land.hoops))


def _run_up(hoop: Hoop) -> Region:
    """A field beside each post, and two before and after them."""
    x, y = hoop.at
    corners = {(x + east, y + south) for east in (-2, 2) for south in (-2, 2)}
    return around(hoop.at, 2) - corners


def _place_for(room: Region, wish: Field, free: Region) -> Field:
    for east, south in sorted(around((0, 0), _MOST_NUDGE), key=lambda by: (abs(by[0]) + abs(by[1]), by)):
        if all((x + east, y + south) in free for x, y in room):
            return wish[0] + east, wish[1] + south
    raise NoRoomError


def _legs(land: Land) -> Iterator[list[Field]]:
    """The shortest roll from each piece to the next, entering every hoop from the right side."""
    free = land.lawn.difference(*land.trees, *(hoop.fields for hoop in land.hoops))
    start = land.start
    for hoop in land.hoops:
        yield _roll(start, neighbour(hoop.at, hoop.facing.opposite), free)
        start = neighbour(hoop.at, hoop.facing)
    yield _roll(start, land.goal, free)


def _roll(start: Field, end: Field, free: Region) -> list[Field]:
    came_from, reached = {start: start}, [start]
    for x, y in reached:
        if (x, y) == end:
            way = [end]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way
        for east, south in _STRAIGHT_FIRST:
            if (field := (x + east, y + south)) in free and field not in came_from:
                came_from[field] = x, y
                reached.append(field)
    raise NoRoomError
