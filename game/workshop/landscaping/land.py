"""A garden while it is being laid out."""

from collections.abc import Iterable, Iterator

from game.points import Point
from game.rules.croquet.compass import Direction, Field
from game.rules.croquet.garden import Hoop
from game.workshop.landscaping.luck import Luck
from game.workshop.landscaping.outlines import Region, box, oval, sides
from game.workshop.tiles import Tile


class Land:
    """It begins as rough ground. What is neither lawn nor water is planted in the end."""

    def __init__(self, width: int, height: int, luck: Luck) -> None:
        self.width, self.height, self.luck = width, height, luck
        self.fields = box(0, 0, width - 1, height - 1)
        self.inside = box(1, 1, width - 2, height - 2)
        self.middle = width // 2, height // 2
        self.lawn: Region = set()
        self.water: Region = set()
        self.tiles: dict[Field, Tile] = {}
        self.start = self.goal = self.middle
        self.hoops: list[Hoop] = []
        self.trees: list[Region] = []

    @property
    def rough(self) -> Region:
        return self.fields - self.lawn - self.water

    @property
    def corners(self) -> list[Field]:
        return [(x, y) for y in (0, self.height - 1) for x in (0, self.width - 1)]

    def mow(self, area: Region) -> None:
        self.lawn |= area & self.inside
        self.water -= self.lawn

    def flood(self, area: Region) -> None:
        self.water |= area & self.fields
        self.lawn -= area
        self._clear(area)

    def dig(self, area: Region, plant: Tile = Tile.NONE) -> None:
        """A bed, which takes the theme's plants unless it is given one."""
        self.lawn -= area
        self.water -= area
        self._clear(area)
        if plant:
            self.adorn(area, plant)

    def pave(self, area: Region, surface: Tile = Tile.GRAVEL) -> None:
        self.adorn(area & self.lawn, surface)

    def adorn(self, fields: Iterable[Field], tile: Tile) -> None:
        self.tiles.update((field, tile) for field in fields if field in self.fields)

    def mirrored(self, area: Region) -> Region:
        """The area in all four quarters."""
        right, bottom = self.width - 1, self.height - 1
        return {field for x, y in area for field in ((x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y))}

    def opposite(self, area: Region) -> Region:
        return {(self.width - 1 - x, self.height - 1 - y) for x, y in area}

    def round_corners(self, least: float, most: float) -> None:
        for corner in self.corners:
            self.dig(oval(corner, self.luck.between(least, most), self.luck.between(least, most)) - self.water)

    def smooth(self) -> None:
        """Does away with single fields that jut out."""
        for _pass in range(2):
            self.mow({field for field in self.water | self.rough if len(sides(field) & self.lawn) == 3})
            self.flood({field for field in self.fields - self.water if len(sides(field) & self.water) > 2})
            self.dig(set(self._jutting(self.lawn)) | set(self._jutting(self.water)) & self.inside)

    def route(self, start: Point, *hoops: tuple[float, float, Direction], goal: Point) -> None:
        """Roughly where the pieces go. Each is moved later to where it has room."""
        self.start, self.goal = (round(start[0]), round(start[1])), (round(goal[0]), round(goal[1]))
        self.hoops = [Hoop((round(x), round(y)), facing) for x, y, facing in hoops]

    def _clear(self, area: Region) -> None:
        for field in area:
            self.tiles.pop(field, None)

    @staticmethod
    def _jutting(area: Region) -> Iterator[Field]:
        return (field for field in area if len(sides(field) & area) < 2)
