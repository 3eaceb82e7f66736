"""The playing geometry of a garden."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.rules.croquet.compass import Direction, Field, neighbour

MAX_SIDE = 128
MAX_HOOPS = 32


class Ground(Enum):
    """What stands on a field of the course."""

    LAWN = auto()
    GAP = auto()
    POST = auto()
    PEG = auto()
    TREE = auto()


@dataclass(frozen=True)
class Hoop:
    at: Field
    facing: Direction

    @cached_property
    def posts(self) -> tuple[Field, Field]:
        """The left and the right post, as a ball that runs the hoop sees them."""
        return neighbour(self.at, self.facing.turned(-2)), neighbour(self.at, self.facing.turned(2))

    @cached_property
    def fields(self) -> tuple[Field, Field, Field]:
        return self.at, *self.posts

    def reversed(self) -> "Hoop":
        return Hoop(self.at, self.facing.opposite)


@dataclass(frozen=True)
class Garden:
    size: tuple[int, int]
    off: frozenset[Field]
    tree: frozenset[Field]
    start: Field
    goal: Field
    hoops: tuple[Hoop, ...]

    def __reduce__(self) -> tuple[type["Garden"], tuple[object, ...]]:
        """Leaves out the cached tables, which are quicker to work out again than to send to another process."""
        return Garden, (self.size, self.off, self.tree, self.start, self.goal, self.hoops)

    def on_course(self, field: Field) -> bool:
        return 0 <= field[0] < self.size[0] and 0 <= field[1] < self.size[1] and field not in self.off

    @cached_property
    def course(self) -> dict[Field, Ground]:
        """Every field on the course, and what stands on it."""
        width, height = self.size
        fields = [(x, y) for y in range(height) for x in range(width) if (x, y) not in self.off]
        ground = dict.fromkeys(fields, Ground.LAWN)
        ground.update((field, Ground.TREE) for field in self.tree if field in ground)
        for hoop in self.hoops:
            ground[hoop.at] = Ground.GAP
            ground.update(dict.fromkeys(hoop.posts, Ground.POST))
        ground[self.start] = ground[self.goal] = Ground.PEG
        return ground

    @cached_property
    def gaps(self) -> dict[Field, Field]:
        """The gap of the hoop that each post or gap belongs to."""
        return {field: hoop.at for hoop in self.hoops for field in hoop.fields}
