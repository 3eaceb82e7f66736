"""How long people wait: whole games through the real scenes, undrawn, in game time at normal speed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from game.rules.protocol import Seat, TurnBegan
from game.ui.clock import TICKS_A_SECOND
from tools.benchmarks import pace_wins
from tools.benchmarks.figure import Figure, at_most
from tools.puppet.devices import Mouse
from tools.puppet.player import KeenPeople
from tools.puppet.rig import Rig, dealt, go_headless

_SEATS = 4


@dataclass
class Demands:
    """What some games have asked of their people. Ticks and turns are those of bots, if there are any."""

    ticks: int = 0
    turns: int = 0
    curtains: int = 0
    beats: set[tuple[int, int]] = field(default_factory=set)
    stops: set[tuple[int, int]] = field(default_factory=set)
    ticks_by_event: Counter[str] = field(default_factory=Counter)
    """Where the time goes."""


def measure(seeds: int, games: int) -> list[Figure]:
    return [*(_alone(seeds) + _friends(seeds) if seeds else ()), *(pace_wins.measure(games) if games else ())]


def _alone(seeds: int) -> list[Figure]:
    tally = play([[None if seat == seed % _SEATS else "normal" for seat in range(_SEATS)] for seed in range(seeds)])
    return [
        at_most("Alone: timed beats", len(tally.beats) / seeds, 0, "a game", 83),
        at_most("Alone: stops", len(tally.stops) / seeds, 16, "a game", 9),
        at_most("Alone: a round of three bots", 3 * tally.ticks / tally.turns / TICKS_A_SECOND, 13, "s", 21),
    ]


def _friends(seeds: int) -> list[Figure]:
    tally = play([[None] * _SEATS] * seeds)
    return [
        at_most("Four secret hands: beats", len(tally.beats) / tally.turns, 2.2, "a turn", 4.0),
        at_most("Four secret hands: curtains", tally.curtains / tally.turns, 2.3, "a turn", 3.2),
        at_most("Four secret hands: a turn", tally.ticks / tally.turns / TICKS_A_SECOND, 8.5, "s", 14.9),
    ]


def play(tables: Sequence[Sequence[str | None]]) -> Demands:
    """One game of Croquet at each table, with its place in the list as the seed."""
    go_headless()
    tally = Demands()
    with TemporaryDirectory() as home:
        rig = Rig(Path(home))
        rig.app.window.draw = lambda: None  # type: ignore[method-assign]
        for seed, levels in enumerate(tables):
            _play_one(rig, seed, levels, tally)
        rig.close()
    return tally


def _play_one(rig: Rig, seed: int, levels: Sequence[str | None], tally: Demands) -> None:
    rig.sit_down(dealt("croquet", levels, seed, open_hands=False))
    rig.host.keeper = None
    timed = [seat for seat, level in enumerate(levels) if level] or range(len(levels))
    with counting(rig, seed, timed, tally):
        people = KeenPeople(rig, Mouse(rig), pace_wins.QUEUED)
        people.play_until(lambda: rig.host.director.ended and rig.display.at_rest)


@contextmanager
def counting(rig: Rig, seed: int, timed: Sequence[Seat], tally: Demands) -> Iterator[None]:
    """While one game is played, the turns of the `timed` seats."""
    table, host = rig.table, rig.host
    viewer: Seat | None = table.display.looks.viewer

    def count(_drawn: bool) -> None:
        nonlocal viewer
        display, status = table.display, table.client.status
        if display.shown.turn in timed:
            tally.ticks += 1
            waits_for = "beat" if status.beat else "curtain" if table.desk.mode.curtain else "other"
            tally.ticks_by_event[waits_for if display.at_rest else type(display.timeline.event).__name__] += 1
        if status.beat:
            (tally.beats if status.beat.length else tally.stops).add((seed, host.director.asking.id))
        tally.curtains += display.looks.viewer not in (viewer, None)
        viewer = display.looks.viewer

    rig.after_frame = count
    yield
    rig.after_frame = lambda _drawn: None
    tally.turns += sum(isinstance(event, TurnBegan) and event.seat in timed for event in host.match.events)
