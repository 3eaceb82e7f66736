"""Folds groups into the layers that they hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.gardens.limits import check_layers
from game.gardens.plan import WHITE, Rgba
from game.gardens.tiled.elements import is_visible, number
from game.gardens.tiled.images import colour
from game.points import Point

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True, eq=False)
class Layer:
    element: Element
    offset: Point = (0, 0)
    tint: Rgba = WHITE
    """With the opacity as its alpha."""

    @property
    def name(self) -> str:
        return self.element.get("name", "")

    def holding(self, child: Element) -> "Layer":
        offset = self.offset[0] + number(child, "offsetx"), self.offset[1] + number(child, "offsety")
        return Layer(child, offset, tinted(self.tint, child))


def visible_layers(root: Element) -> list[Layer]:
    """From the bottom up."""
    _count(root)
    return list(_within(Layer(root)))


def hidden_layers(group: Element, hidden: bool = False) -> Iterator[Element]:
    """The object layers that are hidden, or in a hidden group."""
    for child in group:
        if child.tag == "group":
            yield from hidden_layers(child, hidden or not is_visible(child))
        elif child.tag == "objectgroup" and (hidden or not is_visible(child)):
            yield child


def tinted(tint: Rgba, element: Element) -> Rgba:
    own = colour(element.get("tintcolor", "")) or WHITE
    red, green, blue, alpha = (outer * inner / 255 for outer, inner in zip(tint, own, strict=True))
    opacity = min(max(number(element, "opacity", 1), 0), 1)
    return round(red), round(green), round(blue), round(alpha * opacity)


def _count(root: Element) -> None:
    found = [root]
    for parent in found:
        found.extend(child for child in parent if child.tag in _LAYER_TAGS)
        check_layers(len(found) - 1)


def _within(group: Layer) -> Iterator[Layer]:
    for child in group.element:
        if child.tag in _LAYER_TAGS and is_visible(child):
            layer = group.holding(child)
            yield from _within(layer) if child.tag == "group" else [layer]
