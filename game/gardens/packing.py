"""Gathers a map and its files under plain names, which tell nothing of the folders that they came from."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any, TypeAlias
from xml.etree.ElementTree import tostring

from defusedxml.ElementTree import fromstring

from game.gardens.faults import UnreadableError
from game.gardens.files import MAP_SUFFIXES, Files
from game.gardens.image_files import OversizedError, size_of
from game.gardens.text import decoded, file_key, plain_name
from game.gardens.tiled.documents import parse
from game.gardens.tiled.tilesets import locate_tileset

_Rename: TypeAlias = Callable[[str, str], str]
"""From a kind of file and a reference to it, to its name in the pack."""

_SUFFIXES = {"map": (".tmx", ".tmj"), "tileset": (".tsx", ".tsj"), "template": (".tx", ".tj")}
_IN_XML = {"tileset": ("source", "tileset"), "image": ("source", "image"), "object": ("template", "template")}
_IN_JSON = {"source": "tileset", "image": "image", "template": "template"}
_EXPORT_TARGETS = "editorsettings"
_LONGEST_STEM = 80


class Packing:
    def __init__(self, path: Path, files: Files, only: Collection[Path] | None = None) -> None:
        """Takes the files that the map names, or `only` some. Raises `LimitError`."""
        self.contents: dict[str, bytes] = {}
        self._files, self._only = files, only
        self._names: dict[tuple[str, Path], str] = {}
        self._taken: set[str] = set()
        self._waiting: list[tuple[str, Path, str]] = []
        self._take("map", path)
        while self._waiting:
            name, path, text = self._waiting.pop()
            rewrite = _rewritten_xml if text.startswith("<") else _rewritten_json
            self.contents[name] = rewrite(text, partial(self._rename, path))

    def _rename(self, referrer: Path, kind: str, reference: str) -> str:
        if kind == "tileset":
            return self._take(kind, locate_tileset(self._files, reference, referrer))
        return self._take(kind, self._files.locate(reference, referrer))

    def _take(self, kind: str, path: Path) -> str:
        if (kind, path) not in self._names:
            data = self._read(kind, path)
            if kind == "image":
                is_misnamed = plain_name(path.name).lower().endswith(MAP_SUFFIXES)
                name = self._free_name(path, ".img" if is_misnamed else path.suffix or ".img", "/")
                self.contents |= {name: data} if data else {}
            else:
                text = decoded(data)
                name = self._free_name(path, _SUFFIXES[kind][text.startswith("{")], "-")
                self._waiting += [(name, path, text)] if data else []
            self._names[kind, path] = name
        return self._names[kind, path]

    def _read(self, kind: str, path: Path) -> bytes:
        """Nothing of a file that is not what the map takes it for: a stranger's map may name any of ours."""
        if self._only is None or path in self._only:
            with suppress(UnreadableError, OversizedError):
                data = self._files.read(path)
                if size_of(data) if kind == "image" else parse(decoded(data), path.name).tag == kind:
                    return data
        return b""

    def _free_name(self, path: Path, suffix: str, joint: str) -> str:
        """Namesakes get a number in front. For an image it is a folder, since our own is known by its name."""
        plain = plain_name((path.stem[:_LONGEST_STEM].lstrip(". ") or "_") + suffix[:8])
        names = (f"{number}{joint}{plain}" if number > 1 else plain for number in count(1))
        name = next(name for name in names if file_key(name) not in self._taken)
        self._taken.add(file_key(name))
        return name


def _rewritten_xml(text: str, rename: _Rename) -> bytes:
    root = fromstring(text)
    for settings in root.findall(_EXPORT_TARGETS):
        root.remove(settings)
    for element in root.iter():
        attribute, kind = _IN_XML.get(element.tag, ("", ""))
        if reference := element.get(attribute):
            element.set(attribute, rename(kind, reference))
        elif element.get("type") == "file" and (value := element.get("value")):
            element.set("value", PureWindowsPath(value).name)
    data: bytes = tostring(root, encoding="UTF-8", xml_declaration=True)
    return data


def _rewritten_json(text: str, rename: _Rename) -> bytes:
    def rewritten(node: dict[str, Any]) -> dict[str, Any]:
        node.pop(_EXPORT_TARGETS, None)
        for key, kind in _IN_JSON.items():
            if isinstance(reference := node.get(key), str) and reference:
                node[key] = rename(kind, reference)
        if node.get("type") == "file" and isinstance(value := node.get("value"), str):
            node["value"] = PureWindowsPath(value).name
        return node

    root = json.loads(text, object_hook=rewritten)
    return json.dumps(root, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
