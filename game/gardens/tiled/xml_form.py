"""Parses Tiled's XML, and gives up as soon as a file shows that it is past a limit."""

from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from game.gardens.faults import UnreadableError
from game.gardens.limits import MAX_CHUNK_CELLS, MAX_PARTS, check_amount, check_layers
from game.gardens.text import shown
from game.gardens.tiled.elements import check_header, damaged, wrong_length
from game.i18n import _

_ATTRIBUTES_A_PART = 8
_LONGEST_NAMESPACE = 200


def parse_xml(text: str, file: str) -> Element:
    check_amount(text.count("=") - text.count("<tile gid="), _ATTRIBUTES_A_PART * MAX_PARTS)
    check_layers(text.count("<layer "))
    parser = DefusedXMLParser(target=_Builder())
    # Default attributes multiply like entities do.
    parser.parser.AttlistDeclHandler = _forbid
    try:
        parser.feed(text)
        root: Element = parser.close()
    except DefusedXmlException as error:
        message = _("The file {file} defines XML entities or defaults, which is not allowed. Remove its DOCTYPE.")
        raise UnreadableError(message.format(file=shown(file))) from error
    except ParseError as error:
        raise damaged(file, error.position[0]) from error
    except UnicodeError as error:
        raise damaged(file, 1) from error
    return root


def _forbid(*_declaration: object) -> NoReturn:
    raise DefusedXmlException


class _Builder:
    """Builds the tree, but turns layer data of one element a cell into CSV, which takes a hundredth of the memory."""

    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self._open: list[Element] = []
        self._cells: list[str] = []
        self._in_cell = False
        self._parts = 0

    def start_ns(self, _prefix: str, uri: str) -> None:
        check_amount(len(uri), _LONGEST_NAMESPACE)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self._open and self._open[-1].tag in ("data", "chunk"):
            self._in_cell = True
            self._cells.append(attributes.get("gid", "0"))
            if len(self._cells) > MAX_CHUNK_CELLS:
                raise wrong_length(next((each for each in self._open if each.tag == "layer"), self._open[-1]))
            return
        self._check(element := self._tree.start(tag, attributes))
        self._open.append(element)

    def data(self, text: str) -> None:
        if not self._cells:
            self._tree.data(text)

    def end(self, tag: str) -> None:
        if self._in_cell and tag == "tile":
            self._in_cell = False
        elif self._open:
            if self._cells:
                self._tree.data(",".join(self._cells))
                self._cells.clear()
            self._tree.end(self._open.pop().tag)

    def close(self) -> Element:
        return self._tree.close()

    def _check(self, element: Element) -> None:
        self._parts += 1
        check_amount(self._parts)
        if element.tag == "map" and not self._open:
            check_header(element)
