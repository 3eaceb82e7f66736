"""What a match adds to the statistics: only what people played."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from game.achievements.deeds import deeds_in
from game.achievements.showing import Showing
from game.cast import portraits_for
from game.match.match import Match
from game.match.stints import Stint, stints
from game.rules.protocol import NOBODY, Event, Finished, Seat, TurnBegan
from game.storage.chronicle import Account, Participant


class Scorecard(Struct, frozen=True, gc=False):
    name: str
    won: bool
    rounds: int
    """How many turns the player had."""
    feats: dict[str, int] = {}


class Result(Struct, frozen=True, gc=False):
    game: str
    scores: tuple[Scorecard, ...]
    undone: bool = False


def result_of(match: Match, only: Collection[Seat] | None = None) -> Result | None:
    """None until somebody has won. A guest counts `only` their own seats."""
    if not match.state.finished:
        return None
    scores = (_score(match, *person) for person in _people(match) if only is None or person[0] in only)
    return Result(match.header.game, tuple(scores), match.header.undone)


def account_of(match: Match) -> Account:
    """Empty until somebody has won."""
    if not match.state.finished:
        return Account()
    header, holders, winner = match.header, _holders(match), match.state.finished[0]
    portraits = portraits_for([each.name for each in holders], [each.bot for each in holders], header.portraits)
    players = tuple(
        Participant(each.name, each.bot, portrait) for each, portrait in zip(holders, portraits, strict=True)
    )
    deeds = {
        name: deeds_in(Showing(header, seat, [event.seen_by(NOBODY) for event in events], seat == winner))
        for seat, name, events in _people(match)
    }
    title = header.garden.get("title") if header.garden else None
    return Account(players, holders[winner].name, title if isinstance(title, str) else None, deeds)


def _holders(match: Match) -> list[Stint]:
    """Who held each seat at the win."""
    wins = (index for index, event in enumerate(match.events) if isinstance(event, Finished))
    won_at = next(wins, len(match.events) - 1)
    seats = (stints(match, seat) for seat in range(len(match.header.players)))
    return [next((stint for stint in held if won_at in stint.events), held[-1]) for held in seats]


def _people(match: Match) -> Iterator[tuple[Seat, str, list[Event]]]:
    """The holders who are people, with what happened in their time. A name that a bot had first is no person's."""
    for seat, holder in enumerate(_holders(match)):
        under_that_name = [stint for stint in stints(match, seat) if stint.name == holder.name]
        if not (holder.bot or under_that_name[0].bot):
            events = [match.events[index] for stint in under_that_name if not stint.bot for index in stint.events]
            yield seat, holder.name, events


def _score(match: Match, seat: Seat, name: str, events: list[Event]) -> Scorecard:
    # A hoop that a bot made can be ruled out in the person's time.
    feats = {feat: max(0, count) for feat, count in match.rules.feats(events, seat).items()}
    rounds = sum(isinstance(event, TurnBegan) and event.seat == seat for event in match.events)
    return Scorecard(name, seat == match.state.finished[0], rounds, feats)
