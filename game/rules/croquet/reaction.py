"""The shape of a red or blue card's rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.rules.croquet.objections import Objection
from game.rules.croquet.table import Link, Table
from game.rules.protocol import Seat

Targets: TypeAlias = Sequence[int | None] | Objection
"""What a card can be played on, or why it cannot be played."""

UNTARGETED = (None,)


def _anything(_table: Table, _seat: Seat) -> Targets:
    return UNTARGETED


@dataclass(frozen=True)
class Reaction:
    effect: Callable[[Table, Link], None]
    needs: Callable[[Table, Seat], Targets] = _anything
