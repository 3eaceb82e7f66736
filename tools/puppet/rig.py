"""The game's window, stepped a frame at a time."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game.bots.registry import GAMES
from game.gardens.catalogue import open_garden
from game.gardens.garden_map import GardenMap
from game.host.host import Host
from game.match.match import Match
from game.match.record import Record
from game.match.replay import replay
from game.match.thinking import InlineThinker, Thinker
from game.net.invitation import Listening
from game.scenes.launch import open_app
from game.scenes.play import seating
from game.scenes.play.playing import PlayScene
from game.scenes.registry import EDITIONS
from game.scenes.table.desk import Desk
from game.scenes.table.display import Display
from game.scenes.table.scene import TableScene
from game.ui.placement import LEAST_WINDOW
from game.ui.scene import Scene
from game.ui.widgets import Widget
from game.wire.messages import Status


def go_headless() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")


@cache
def _built_in(name: str) -> GardenMap:
    return open_garden(name, [])


def _garden_map(garden: str) -> GardenMap:
    """A built-in garden is read and checked only once. A file may have changed."""
    return open_garden(garden, []) if Path(garden).suffix else _built_in(garden)


def dealt(game: str, levels: Sequence[str | None], seed: int = 0, garden: str = "standard", **table: Any) -> Record:
    """A new match as the set-up screen makes it, but with bots of no temperament. A level of None is a person."""
    edition = EDITIONS[game]
    chairs = seating.resized(edition, replace(seating.usual_table(edition, 1), **table), len(levels))
    for seat, level in enumerate(levels):
        chairs = seating.with_level(chairs, seat, level)
    garden_map = _garden_map(garden) if GAMES[game].rules.has_garden else None
    return replace(seating.new_record(edition, chairs, garden_map, seed=seed), temperaments=())


class Rig:
    def __init__(
        self,
        home: Path,
        size: tuple[int, int] | None = LEAST_WINDOW,
        frame_rate: int = 60,
        thinker: Thinker | None = None,
        **settings: Any,
    ) -> None:
        self.app = open_app(home, thinker or InlineThinker(), size)
        self.app.change(**{"welcomed": True, "language": "en", **settings})
        self.app.reception.listening = Listening("127.0.0.1", 0)
        self.stage, self.frame_rate = self.app.stage, frame_rate
        self.after_frame: Callable[[bool], object] = lambda _drawn: None
        self.host_elsewhere: Callable[[], Host | None] = lambda: None
        """That of the table which this window visits."""
        pygame.event.clear()

    @property
    def top(self) -> Scene:
        return self.stage.top

    @property
    def table(self) -> TableScene:
        return next(scene for scene in reversed(self.stage.scenes) if isinstance(scene, TableScene))

    @property
    def display(self) -> Display[Any]:
        return self.table.display

    @property
    def desk(self) -> Desk:
        return self.table.desk

    @property
    def status(self) -> Status:
        return self.table.client.status

    @property
    def host(self) -> Host:
        host = self.table.host or self.host_elsewhere()
        assert host is not None, "this window does not host its table"
        return host

    @property
    def match(self) -> Match:
        return self.host.match

    @property
    def screen(self) -> pygame.Surface:
        return self.app.window.native.get_surface()

    def widget(self, key: str) -> Widget:
        widgets = {widget.key: widget for widget in self.top.focus.widgets}
        assert key in widgets, f"{type(self.top).__name__} has no {key!r}, only {list(widgets)}"
        return widgets[key]

    def sit_down(self, record: Record) -> None:
        """As `play RECORD` does."""
        self.stage.unwind(1, PlayScene(self.app, replay(record, lingers=True)))

    def finish_preparing(self) -> None:
        """With no time passing, so that what follows does not depend on how fast the machine paints."""
        while not self.stage.prepare():
            pass

    def draw_one_frame_in(self, count: int) -> None:
        """Runs the scenes' drawing at a part of its cost, for when nobody looks at the frames."""
        window, turns = self.app.window, cycle(range(count))
        draw = window.draw

        def now_and_then() -> None:
            if next(turns) == 0:
                self.finish_preparing()
                draw()

        window.draw = now_and_then  # type: ignore[method-assign]

    def frame(self) -> None:
        self.after_frame(self.app.frame(1 / self.frame_rate))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * self.frame_rate)):
            self.frame()

    def until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds * self.frame_rate)):
            if condition():
                return
            self.frame()
        raise TimeoutError(f"still waiting on {type(self.top).__name__} after {seconds} seconds of play")

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.frame()

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def close(self) -> None:
        self.app.close()
