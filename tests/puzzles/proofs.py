"""Checks of a puzzle that rest on the rules and the judge, not on what the solver says."""

from game.match.jobs import finish
from game.match.match import Match
from game.puzzles.goals import PLAYER
from game.puzzles.judging import Verdict


def fork(match):
    twin = object.__new__(Match)
    vars(twin).update(vars(match), state=match.state.copy(), events=match.events.copy(), made=match.made.copy())
    twin._events_before = match._events_before.copy()
    return twin


def hints_beat_every_answer(coach, match):
    """The player follows the hints, and the rivals try each legal move."""
    if (verdict := coach.verdict(match)) is not Verdict.OPEN:
        return verdict is Verdict.SOLVED
    state = match.state
    if state.actor == PLAYER:
        hint = finish(coach.hint(match))
        if not hint:
            return False
        # A hint may look through a round of asking, to the shot that follows it.
        moves = [hint[0] if hint[0] in state.moves() else state.moves()[0]]
    else:
        moves = state.moves()
    return all(hints_beat_every_answer(coach, after(match, move)) for move in moves)


def after(match, move):
    twin = fork(match)
    twin.make(twin.state.actor, move)
    return twin
