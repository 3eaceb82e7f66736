"""What a match adds to the statistics: only what people played."""

from collections.abc import Collection

from game.match.match import Match
from game.match.stints import stints
from game.rules.protocol import Finished, Seat, TurnBegan
from game.storage.statistics import Result, Score


def result_of(match: Match, only: Collection[Seat] | None = None) -> Result | None:
    """None until somebody has won. A guest counts `only` their own seats."""
    if not match.state.finished:
        return None
    wins = (index for index, event in enumerate(match.events) if isinstance(event, Finished))
    won_at = next(wins, len(match.events) - 1)
    scores = (_score(match, seat, won_at) for seat in range(len(match.header.players)) if only is None or seat in only)
    return Result(match.header.game, tuple(filter(None, scores)), match.header.undone)


def _score(match: Match, seat: Seat, won_at: int) -> Score | None:
    """For the person who held the seat at the win. A name that a bot had first is no person's."""
    held = stints(match, seat)
    holder = next((stint for stint in held if won_at in stint.events), held[-1])
    under_that_name = [stint for stint in held if stint.name == holder.name]
    if holder.bot or under_that_name[0].bot:
        return None
    events = [match.events[index] for stint in under_that_name if not stint.bot for index in stint.events]
    # A hoop that a bot made can be ruled out in the person's time.
    feats = {feat: max(0, count) for feat, count in match.rules.feats(events, seat).items()}
    rounds = sum(isinstance(event, TurnBegan) and event.seat == seat for event in match.events)
    return Score(holder.name, seat == match.state.finished[0], rounds, feats)
