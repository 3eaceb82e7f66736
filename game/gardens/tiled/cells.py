"""Decodes a tile layer's data, never unpacking more than its size says."""

import base64
import io
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.gardens.faults import UnreadableError
from game.gardens.limits import MAX_CHUNK_CELLS, MAX_NUMBER, check_size
from game.gardens.text import shown
from game.gardens.tiled.elements import whole, wrong_length
from game.i18n import _

_BYTES_A_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Block(NamedTuple):
    """A rectangle of cells: a whole layer, or one chunk of an infinite one."""

    x: int
    y: int
    gids: NDArray[np.uint32]


def blocks_of(layer: Element, infinite: bool) -> Iterator[Block]:
    data = layer.find("data")
    if data is None:
        raise wrong_length(layer)
    chunks = data.findall("chunk")
    for chunk in chunks:
        yield _block(chunk, chunk.text or "", data, layer)
    if not chunks and (not infinite or (data.text or "").strip()):
        check_size(whole(layer, "width"), whole(layer, "height"))
        yield _block(layer, data.text or "", data, layer)


def _block(frame: Element, text: str, data: Element, layer: Element) -> Block:
    width, height = whole(frame, "width", least=1), whole(frame, "height", least=1)
    if width * height > MAX_CHUNK_CELLS:
        check_size(width, height)
    try:
        gids = _decode(text, data, width * height)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        message = _("The data of layer “{layer}” is damaged. Save the map again from Tiled.")
        raise UnreadableError(message.format(layer=shown(layer.get("name", "")))) from error
    if gids is None:
        raise wrong_length(layer)
    return Block(
        whole(frame, "x", least=-MAX_NUMBER), whole(frame, "y", least=-MAX_NUMBER), gids.reshape(height, width)
    )


def _decode(text: str, data: Element, count: int) -> NDArray[np.uint32] | None:
    """None unless there are just `count` cells."""
    if data.get("encoding") == "base64":
        length = count * _BYTES_A_CELL
        raw = _unpack(base64.b64decode(text), data.get("compression", ""), length + 1)
        return np.frombuffer(raw, dtype="<u4") if len(raw) == length else None
    text = text.strip().removesuffix(",")
    if text.count(",") + 1 != count:
        return None
    # Scripts that write JSON may spell 1 as 1.0.
    gids = np.array(list(map(float, text.split(","))))
    if not ((gids >= 0) & (gids < MAX_NUMBER) & (gids == np.floor(gids))).all():
        raise ValueError("not a gid")
    return gids.astype(np.uint32)


def _unpack(packed: bytes, compression: str, most: int) -> bytes:
    match compression:
        case "":
            return packed
        case "zlib" | "gzip":
            stream = zlib.decompressobj(_ZLIB_OR_GZIP)
            raw = stream.decompress(packed, most)
            if len(raw) < most and not stream.eof:
                raise zlib.error
            return raw
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
    raise ValueError(compression)
