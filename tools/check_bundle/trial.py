"""One trial of a built program, in a new home folder."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.points import Point
from tools.bundle import ROOT
from tools.check_bundle.system import System
from tools.check_bundle.window import SIZE, Window
from tools.puppet.phone import LOOPBACK
from tools.puppet.rig import Rig

OLD_HOME = ROOT / "tests" / "storage" / "format-1"


@dataclass(frozen=True)
class Trial:
    system: System
    home: Path

    def output(self, *arguments: str) -> str:
        with self.system.start(self.home, *arguments) as running:
            printed = running.process.communicate(timeout=300)[0]
            assert running.process.returncode == 0, f"{arguments} failed"
        return printed

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Window]:
        with self.system.start(self.home, "play", "--bind", LOOPBACK, *arguments) as running:
            yield Window(running)

    @contextmanager
    def twin(self, language: str) -> Iterator[Rig]:
        with tempfile.TemporaryDirectory() as name:
            home = shutil.copytree(self.home, Path(name) / "home")
            with closing(Rig(home, SIZE, frame_rate=10, language=language)) as rig:
                yield rig

    def settle(self, **settings: object) -> None:
        """As if the game had been started before."""
        (self.home / "settings.json").write_text(json.dumps({"format": 1, "welcomed": True, **settings}))

    def click_until(self, window: Window, move: str, *spots: Point) -> None:
        """Until a move that begins so has been saved."""

        def is_made() -> bool:
            if any(each.startswith(move) for each in self.moves()):
                return True
            for spot in spots:
                window.click(spot)
                time.sleep(0.3)
            return False

        window.until(f"“{move}”", is_made)

    def moves(self) -> list[str]:
        return [move for path in self.home.glob("saves/*.json") for move in read(path).get("moves", ())]


def read(path: Path) -> Any:
    return json.loads(path.read_bytes())
