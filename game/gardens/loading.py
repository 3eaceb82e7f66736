"""From a file to a playable garden, or to every reason why it is not one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.gardens import checks
from game.gardens.faults import MOST_FAULTS, Fault, LimitError, MapError, TerrainSketch, UnreadableError
from game.gardens.files import Files
from game.gardens.first_meanings import as_first_read, first_reading_warning
from game.gardens.garden_map import GardenMap
from game.gardens.limits import LONGEST_DESCRIPTION
from game.gardens.pieces import MapPiece, facing_of, order_of, pieces_of
from game.gardens.plan import GOAL_PEG, HOOP, START_PEG, TREE, Plan
from game.gardens.scenery import scenery_of
from game.gardens.slips import meaning_slips, unknown_theme
from game.gardens.terrain import look_of, sketch_of
from game.gardens.text import shown
from game.gardens.tiled.normalising import Normaliser
from game.gardens.tiled.reading import read_plan
from game.rules.croquet.compass import Direction
from game.rules.croquet.garden import Garden, Hoop


@dataclass(frozen=True)
class _Reading:
    """What a plan amounts to. It has a garden unless it has faults."""

    plan: Plan
    faults: Sequence[Fault]
    sketch: TerrainSketch | None = None
    pieces: Sequence[MapPiece] = ()
    garden: Garden | None = None


def load_garden(path: Path, files: Files | None = None) -> GardenMap:
    """Raises `MapError`. Pass `files` to learn what state each file was in when it was read."""
    files = files or Files()
    try:
        return _load(path, files)
    except (UnreadableError, LimitError) as error:
        raise MapError(path, [Fault(str(error))], sources=files.stamps) from error


def load_plan(path: Path, files: Files) -> tuple[Plan, bool]:
    """What a map shows, playable or not, and whether all of it could be read. Raises what `Files` does."""
    read = Normaliser(path, files)
    plan = read_plan(read.tree(), read.art, read.undrawn.shapes)
    if _read(read, plan, read.undrawn.shape_faults).faults and not _read(read, as_first_read(plan)).faults:
        plan = as_first_read(plan)
    return plan, not (read.tileset_faults or read.terrain_faults or read.object_faults or read.undrawn.shape_faults)


def _load(path: Path, files: Files) -> GardenMap:
    normaliser = Normaliser(path, files)
    tree, undrawn = normaliser.tree(), normaliser.undrawn
    plan = read_plan(tree, normaliser.art, undrawn.shapes)
    today = _read(normaliser, plan, undrawn.shape_faults)
    reading = _read(normaliser, as_first_read(plan)) if today.faults else today
    # Taken before hidden layers are looked into: what only they use is no part of the garden.
    digest = files.digest
    slips = list(meaning_slips(plan, undrawn.ignored, undrawn.hidden_pieces()))
    plan, sketch, garden = reading.plan, reading.sketch, reading.garden
    if garden is None or sketch is None:
        raise MapError(path, [*today.faults, *map(Fault, slips)], today.sketch, files.stamps)
    scenery, art_warnings = scenery_of(plan)
    warnings = [*map(first_reading_warning, today.faults[:1]), *art_warnings, *slips, *unknown_theme(plan)]
    return GardenMap(
        path=path,
        digest=digest,
        garden=garden,
        look=look_of(plan, sketch),
        title=shown(plan.properties.get("title", "")) or shown(path.stem),
        author=shown(plan.properties.get("author", "")),
        description=shown(plan.properties.get("description", ""), LONGEST_DESCRIPTION),
        warnings=(*warnings, *checks.blind_hoops(reading.pieces, garden, sketch)),
        sources=tuple(files.stamps),
        scenery=scenery,
    )


def _read(normaliser: Normaliser, plan: Plan, shape_faults: Sequence[Fault] = ()) -> _Reading:
    pieces = pieces_of(plan)
    try:
        sketch = sketch_of(plan)
    except LimitError as error:
        return _Reading(plan, [Fault(str(error))])
    if faults := [*shape_faults, *islice(_faults(normaliser, plan, sketch, pieces), MOST_FAULTS)]:
        return _Reading(plan, faults, sketch)
    garden = _garden(sketch, pieces)
    faults = list(checks.reach_faults(pieces, garden))
    return _Reading(plan, faults, sketch, pieces, None if faults else garden)


def _faults(read: Normaliser, plan: Plan, sketch: TerrainSketch, pieces: Sequence[MapPiece]) -> Iterator[Fault]:
    """Leaves out what only follows from another fault: without its tileset, no map has a lawn."""
    yield from dict.fromkeys([*read.tileset_faults, *read.terrain_faults, *read.object_faults])
    if read.tileset_faults:
        return
    if not read.terrain_faults:
        yield from list(checks.lawn_faults(sketch)) or checks.lie_faults(pieces, plan, sketch)
    if not read.object_faults:
        yield from checks.set_faults(pieces)
    yield from checks.overlap_faults(pieces, plan)


def _garden(sketch: TerrainSketch, pieces: Sequence[MapPiece]) -> Garden:
    hoops = sorted(checks.of_kind(pieces, HOOP), key=lambda hoop: order_of(hoop.thing) or 0)
    return Garden(
        size=sketch.size,
        off=sketch.off,
        tree=frozenset(field for tree in checks.of_kind(pieces, TREE) for field in tree.fields),
        start=checks.of_kind(pieces, START_PEG)[0].at,
        goal=checks.of_kind(pieces, GOAL_PEG)[0].at,
        hoops=tuple(Hoop(hoop.at, facing_of(hoop.thing) or Direction.N) for hoop in hoops),
    )
