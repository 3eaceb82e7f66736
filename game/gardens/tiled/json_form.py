"""Respells Tiled's JSON as the XML that Tiled would have saved, so that one reader serves both."""

import re
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

import msgspec

from game.gardens.limits import MAX_PARTS, check_amount
from game.gardens.tiled.elements import damaged

Node: TypeAlias = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_IMAGE_ATTRIBUTES = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
_KEYS_A_PART = 10
_MOST_VALUES = 2_000_000


def parse_json(text: str, file: str) -> Element:
    check_amount(text.count("{") + text.count("["), 2 * MAX_PARTS)
    check_amount(text.count('"') // 2, 2 * _KEYS_A_PART * MAX_PARTS)
    check_amount(text.count(","), _MOST_VALUES)
    data = text.encode(errors="replace")
    try:
        return _document(msgspec.json.decode(data))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        position = re.search(r"\(byte (\d+)\)", str(error))
        raise damaged(file, 1 + data.count(b"\n", 0, int(position[1]) if position else None)) from error


def _document(node: Node) -> Element:
    match node:
        case {"type": "map"} | {"layers": list(), "tilewidth": _}:
            return _map(node)
        case {"type": "tileset"} | {"tilewidth": _, "name": _}:
            return _tileset(node)
        case {"object": dict()}:
            return _template(node)
    return Element("unknown")


def _map(node: Node) -> Element:
    element = _element("map", node)
    element.extend([_tileset(each) for each in _nodes(node, "tilesets")])
    element.extend([_layer(each) for each in _nodes(node, "layers")])
    return element


def _template(node: Node) -> Element:
    element = Element("template")
    element.extend([_tileset(each) for each in _nodes(node, "tileset", single=True)])
    element.append(_object(node["object"]))
    return element


def _tileset(node: Node) -> Element:
    element = _element("tileset", node)
    element.extend([_element("tileoffset", each) for each in _nodes(node, "tileoffset", single=True)])
    element.extend([_tile(each) for each in _nodes(node, "tiles")])
    # Before Tiled 1.2, tiles were keyed by their id.
    if isinstance(tiles := node.get("tiles"), dict):
        element.extend([_tile(each | {"id": name}) for name, each in tiles.items() if isinstance(each, dict)])
    return element


def _tile(node: Node) -> Element:
    element = _element("tile", node)
    SubElement(element, "animation").extend([_element("frame", each) for each in _nodes(node, "animation")])
    return element


def _layer(node: Node) -> Element:
    element = _element(_LAYER_TAGS.get(_text(node.get("type")), "unknown"), node)
    element.attrib.pop("type", None)
    element.extend([_layer(each) for each in _nodes(node, "layers")])
    element.extend([_object(each) for each in _nodes(node, "objects")])
    if element.tag == "layer":
        element.append(_data(node))
    return element


def _data(layer: Node) -> Element:
    data = Element("data", {name: _text(layer.get(name)) for name in ("encoding", "compression")})
    data.text = _cells(layer)
    for chunk in _nodes(layer, "chunks"):
        data.append(_element("chunk", chunk))
        data[-1].text = _cells(chunk)
    return data


def _cells(node: Node) -> str:
    cells = node.get("data")
    return msgspec.json.encode(cells)[1:-1].decode() if isinstance(cells, list) else _text(cells)


def _object(node: Node) -> Element:
    element = _element("object", node)
    for shape in ("point", "ellipse", "capsule", "text"):
        if node.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if points := _nodes(node, shape):
            pairs = (f"{_text(point.get('x'))},{_text(point.get('y'))}" for point in points)
            SubElement(element, shape, points=" ".join(pairs))
    return element


def _element(tag: str, node: Node) -> Element:
    """An element with what many kinds have in common: attributes, properties and an image."""
    element = Element(tag, {name: text for name, value in node.items() if (text := _text(value))})
    if properties := _properties(node):
        SubElement(element, "properties").extend(properties)
    if node.get("image"):
        SubElement(element, "image", {xml: _text(node.get(name)) for name, xml in _IMAGE_ATTRIBUTES.items()})
    return element


def _properties(node: Node) -> list[Element]:
    pairs = [(each.get("name"), each.get("value")) for each in _nodes(node, "properties")]
    if isinstance(by_name := node.get("properties"), dict):
        pairs = list(by_name.items())
    return [Element("property", name=_text(name), value=_text(value)) for name, value in pairs]


def _nodes(node: Node, name: str, single: bool = False) -> list[Node]:
    value = [node.get(name)] if single else node.get(name)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, str | int | float) else ""
