"""A map at the limits loads, and one past them is refused before it costs much."""

import base64
import tracemalloc
import zlib

import pygame
import pytest
import zstandard

from tests.gardens.drafts import GARDEN, chunks, data, json_map, layer, point, refusal, tag, tileset

MEGABYTE = 2**20


def cheap_refusal(path):
    tracemalloc.start()
    try:
        message = str(refusal(path))
        assert tracemalloc.get_traced_memory()[1] < 60 * MEGABYTE
    finally:
        tracemalloc.stop()
    return message


def lay_out_largest(draft, hoops):
    pieces = {f"hoop {n}": point("hoop", 5 + n % 8 * 15, 5 + n // 8 * 25, order=n + 1) for n in range(hoops)}
    rows = ["#" * 128] + ["#" + "." * 126 + "#"] * 126 + ["#" * 128]
    draft.lay_out(rows, start=point("start_peg", 1, 1), goal=point("goal_peg", 126, 126), **pieces)


def test_the_largest_garden_loads(draft):
    lay_out_largest(draft, hoops=32)
    assert len(draft.load().garden.hoops) == 32


def test_hoops(draft):
    lay_out_largest(draft, hoops=33)
    assert "more than 32 hoops" in str(draft.refusal())


@pytest.mark.parametrize("size", [{"width": 129}, {"width": 60_000, "height": 60_000}])
def test_size(draft, size):
    draft.header.update(size)
    assert "128 × 128" in cheap_refusal(draft.save())
    assert "128 × 128" in cheap_refusal(draft.write("garden.tmj", json_map(**size)))


@pytest.mark.parametrize(
    "above",
    [
        chunks(["."], 128, 0),
        chunks(["."], 10**9, -(10**9)),
        tag("layer", data(tag("chunk", "1", width=60_000, height=60_000))),
        tag("layer", data("1"), width=60_000, height=60_000),
    ],
    ids=["one too far", "far away", "huge chunk", "huge layer"],
)
def test_size_of_an_infinite_map(draft, above):
    draft.header.update(infinite=1)
    draft.above = above
    assert "128 × 128" in cheap_refusal(draft.save())


def test_layers(draft):
    draft.ground = layer() * 63
    assert draft.load().garden == GARDEN
    draft.above = "<group/>"
    assert "64 layers" in str(draft.refusal())
    assert "64 layers" in str(refusal(draft.write("garden.tmj", json_map(layers=[{"type": "objectgroup"}] * 65))))


def test_file_size(draft):
    assert "10 MB" in cheap_refusal(draft.write("garden.tmx", draft.text + " " * 10 * MEGABYTE))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_is_unpacked_no_further_than_the_layers_size(draft, compression):
    packers = {"zlib": zlib.compressobj(1), "gzip": zlib.compressobj(1, wbits=31)}
    packer = packers.get(compression) or zstandard.ZstdCompressor().compressobj()
    packed = b"".join(packer.compress(bytes(MEGABYTE)) for _ in range(80)) + packer.flush()
    draft.ground = tag("layer", data(base64.b64encode(packed).decode(), compression), name="Ground", width=9, height=9)
    assert "“Ground” is longer" in cheap_refusal(draft.save())


def test_countless_parts(draft):
    draft.above = "<a/>" * 2_000_000
    assert "too much" in cheap_refusal(draft.save())
    assert "too much" in cheap_refusal(draft.write("garden.tmj", '{"layers":[' + "{}," * 3_000_000 + "{}]}"))


def test_countless_files(draft):
    draft.pieces["lost"] = "".join(tag("object", template=f"lost/{number}.tx") for number in range(3000))
    assert "too much" in str(draft.refusal())


def test_an_image_is_measured_and_not_taken_at_its_word(draft):
    pygame.image.save(pygame.Surface((8193, 1)), draft.folder / "art/tiles.png")
    assert "tiles.png is larger than the limit of 8192" in cheap_refusal(draft.save())


def test_an_image_that_is_said_to_be_too_large(draft):
    draft.write("art/set.tsx", tileset().replace('width="224"', 'width="9000"'))
    assert "8192" in str(draft.refusal())
