"""Today's puzzle, which follows from the date alone.

Every version must give the same one. So the themes below, their order, the gardens in `assets/puzzles/daily`, and the
way in which `seedlings` and `candidates` use chance must never change. Words may.
"""

import json
from datetime import date
from functools import cache, lru_cache, partial
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict

from game.i18n import N_
from game.puzzles.candidates import MOST_FIRST_SHOTS, RIVALS, Candidate, Idea, Pitch, deal
from game.puzzles.goals import PLAYER, Feat, PuzzleGoal
from game.puzzles.puzzle import FOLDER, Puzzle
from game.puzzles.seedlings import Sequel, a_bounce, a_claim, a_croquet, a_slope, another_shot, seedling
from game.puzzles.solver import Search
from game.rules.chance import dice, one_of, shuffled
from game.rules.croquet.compass import Direction
from game.rules.croquet.events import Stop
from game.rules.protocol import Card

_WITH_WATER = ("four-winds", "lily-pond", "seaside")
_WITH_CLOSE_HOOPS = ("first-steps", "standard", "lily-pond", "seaside")
_WITH_A_CLOSE_PEG = ("first-steps", "standard", "lily-pond", "seaside", "alternative")
_ALL = (*_WITH_A_CLOSE_PEG, "four-winds", "hedge-maze", "manor-park")


class _Theme(NamedTuple):
    goal: PuzzleGoal
    gardens: tuple[str, ...]
    sequel: Sequel
    hint: str
    tools: tuple[Card, ...] = ()


_TWO_HOOPS, _HOOP, _WIN = PuzzleGoal(Feat.HOOPS, 2), PuzzleGoal(Feat.HOOPS), PuzzleGoal(Feat.WIN)
_SET_UP = N_("The first shot must also set up the second.")
_WORK_BACK = N_("From which fields could you hit the peg? Get to one through the hoop.")
_READ_THE_PILE = N_("Find the field from which the top card sends you through.")
_READ_BOTH = N_("Two cards decide where the balls come to rest. Read both.")
_SLOPE = N_("The lawn can carry you part of the way.")
_OFF_THE_POST, _OFF_A_BALL = partial(a_bounce, Stop.POST), partial(a_bounce, Stop.BALL)
_THEMES = (
    _Theme(_TWO_HOOPS, _WITH_CLOSE_HOOPS, another_shot, _SET_UP),
    _Theme(_WIN, _WITH_A_CLOSE_PEG, another_shot, _WORK_BACK),
    _Theme(PuzzleGoal(Feat.OFF_THE_POST), _ALL, _OFF_THE_POST, _READ_THE_PILE),
    _Theme(PuzzleGoal(Feat.OFF_A_BALL), _ALL, _OFF_A_BALL, N_("Hit a ball, and your own bounces first.")),
    _Theme(PuzzleGoal(Feat.INTO_THE_POND), _WITH_WATER, a_croquet, _READ_BOTH),
    _Theme(PuzzleGoal(Feat.OFF_THE_COURSE), _ALL, a_croquet, _READ_BOTH),
    _Theme(PuzzleGoal(Feat.HOOPS, 2, "no-go"), _WITH_CLOSE_HOOPS, another_shot, _SET_UP, ("club",)),
    _Theme(PuzzleGoal(Feat.WIN, 1, "weakling"), _WITH_A_CLOSE_PEG, another_shot, _WORK_BACK, ("not-our-rules",)),
    _Theme(PuzzleGoal(Feat.WIN, 1, "went-around"), _WITH_A_CLOSE_PEG, another_shot, _WORK_BACK, ("concentration",)),
    _Theme(_HOOP, ("four-winds", "hedge-maze"), partial(a_slope, Direction.SE), _SLOPE, ("slope-se",)),
    _Theme(_HOOP, ("four-winds", "seaside", "manor-park"), partial(a_slope, Direction.SW), _SLOPE, ("slope-sw",)),
    _Theme(_HOOP, _ALL, a_claim, N_("You need only touch the hoop. Then insist."), ("went-through",)),
)
_TITLE = N_("Today’s puzzle")


class Composition:
    """A day's puzzle, which may be made a step at a time."""

    def __init__(self, day: date) -> None:
        self.puzzle: Puzzle | None = None
        self._day = day
        self._steps: Search[Puzzle] | None = None

    def work(self) -> bool:
        """Takes a step, and tells whether the puzzle is there."""
        if self.puzzle is None:
            steps, self._steps = self._steps or compose(self._day), None  # An error would leave them spent.
            try:
                next(steps)
                self._steps = steps
            except StopIteration as end:
                self.puzzle = end.value
        return self.puzzle is not None


composition_of = lru_cache(maxsize=8)(Composition)


def puzzle_of(day: date) -> Puzzle:
    composition = composition_of(day)
    while composition.puzzle is None:
        composition.work()
    return composition.puzzle


def compose(day: date) -> Search[Puzzle]:
    """Deals until the solver proves a position. Each round of days has every theme once."""
    number = day.toordinal()
    cycle, place = divmod(number, len(_THEMES))
    theme = shuffled(list(_THEMES), dice(0, "themes", cycle))[place]
    chance = dice(0, "daily", number)
    pitch, rival = _pitch(one_of(theme.gardens, chance)), one_of(RIVALS, chance)
    while not (candidate := (yield from _try(pitch, theme, chance))):
        yield
    record = asdict(candidate.record([rival], seed=number))
    return Puzzle(**record, name=day.isoformat(), title=_TITLE, hint=theme.hint, goal=theme.goal, teaches=theme.tools)


def _try(pitch: Pitch, theme: _Theme, chance: Random) -> Search[Candidate | None]:
    if not (found := seedling(pitch, theme.goal, theme.sequel, chance)):
        return None
    balls, cards = found
    threats = tuple(filter(None, [theme.goal.despite]))
    idea = Idea(theme.goal, (*theme.tools, *cards.hand), threats, hand=5, face_up=3, top=cards.top)
    candidate = deal(pitch, idea, balls, chance)
    return candidate if (yield from _is_worthy(candidate, theme.tools)) else None


def _is_worthy(candidate: Candidate, tools: tuple[Card, ...]) -> Search[bool]:
    """It can be done, in few ways, and not without its tools."""
    solver, spot = candidate.laid()
    if not (yield from solver.can_be_done(spot)) or any(
        candidate.without(PLAYER, card).can_be_done() for card in tools
    ):
        return False
    return len((yield from solver.first_shots(spot))) <= MOST_FIRST_SHOTS


@cache
def _pitch(name: str) -> Pitch:
    return Pitch(json.loads((FOLDER / "daily" / f"{name}.json").read_bytes()))
