"""What a lone person gives up by never shouting: `normal` in their seat, with only their stops and their queue."""

from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor

from game.host.connections import Audience, Connection
from game.host.director import Director, Terms
from game.host.drivers import bots_of
from game.host.pace import Pace
from game.host.replies import take_reply
from game.match.match import Match
from game.match.simulation import BotSeries
from game.match.simulation_tally import interval
from game.match.thinking import InlineThinker
from game.rules.protocol import PASS, Card, Seat
from game.wire.commands import Claim, Decide, LetPass, Queue, Reply
from tools.benchmarks.figure import Figure, at_most
from tools.benchmarks.standard import garden_for

QUEUED = frozenset({"beer", "dog", "getting-hard", "good-trick", "copy-shot"})
"""The cards that the person queues on sight. Nothing is marked "stop me"."""
_SEATS = 4
_GARDEN = garden_for("croquet")


def measure(games: int) -> list[Figure]:
    """It starts a process for each core, so a script must call it under `if __name__ == "__main__"`."""
    with ProcessPoolExecutor() as pool:
        wins, stops = map(sum, zip(*pool.map(play, range(games), chunksize=20), strict=True))
    (low, high), rate = interval(wins, games), 100 * wins / games
    return [
        Figure(f"Never shouting: wins ({low:.1%} to {high:.1%})", rate, "% of games", 25, "at least 22%", rate >= 22),
        at_most("Never shouting: stops", stops / games, 16, "a game", 9),
    ]


def play(number: int, queued: Collection[Card] = QUEUED) -> tuple[bool, int]:
    """Whether the person wins, and how often the game stops for them."""
    series = BotSeries("croquet", ("normal",) * _SEATS, number + 1, garden=_GARDEN)
    match, seat = Match(series.header(number), lingers=True), number % _SEATS
    drivers = bots_of(match, InlineThinker())
    del drivers[seat]
    director = Director(match, Terms(drivers, Pace(speed=float("inf"), race=False)), Audience())
    connection, stops = Connection((seat,)), 0
    director.tick()
    while not director.ended:
        stops += seat in director.asking.waiting
        for card in {*director.umpire.hand(match.state, seat)}.intersection(queued) - director.queues.of(seat).keys():
            take_reply(director, connection, Queue(seat, card, "play"))
        if seat in (*director.asking.waiting, *director.asking.deciders):
            take_reply(director, connection, _reply(director, seat))
        director.tick()
    return match.state.finished[0] == seat, stops


def _reply(director: Director, seat: Seat) -> Reply:
    asking, match = director.asking, director.match
    decision = director.decision_of(seat) if seat in asking.deciders else None
    moves = director.terms.guide.advise(match, seat, decision).moves
    if moves[0] in match.state.claims(seat):
        return Claim(seat, asking.id, moves[0])
    return (
        LetPass(seat, asking.id, False) if moves == [PASS] and not decision else Decide(seat, asking.id, tuple(moves))
    )
