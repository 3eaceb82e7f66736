"""A built program, and how it is started on its system."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageGrab

FOLDER = "Søs og Åges spil"
"""Where a bundle is unpacked."""
_PATIENCE = 180


@dataclass(frozen=True)
class System:
    program: Path
    environment: Mapping[str, str]
    pictures: Path
    workers: Callable[[], int] = lambda: 0
    """Counts the processes that the program has started to think or paint."""
    launcher: tuple[str, ...] = ()
    name_of: Callable[[Path], str] = str
    """A path as the program knows it."""
    grain: int = 1
    """Screens are compared in squares of so many pixels. Another system spaces its letters a little differently."""

    @property
    def display(self) -> str:
        return self.environment["DISPLAY"]

    @contextmanager
    def start(self, home: Path, *arguments: str) -> Iterator["Running"]:
        env = {**self.environment, "CROQUET_CLOVER_HOME": self.name_of(home)}
        command, pipe = [*self.launcher, str(self.program), *arguments], subprocess.PIPE
        # Under wine, Python cannot start on the handles of a terminal or a file, so complaints too go through a pipe.
        relay = subprocess.Popen(["cat"], stdin=pipe, stdout=sys.stderr)
        with subprocess.Popen(
            command, cwd=home, env=env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=relay.stdin, errors="replace"
        ) as process:
            try:
                yield Running(self, process)
            finally:
                process.kill()


@dataclass
class Running:
    system: System
    process: "subprocess.Popen[str]"

    def until(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if self.process.poll() is not None or time.monotonic() > deadline:
                ImageGrab.grab(xdisplay=self.system.display).save(self.system.pictures / "failure.png")
                raise AssertionError(f"waited in vain for {what}")
            time.sleep(0.5)
