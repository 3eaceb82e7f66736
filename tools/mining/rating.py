"""How hard a puzzle is, and which cards it teaches."""

from math import log2

from game.match.jobs import finish
from game.puzzles.candidates import Candidate
from game.puzzles.goals import PLAYER
from game.puzzles.solver import Solver, Spot
from game.rules.croquet.cards import GREEN
from game.rules.croquet.events import Reflected
from game.rules.protocol import Card

_FOR_A_CARD = 2.0


def difficulty(solver: Solver, spot: Spot) -> float:
    """Along the solution, log2(legal moves / right moves) for each decision of the player's.

    To that come 2 for each red or blue card in a hand, and 1 for each reflection. A step of a diversion counts 1.
    """
    total = _FOR_A_CARD * sum(card not in GREEN for hand in spot.state.table.hands for card in hand)
    for seat, move in finish(solver.line(spot)):
        if move.continues:
            total += 1
        elif seat == PLAYER:
            moves = spot.state.moves()
            total += log2(len(moves) / sum(finish(solver.can_be_done(solver.after(spot, each))) for each in moves))
        total += sum(isinstance(event, Reflected) for event in spot.state.copy().apply(move))
        spot = solver.after(spot, move)
    return round(total, 3)


def cards_taught(candidate: Candidate) -> tuple[Card, ...]:
    """The player's that it cannot be done without, and the rivals' that call for one of those or rule a shot out."""
    shots = candidate.first_shots()
    tools = {card for card in set(candidate.hands[PLAYER]) if not candidate.without(PLAYER, card).can_be_done()}
    threats = set()
    for seat in range(PLAYER + 1, len(candidate.hands)):
        for card in set(candidate.hands[seat]) - GREEN:
            milder = candidate.without(seat, card)
            if milder.first_shots() > shots or any(milder.without(PLAYER, tool).can_be_done() for tool in tools):
                threats.add(card)
    return tuple(sorted(tools | threats))
