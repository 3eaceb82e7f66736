"""A draft as Tiled would save it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.gardens.plan import TREE
from game.gardens.tiled.tilesets import OWN_TILESET
from game.rules.croquet.compass import Direction, Field
from game.workshop.draft import Draft
from game.workshop.tileset import own_tileset

FIELD = 32
"""In pixels."""
GROUND, DECORATION, PIECES = "Ground", "Decoration", "Pieces"
START, GOAL, HOOP, TRUNK = "Start", "Goal", "Hoop", "Trunk"
WORDS = ("author", "description", "theme", "title")

_HOOP_TILE, _START_TILE, _GOAL_TILE = 4, 5, 6
_PIVOTS = {Direction.N: (0, 1), Direction.E: (0, 0), Direction.S: (1, 0), Direction.W: (1, 1)}
"""A tile turns about its bottom left corner, which comes to lie in this corner of its field."""


def tmx_of(draft: Draft, embedding: bool = False) -> bytes:
    """It refers to the tileset beside it, unless it is `embedding` it."""
    (width, height), objects = draft.size, list(_objects(draft))
    root = _element("map", version=1.8, tiledversion="1.8.2", orientation="orthogonal", renderorder="right-down")
    _set(root, width=width, height=height, tilewidth=FIELD, tileheight=FIELD, infinite=0)
    _set(root, nextlayerid=4, nextobjectid=len(objects) + 1)
    tidy = draft.worded()
    SubElement(root, "properties").extend(_element("property", name=name, value=getattr(tidy, name)) for name in WORDS)
    root.append(own_tileset() if embedding else _element("tileset", firstgid=1, source=OWN_TILESET.name))
    root[-1].set("firstgid", "1")
    for number, (name, tiles) in enumerate([(GROUND, draft.ground), (DECORATION, draft.ornaments)], 1):
        root.append(_element("layer", id=number, name=name, width=width, height=height))
        SubElement(root[-1], "data", encoding="csv").text = _csv(tiles, width)
    group = SubElement(root, "objectgroup", id="3", name=PIECES)
    for number, each in enumerate(objects, 1):
        each.attrib = {"id": str(number), **each.attrib}
        group.append(each)
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace('" />', '"/>')
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _objects(draft: Draft) -> Iterator[Element]:
    if draft.start:
        yield _tile_object(START, _START_TILE, draft.start)
    if draft.goal:
        yield _tile_object(GOAL, _GOAL_TILE, draft.goal)
    for order, hoop in enumerate(draft.hoops, 1):
        element = _tile_object(f"{HOOP} {order}", _HOOP_TILE, hoop.at, hoop.facing)
        SubElement(element, "properties").append(_element("property", name="order", type="int", value=order))
        yield element
    for tree in draft.trees:
        x, y, width, height = (FIELD * fields for fields in (*tree.at, *tree.size))
        yield _element("object", name=TRUNK, type=TREE, x=x, y=y, width=width, height=height)


def _tile_object(name: str, tile: int, at: Field, facing: Direction = Direction.N) -> Element:
    x, y = (FIELD * (at[axis] + _PIVOTS[facing][axis]) for axis in (0, 1))
    element = _element("object", name=name, gid=tile, x=x, y=y, width=FIELD, height=FIELD)
    if facing is not Direction.N:
        _set(element, rotation=45 * facing)
    return element


def _csv(tiles: bytes, width: int) -> str:
    rows = (",".join(map(str, tiles[first : first + width])) for first in range(0, len(tiles), width))
    return "\n" + ",\n".join(rows) + "\n"


def _element(tag: str, /, **attributes: object) -> Element:
    _set(element := Element(tag), **attributes)
    return element


def _set(element: Element, /, **attributes: object) -> None:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
