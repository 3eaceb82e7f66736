"""What the largest and the most wasteful files cost the command line."""

import base64
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
import psutil
import zstandard

from game.match.match import Match
from game.match.record import FORMAT, MAX_MOVES, Record
from game.resources import ASSETS
from game.rules.chance import one_of
from tools.benchmarks.figure import Figure, at_most

_GIGABYTES = 4


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        seconds, megabytes = _cost(2, "check-map", _write_swelling_map(Path(name)))
        short, long = (
            _cost(0, "replay", _write_record(Path(name), count))[0] for count in (MAX_MOVES // 10, MAX_MOVES)
        )
    return [
        at_most(f"refusing a map that unpacks to {_GIGABYTES} GB", seconds, 1, "s"),
        at_most("memory for that refusal", megabytes, 200, "MB"),
        Figure("replaying 200,000 moves, beside a tenth of them", long, "s", short, "at most 10x", long <= 10 * short),
    ]


def _cost(status: int, command: str, path: Path) -> tuple[float, float]:
    """Seconds and megabytes, for the whole process."""
    began, peak = time.perf_counter(), 0
    arguments = [sys.executable, ASSETS.parent / "main.py", command, path, "--json"]
    with psutil.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.002)
        assert process.wait() == status
    return time.perf_counter() - began, peak / 1e6


def _write_swelling_map(folder: Path) -> Path:
    packer, megabyte = zstandard.ZstdCompressor().compressobj(), bytes(2**20)
    packed = b"".join(packer.compress(megabyte) for _ in range(_GIGABYTES * 1024)) + packer.flush()
    data = f'<data encoding="base64" compression="zstd">{base64.b64encode(packed).decode()}</data>'
    size, path = 'width="128" height="128"', folder / "swelling.tmx"
    path.write_text(f'<map {size} tilewidth="32" tileheight="32"><layer {size}>{data}</layer></map>')
    return path


def _write_record(folder: Path, moves: int) -> Path:
    """Random play, in a garden whose goal lies beyond a wide moat."""
    moat = [[x, y] for x in range(17) for y in range(3, 12)]
    garden = {"size": [17, 30], "off": moat, "start": [8, 28], "goal": [8, 1], "hoops": [{"at": [8, 20]}]}
    match, chance = Match(Record(format=FORMAT, game="croquet", players=("A", "B"), garden=garden)), Random(0)
    while len(match.made) < moves:
        match.submit(one_of(match.state.moves(), chance))
    path = folder / f"{moves}.json"
    path.write_bytes(msgspec.json.encode(match.record))
    return path
