"""When a game of Croquet may be over with the next shot."""

from game.rules.croquet.balls import Ball, Itinerary
from game.rules.croquet.cards import CARDS
from game.rules.croquet.garden import Hoop

_LONGEST_SHOT = max(len(kind.route.split()) for kind in CARDS.values())


def is_a_shot_from_home(ball: Ball | None, itinerary: Itinerary) -> bool:
    """By where the ball lies, whatever its player holds."""
    peg = itinerary.targets[-1]
    if ball is None or isinstance(peg, Hoop) or ball.progress < len(itinerary.targets) - 1:
        return False
    return max(abs(peg[0] - ball.at[0]), abs(peg[1] - ball.at[1])) <= _LONGEST_SHOT
