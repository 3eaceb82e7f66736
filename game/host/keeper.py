"""Keeps one running match: its save, and its result in the statistics."""

from game.match.match import Match
from game.rules.protocol import NOBODY, PASS
from game.storage.chronicle import Account
from game.storage.party import GuestList, Party
from game.storage.results import Result, account_of, result_of
from game.storage.save import Attempt
from game.storage.saves import Saved, Saves
from game.storage.statistics import Statistics


class Keeper:
    def __init__(
        self, saves: Saves, statistics: Statistics, match: Match, resumed: Saved | None = None, counted: bool = True
    ) -> None:
        self._statistics = statistics
        self._slot = saves.slot(resumed, uncounted=not counted or _is_won(match), then=self._enter)
        self.party: Party | None = None
        self.guests: GuestList | None = resumed.save.guests if resumed else None
        self.attempt: Attempt | None = resumed.save.attempt if resumed else None
        """All three are kept with the match."""
        self._left_won = False
        self._kept: object = None
        self._counted: object = None
        self._result: tuple[Result, Account] | None = None
        self._entered: tuple[str, tuple[Result, Account]] | None = None

    @property
    def name(self) -> str:
        return self._slot.name

    @property
    def saving(self) -> bool:
        """False while the match is longer than a record may be."""
        return not self._slot.full

    @property
    def counted(self) -> bool:
        return not self._slot.uncounted

    def keep(self, match: Match, leaving: bool = False) -> None:
        """Costs nothing unless the match has changed. To be `leaving` a match that is won finishes it."""
        state = match.state
        # A win can become final in a round of asking that adds no move to the record.
        moment = match, match.header, len(match.made), len(state.finished), self.party, self.guests, self.attempt
        if moment == self._kept and (match.over or not leaving):
            return
        # While the others play on for places, the statistics are not rewritten at every move.
        if leaving or (match, len(state.finished)) != self._counted:
            result = None if self._slot.uncounted else result_of(match)
            self._result = (result, account_of(match)) if result else None
        self._kept, self._counted = moment, (match, len(state.finished))
        winner = state.finished[0] + 1 if state.finished else None
        self._left_won = winner is not None and (leaving or self._left_won)
        finished = match.over or self._left_won
        self._slot.keep(match.record, state.turns, winner, finished, self.party, self.guests, self.attempt)

    def _enter(self, name: str) -> None:
        """On the scribe's thread, where the match's name is settled. A win that is taken back is struck out."""
        result, entered = self._result, self._entered
        if result is not None and (name, result) != entered:
            self._statistics.write(name, *result)
            self._entered = name, result
        elif result is None and entered is not None:
            if entered[0] == name:
                self._statistics.write(name, None)
            self._entered = None


def _is_won(match: Match) -> bool:
    """Also where the win only waits for a round of asking in which nobody can play."""
    state = match.state.copy()
    while state.actor == NOBODY:
        state.apply(PASS)
    return bool(state.finished)
