"""Trying moves out on imagined deals, with the work spent on those that are still in the running."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.protocol import Move

Deal = TypeVar("Deal")


def best_by_trial(
    candidates: Sequence[Move], deal: Callable[[], Deal], play_out: Callable[[Deal, Move], float], trials: int
) -> Move:
    """Sequential halving, in about `trials` play-outs. All moves meet the same deals, so luck tells them apart less.

    A tie goes to the earlier candidate.
    """
    running, totals = list(candidates), dict.fromkeys(candidates, 0.0)
    rounds = (len(running) - 1).bit_length()
    while len(running) > 1:
        for _ in range(max(trials // (rounds * len(running)), 1)):
            dealt = deal()
            for move in running:
                totals[move] += play_out(dealt, move)
        running = sorted(running, key=lambda move: -totals[move])[: (len(running) + 1) // 2]
    return running[0]
