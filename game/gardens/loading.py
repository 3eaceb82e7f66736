"""From a file to a playable garden, or to every reason why it is not one."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from game.gardens import checks
from game.gardens.faults import MOST_FAULTS, Fault, LimitError, MapError, Sketch, UnreadableError
from game.gardens.files import Files
from game.gardens.garden_map import GardenMap
from game.gardens.pieces import Piece, facing_of, order_of, pieces_of
from game.gardens.plan import GOAL_PEG, HOOP, START_PEG, TREE, Plan
from game.gardens.scenery import scenery_of
from game.gardens.terrain import look_of, painted_pieces, sketch_of
from game.gardens.text import shown
from game.gardens.tiled.normalising import Normaliser
from game.gardens.tiled.reading import read_plan
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Garden, Hoop

_LONGEST_DESCRIPTION = 1000


def load_garden(path: Path, files: Files | None = None) -> GardenMap:
    """Raises `MapError`. Pass `files` to learn what state each file was in when it was read."""
    files = files or Files()
    try:
        return _load(path, files)
    except (UnreadableError, LimitError) as error:
        raise MapError(path, [Fault(str(error))], sources=files.stamps) from error


def _load(path: Path, files: Files) -> GardenMap:
    normaliser = Normaliser(path, files)
    plan = read_plan(normaliser.tree(), normaliser.art)
    sketch, pieces = sketch_of(plan), pieces_of(plan)
    if faults := list(islice(_faults(normaliser, plan, sketch, pieces), MOST_FAULTS)):
        raise MapError(path, [*faults, *map(Fault, painted_pieces(plan))], sketch, files.stamps)
    garden = _garden(sketch, pieces)
    if faults := list(checks.reach_faults(pieces, garden)):
        raise MapError(path, faults, sketch, files.stamps)
    scenery, warnings = scenery_of(plan)
    return GardenMap(
        path=path,
        digest=files.digest,
        garden=garden,
        look=look_of(plan, sketch),
        title=shown(plan.properties.get("title", "")) or shown(path.stem),
        author=shown(plan.properties.get("author", "")),
        description=shown(plan.properties.get("description", ""), _LONGEST_DESCRIPTION),
        warnings=(*warnings, *painted_pieces(plan), *checks.blind_hoops(pieces, garden)),
        sources=tuple(files.stamps),
        scenery=scenery,
    )


def _faults(read: Normaliser, plan: Plan, sketch: Sketch, pieces: Sequence[Piece]) -> Iterator[Fault]:
    """Leaves out what only follows from another fault: without its tileset, no map has a lawn."""
    yield from dict.fromkeys([*read.tileset_faults, *read.terrain_faults, *read.object_faults])
    if read.tileset_faults:
        return
    if not read.terrain_faults:
        yield from list(checks.lawn_faults(sketch)) or checks.lie_faults(pieces, plan, sketch)
    if not read.object_faults:
        yield from checks.set_faults(pieces)
    yield from checks.overlap_faults(pieces, plan)


def _garden(sketch: Sketch, pieces: Sequence[Piece]) -> Garden:
    hoops = sorted(checks.of_kind(pieces, HOOP), key=lambda hoop: order_of(hoop.thing) or 0)
    return Garden(
        size=sketch.size,
        off=sketch.off,
        tree=frozenset(field for tree in checks.of_kind(pieces, TREE) for field in tree.fields),
        start=checks.of_kind(pieces, START_PEG)[0].at,
        goal=checks.of_kind(pieces, GOAL_PEG)[0].at,
        hoops=tuple(Hoop(hoop.at, facing_of(hoop.thing) or Direction.N) for hoop in hoops),
    )
