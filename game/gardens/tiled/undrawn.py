"""The objects that the plain tree has no place for: terrain shapes, and those that do not count."""

from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from game.gardens.faults import Fault, LimitError, UnreadableError, noting
from game.gardens.plan import PIECES, Shape, Sighting
from game.gardens.tiled.layers import hidden_layers
from game.gardens.tiled.objects import Description, Objects
from game.points import Point


class Undrawn:
    def __init__(self, root: Element, objects: Objects) -> None:
        self._root, self._objects = root, objects
        self._shapes: dict[Element, Shape] = {}
        self.ignored: list[Sighting] = []
        self.shape_faults: list[Fault] = []

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """In the order of the file, whichever order their layer is drawn in."""
        return tuple(self._shapes[each] for each in self._root.iter("object") if each in self._shapes)

    def note(self, element: Element, described: Description, layer: str, offset: Point) -> None:
        """Takes each visible object that is no piece."""
        with noting(self.shape_faults):
            if described.is_terrain and min((shape := described.terrain(offset)).box.size) > 0:
                self._shapes[element] = shape
            elif described.kind:
                self.ignored.append(described.sighting(layer))

    def hidden_pieces(self) -> Iterator[Sighting]:
        """One from each hidden layer. May read more files, but nothing in them can get a map refused."""
        with suppress(LimitError):
            for layer in hidden_layers(self._root):
                if piece := self._first_piece(layer):
                    yield piece.sighting(layer.get("name", ""))

    def _first_piece(self, layer: Element) -> Description | None:
        for element in layer.iterfind("object"):
            with suppress(UnreadableError):
                if (described := self._objects.describe(element)).kind in PIECES:
                    return described
        return None
