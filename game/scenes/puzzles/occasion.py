"""What a puzzle is played as, one of the trick shots or that of a day, and what has been spent on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.host.undo import last_decision
from game.match.match import Match
from game.puzzles.goals import PLAYER
from game.scenes.dialogs.herald import PastimeHerald
from game.scenes.dialogs.sheet import Offer
from game.storage.puzzles import Effort


@dataclass
class Occasion:
    heading: str
    onward: Sequence[Offer]
    """Once it is solved."""
    way_out: Offer
    keep: Callable[[Effort], object]
    herald: PastimeHerald
    """That of the sheet beneath, which goes on with whatever the table has had no time to tell."""
    effort: Effort = field(default_factory=Effort)
    _try_begins_after: int | None = None
    _try_is_counted: bool = False

    def begin_a_try(self, match: Match) -> None:
        """After an undo too. It counts once the player has made a move in it."""
        self._try_begins_after, self._try_is_counted = last_decision(match, [PLAYER]), False

    def follow(self, match: Match, solved: bool) -> None:
        is_new = not self._try_is_counted and last_decision(match, [PLAYER]) != self._try_begins_after
        self._try_is_counted |= is_new
        self._spend(replace(self.effort, tries=self.effort.tries + is_new, solved=solved))

    def count_a_hint(self) -> None:
        self._spend(replace(self.effort, hints=self.effort.hints + 1))

    def _spend(self, effort: Effort) -> None:
        if (joined := self.effort.joined(effort)) != self.effort:
            self.effort = joined
            self.keep(joined)
