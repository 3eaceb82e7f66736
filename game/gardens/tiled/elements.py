"""Checked reading of an element's attributes and properties."""

from xml.etree.ElementTree import Element

from game.gardens.faults import UnreadableError
from game.gardens.limits import MAX_NUMBER, check_size
from game.gardens.text import key, shown
from game.i18n import _


def number(element: Element, name: str, default: float = 0, least: float = -MAX_NUMBER) -> float:
    try:
        value = float(element.get(name) or default)
    except ValueError:
        raise bad_value(element, name) from None
    if not least <= value < MAX_NUMBER:
        raise bad_value(element, name)
    return value


def whole(element: Element, name: str, default: int = 0, least: int = 0) -> int:
    value = number(element, name, default, least)
    if value != int(value):
        raise bad_value(element, name)
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    value = key(element.get(name, ""))
    return value not in ("0", "false") if value else default


def is_visible(element: Element) -> bool:
    return flag(element, "visible", default=True)


def class_of(element: Element) -> str:
    return key(element.get("class") or element.get("type") or "")


def properties_of(element: Element) -> dict[str, str]:
    """The properties that have a plain value. Tiled writes one of several lines as the element's text."""
    values = {
        key(each.get("name", "")): (each.get("value") or each.text or "").strip()
        for each in element.iterfind("properties/property")
    }
    return {name: value for name, value in values.items() if value}


def check_header(root: Element) -> None:
    """What a map's first line is enough to refuse."""
    orientation = root.get("orientation", "orthogonal")
    if key(orientation) != "orthogonal":
        orientation = "isometric, staggered" if orientation == "staggered" else shown(orientation)
        message = _("The map is {orientation}, but a garden must be orthogonal. Change that in Map Properties.")
        raise UnreadableError(message.format(orientation=orientation))
    if not flag(root, "infinite"):
        check_size(whole(root, "width", least=1), whole(root, "height", least=1))


def bad_value(element: Element, name: str) -> UnreadableError:
    part = f"{element.tag} {element.get('name') or element.get('id', '')}"
    message = _("The map is damaged: “{value}” will not do as the {name} of “{part}”. Correct it, or use a backup.")
    return UnreadableError(message.format(value=shown(element.get(name, ""), 30), name=name, part=shown(part)))


def damaged(file: str, line: int) -> UnreadableError:
    message = _("The file {file} is damaged or incomplete at line {line}. Save it again from Tiled.")
    return UnreadableError(message.format(file=shown(file), line=line))


def wrong_length(layer: Element) -> UnreadableError:
    message = _("The data of layer “{layer}” is longer or shorter than its size says. Save the map again from Tiled.")
    return UnreadableError(message.format(layer=shown(layer.get("name", ""))))
