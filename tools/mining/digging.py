"""Deals cards to bots' positions until one of them is the puzzle that a recipe asks for."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.match.jobs import finish
from game.puzzles.candidates import MOST_FIRST_SHOTS, RIVALS, Candidate, Idea, Pitch, deal
from game.puzzles.goals import PLAYER, Feat, PuzzleGoal
from game.puzzles.puzzle import Puzzle
from game.puzzles.seedlings import Cards
from game.rules.chance import dice, one_of
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import CANCELS, DECK, DIVERSION
from game.rules.croquet.compass import Field
from game.rules.croquet.moves import Shoot
from game.rules.protocol import Card, FaceUp
from tools.mining.positions import Hoops, pitch_of, positions_in
from tools.mining.rating import cards_taught
from tools.mining.sowing import Sower

_MOST_MOVES_TRIED, _MOST_IF_WIDE_OPEN = 2500, 8000
"""So that a whole proof takes a moment."""
_WIDE_OPEN = {DIVERSION, "extra-turn"}
_DEFENCES = {*CANCELS, "concentration"}
_REACH = 6
_SEEDS = 20
_ROOM_FOR_A_PAIR = 5
_DEALS_A_SOWING = 4


class TrickRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    hint: str
    garden: str
    goal: PuzzleGoal
    tools: tuple[Card, ...] = ()
    threats: tuple[Card, ...] = ()
    hand: int = 5
    face_up: int = 3
    seats: int = 2
    left: int = 1
    """How many targets the player has left, where the goal is to win."""
    hoops: Hoops = ()
    """In place of the garden's own: no shipped garden has three close enough for one turn."""


def dig(recipe: TrickRecipe, taken: Collection[tuple[Field, ...]], deals: int) -> Puzzle | None:
    """`taken` is where the balls lie in the other puzzles."""
    pitch, chance = pitch_of(recipe.garden, recipe.hoops), dice(0, recipe.name, 0)
    positions = [
        balls
        for balls in positions_in(pitch, recipe.seats)
        if _suits(recipe, pitch, balls) and tuple(ball.at for ball in balls) not in taken
    ]
    for candidate in islice(_candidates(recipe, pitch, positions, chance), deals):
        if not (_is_promising(candidate, recipe) and _is_sharp(candidate, recipe)):
            continue
        if {*recipe.tools, *recipe.threats} <= set(taught := cards_taught(candidate)):
            first = int(chance.random() * len(RIVALS))
            record = candidate.record(RIVALS[first:] + RIVALS[:first], seed=0)
            words: dict[str, Any] = {"name": recipe.name, "title": recipe.title, "hint": recipe.hint}
            if puzzle := _without_flukes(Puzzle(**asdict(record), **words, goal=recipe.goal, teaches=taught)):
                return puzzle
    return None


def _candidates(
    recipe: TrickRecipe, pitch: Pitch, positions: list[tuple[Ball, ...]], chance: Random
) -> Iterator[Candidate]:
    while positions:
        balls = one_of(positions, chance)
        if (cards := _sown(recipe, Sower(pitch, balls, chance))) is None:
            positions.remove(balls)
            continue
        idea = Idea(recipe.goal, (*recipe.tools, *cards.hand), recipe.threats, recipe.hand, recipe.face_up, cards.top)
        if not Counter((*idea.tools, *idea.threats, *idea.top)) - Counter(DECK):
            yield from (deal(pitch, idea, balls, chance) for _ in range(_DEALS_A_SOWING))


def _sown(recipe: TrickRecipe, sower: Sower) -> Cards | None:
    """None for a hopeless position. Where a tool moves the ball, the cards are left to chance."""
    feat, tools = recipe.goal.feat, set(recipe.tools)
    if feat not in (Feat.HOOPS, Feat.WIN):
        return sower.hit(feat)
    targets = recipe.left if feat is Feat.WIN else recipe.goal.count
    claim = feat is Feat.HOOPS and "went-through" in tools
    if not claim and tools - _DEFENCES - {"extra-turn", "elephant", "copy-shot", "good-trick"}:
        return Cards()
    if (run := sower.run(targets, "extra-turn" in tools, claim)) is None:
        return None
    if "elephant" in tools:
        return Cards(run[:-1], top=run[-1:])
    return Cards(tuple(dict.fromkeys(run)) if tools & {"copy-shot", "good-trick"} else run)


def _suits(recipe: TrickRecipe, pitch: Pitch, balls: Sequence[Ball]) -> bool:
    own, feat = balls[PLAYER], recipe.goal.feat
    target, left = pitch.targets[own.progress], len(pitch.targets) - own.progress
    meets_a_rival = any(_apart(own.at, ball.at) <= _REACH for ball in balls[1:])
    if feat in (Feat.INTO_THE_POND, Feat.OFF_THE_COURSE):
        return meets_a_rival
    if left != recipe.left if feat is Feat.WIN else left <= recipe.goal.count:
        return False
    reach = 2 * _REACH if "extra-turn" in recipe.tools else _REACH
    in_reach = _apart(own.at, target if isinstance(target, tuple) else target.at) <= reach
    return in_reach and (meets_a_rival or feat is not Feat.OFF_A_BALL)


def _apart(one: Field, other: Field) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _is_promising(candidate: Candidate, recipe: TrickRecipe) -> bool:
    """Quick to tell: the hand is varied, it can be done if the rival keeps still, and then not without each tool."""
    if len(set(candidate.hands[PLAYER])) < recipe.hand - (recipe.hand >= _ROOM_FOR_A_PAIR):
        return False
    for card in recipe.threats:
        candidate = candidate.without(PLAYER + 1, card)
    for card in _DEFENCES:
        candidate = candidate.without(PLAYER, card)
    others = set(recipe.tools) - _DEFENCES
    return candidate.can_be_done() and not any(candidate.without(PLAYER, card).can_be_done() for card in others)


def _is_sharp(candidate: Candidate, recipe: TrickRecipe) -> bool:
    solver, spot = candidate.laid()
    most = _MOST_MOVES_TRIED if _WIDE_OPEN.isdisjoint(candidate.hands[PLAYER]) else _MOST_IF_WIDE_OPEN
    if any(solver.tried > most for _ in solver.first_shots(spot)):
        return False
    strokes = sum(isinstance(move, Shoot) for _, move in finish(solver.line(spot)))
    return strokes >= recipe.left and len(finish(solver.first_shots(spot))) <= MOST_FIRST_SHOTS


def _without_flukes(puzzle: Puzzle) -> Puzzle | None:
    """With a seed whose face-down cards would not let any other first shot succeed, even if luck counted."""
    assert puzzle.face_up is not None
    shots, all_open = finish(puzzle.coach().first_shots()), FaceUp(puzzle.face_up.hands, len(DECK))
    for seed in range(1, _SEEDS):
        if finish(replace(puzzle, seed=seed, face_up=all_open).coach().first_shots()) == shots:
            return replace(puzzle, seed=seed)
    return None
