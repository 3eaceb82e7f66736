"""What the pages of the statistics share."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n import _
from game.scenes.dialogs.paging import Pager
from game.storage.ledger import History, Person
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.ui.widgets import Widget


class StatisticsPage:
    """Of one person in one game. It is made anew when either changes."""

    pager: Pager | None = None

    def __init__(self, stage: Stage, person: Person, game: str) -> None:
        self.stage, self.person, self.game = stage, person, game
        self.history = person.games.get(game, History())

    @property
    def is_empty(self) -> bool:
        return not self.history.outings

    def widgets(self, rect: FRect) -> Sequence[Widget]:
        return ()

    def work_ahead(self) -> bool:
        return True

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        raise NotImplementedError


def figure(count: int) -> str:
    return f"{count:,}".replace(",", "\N{NO-BREAK SPACE}") if count >= 10_000 else str(count)


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def won_of(won: int, played: int) -> str:
    return _("Won {won} of {played}").format(won=figure(won), played=figure(played))
