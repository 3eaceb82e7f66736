"""A person at a puzzle's table, and the puzzles' screens for the contact sheet."""

from collections.abc import Callable, Iterator, Sequence

from game.puzzles.goals import PLAYER
from game.puzzles.judging import Verdict
from game.puzzles.puzzle import trick_shots
from game.rules.croquet.cards import DIVERSION, shot_route
from game.rules.croquet.events import Stop
from game.rules.croquet.moves import Shoot
from game.rules.croquet.reflections import foresee
from game.rules.croquet.state import Croquet
from game.rules.protocol import PASS, Move
from game.scenes.puzzles.table import PuzzleScene
from game.scenes.puzzles.today import Today
from game.scenes.puzzles.tricks import TrickShots
from tools.puppet.devices import Gadget, Mouse
from tools.puppet.player import People
from tools.puppet.rig import Rig


def solve(rig: Rig, gadget: Gadget) -> None:
    _play(rig, gadget, lambda: rig.host.terms.guide.advise(rig.match, PLAYER, None).moves)


def miss(rig: Rig, gadget: Gadget) -> None:
    """With a shot that makes nothing and hits nothing."""

    def choose() -> list[Move]:
        state = rig.match.ahead()
        assert isinstance(state, Croquet)
        shots = [move for move in state.moves() if isinstance(move, Shoot) and move.card != DIVERSION]
        legs = {shot: foresee(state.table, PLAYER, shot_route(shot.card, shot.direction)) for shot in shots}
        return [next((shot for shot, leg in legs.items() if leg.stop is Stop.REST and not leg.hoops), PASS)]

    _play(rig, gadget, choose)


def _play(rig: Rig, gadget: Gadget, choose: Callable[[], Sequence[Move]]) -> None:
    table = rig.table
    assert isinstance(table, PuzzleScene)

    def is_over() -> bool:
        if rig.desk.awaits(PLAYER) and rig.desk.mode.wants_an_answer:
            People(rig, gadget).make(PLAYER, choose())
        return table.verdict is not Verdict.OPEN

    rig.until(is_over)


def try_puzzles(rig: Rig) -> Iterator[str]:
    mouse = Mouse(rig)

    def after(name: str, seconds: float = 0.6) -> str:
        rig.finish_preparing()
        rig.wait(seconds)
        return name

    rig.stage.push(TrickShots(rig.app))
    mouse.press(trick_shots()[0].name)
    after("")
    miss(rig, mouse)
    yield after("puzzle-failed")
    mouse.press("retry")
    solve(rig, mouse)
    yield after("puzzle-solved")
    mouse.press("list")
    yield after("trick-shots", 2)
    mouse.press(next(puzzle.name for puzzle in trick_shots() if puzzle.goal.despite))
    after("")
    mouse.press("hint")
    yield after("puzzle")
    rig.stage.unwind(1, Today(rig.app))
    yield after("today", 2)
    mouse.press("play")
    after("")
    solve(rig, mouse)
    mouse.press("next")
    yield after("today-solved")
