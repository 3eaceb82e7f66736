"""A hint: what the normal bot would do with a person's view."""

from enum import Enum

from game.bots.protocol import Sight
from game.match.director import Director
from game.match.thinking import Question, question_for
from game.rules.protocol import PASS, Move, Seat


def advise(director: Director, seat: Seat, level: str = "normal") -> tuple[list[Move], Enum | None]:
    """The move, with any that continue it, and the reason."""
    match = director.match
    if claims := match.state.claims(seat):
        sight = Sight(match.state.view(seat), [PASS, *claims], match.seen_by(seat))
        choice = Question(match.header.game, level, sight, match.header.seed, len(match.events)).answer()
        if choice.move != PASS or director.decider != seat:
            return [choice.move], choice.reason
    state = match.ahead().copy()
    first = question_for(match, level, state).answer()
    moves = [first.move]
    state.apply(first.move)
    while state.actor == seat and state.moves()[0].continues:
        moves.append(question_for(match, level, state).answer().move)
        state.apply(moves[-1])
    return moves, first.reason
