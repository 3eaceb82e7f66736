"""Positions that may become puzzles: dealt to an idea, and quick to try out."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from game.match.formats import NEWEST
from game.match.jobs import finish
from game.match.record import Record
from game.puzzles.coach import water_in
from game.puzzles.goals import PLAYER, PuzzleGoal
from game.puzzles.judging import Judge
from game.puzzles.solver import Solver, Spot
from game.rules.chance import one_of
from game.rules.croquet.balls import Ball
from game.rules.croquet.cards import DECK, DIVERSION, GREEN
from game.rules.croquet.moves import Shoot
from game.rules.croquet.notation import NOTATION
from game.rules.croquet.setup import start
from game.rules.croquet.state import Croquet
from game.rules.croquet.turns import begin_turn
from game.rules.protocol import TABLE, Card, FaceUp, Setup

MOST_FIRST_SHOTS = 2
"""How many different shots may begin a solution."""

RIVALS = ("Mette", "Oskar", "Freja", "Anton", "Signe", "Viggo", "Ida", "Holger")
_DECK = sorted(DECK)
_RIVALS_GREENS = 3


class Idea(NamedTuple):
    goal: PuzzleGoal
    tools: tuple[Card, ...] = ()
    """The player's cards that the puzzle is about."""
    threats: tuple[Card, ...] = ()
    """The first rival's."""
    hand: int = 5
    face_up: int = 3
    top: tuple[Card, ...] = ()
    """The first cards of the draw pile."""


class Pitch:
    """A garden as a record has it, laid out once for all its candidates."""

    def __init__(self, garden: dict[str, Any]) -> None:
        self.data, self.water = garden, water_in(garden)
        self.tables = {seats: start(Setup(0, seats, garden=garden))[0].table for seats in (2, 3)}
        self.garden, self.targets = self.tables[2].garden, self.tables[2].itineraries[PLAYER].targets


class Candidate(NamedTuple):
    pitch: Pitch
    goal: PuzzleGoal
    balls: Sequence[Ball]
    hands: Sequence[Sequence[Card]]
    draw: Sequence[Card]

    def laid(self) -> tuple[Solver, Spot]:
        """The face-down cards are not the record's, which makes no difference to a proof."""
        table = self.pitch.tables[len(self.balls)].copy()
        table.balls, table.hands = list(self.balls), [list(hand) for hand in self.hands]
        table.draw_pile += reversed(self.draw)
        table.face_up_draw = len(self.draw)
        judge, state = Judge(self.goal, self.pitch.water), Croquet(table)
        reckoning = judge.begin(table)
        begin_turn(table, PLAYER)
        return Solver(judge), Spot(state, judge.after(reckoning, state.settle()))

    def can_be_done(self) -> bool:
        solver, spot = self.laid()
        return finish(solver.can_be_done(spot))

    def first_shots(self) -> set[Shoot]:
        solver, spot = self.laid()
        return finish(solver.first_shots(spot))

    def without(self, seat: int, card: Card) -> "Candidate":
        hands = [[each for each in hand if (at, each) != (seat, card)] for at, hand in enumerate(self.hands)]
        return self._replace(hands=hands)

    def record(self, rivals: Sequence[str], seed: int) -> Record:
        """With a solution as its moves."""
        solver, spot = self.laid()
        line = finish(solver.line(spot))
        balls = [{"at": list(ball.at), "progress": ball.progress, **_flags(ball)} for ball in self.balls]
        return Record(
            format=NEWEST,
            game="croquet",
            seed=seed,
            players=("You", *rivals[: len(balls) - 1]),
            garden=self.pitch.data,
            position={"balls": balls, "hands": [list(hand) for hand in self.hands], "draw": list(self.draw)},
            face_up=FaceUp(tuple(range(2, len(balls) + 1)), len(self.draw)),
            complete=True,
            moves=tuple(f"{'table' if seat == TABLE else seat + 1} {NOTATION.write(move)}" for seat, move in line),
        )


def deal(pitch: Pitch, idea: Idea, balls: Sequence[Ball], chance: Random) -> Candidate:
    """Fills the hands with green cards. A diversion, which can do almost anything, comes only as a tool."""
    deck = _DECK.copy()
    for card in (*idea.tools, *idea.threats, *idea.top):
        deck.remove(card)

    def take(count: int, among: Sequence[Card]) -> list[Card]:
        taken: list[Card] = []
        while len(taken) < count:
            if (card := one_of(among, chance)) in deck:
                deck.remove(card)
                taken.append(card)
        return taken

    greens = [card for card in deck if card in GREEN and card != DIVERSION and card not in idea.tools]
    hands = [[*idea.tools, *take(idea.hand - len(idea.tools), greens)], [*idea.threats, *take(_RIVALS_GREENS, greens)]]
    hands += [take(_RIVALS_GREENS + 1, greens) for _ in balls[2:]]
    draw = [*idea.top, *take(idea.face_up - len(idea.top), [card for card in deck if card != DIVERSION])]
    return Candidate(pitch, idea.goal, balls, [sorted(hand) for hand in hands], draw)


def _flags(ball: Ball) -> dict[str, bool]:
    return {flag: True for flag in ("hedge", "in_hoop") if getattr(ball, flag)}
