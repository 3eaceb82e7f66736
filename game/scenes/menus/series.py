"""The series and the tally on the set-up screen."""

from itertools import count

from msgspec.structs import replace
from pygame import FRect

from game.host.party import champion, without_wins
from game.i18n import _
from game.storage.party import Member, Party, Series
from game.storage.settings import LastTable
from game.ui.boxes import cut_left, cut_right
from game.ui.widgets import Button, Selector, Widget

_TARGETS = (2, 3, 5)


class SeriesRow:
    def __init__(self, last: Party | None) -> None:
        """The last party's series and tally go on, unless that series has been taken."""
        last = without_wins(last) if last and champion(last) else last
        self.series = last.series if last else None
        self._known = {member.name: member for member in (*last.away, *last.members)} if last else {}

    def wins_of(self, name: str) -> int:
        return self._known[name].wins if name in self._known else 0

    def party(self, table: LastTable, first: int, variants: dict[str, tuple[str, ...]]) -> Party:
        ids = count(max((member.id for member in self._known.values()), default=0) + 1)
        members = tuple(
            Member(
                self._known[chair.name].id if chair.name in self._known else next(ids),
                chair.name,
                chair.colour,
                chair.bot,
                chair.more_time,
                self.wins_of(chair.name),
                portrait=chair.portrait,
            )
            for chair in table.chairs
        )
        seated = {member.name for member in members}
        away = tuple(member for name, member in self._known.items() if member.wins and name not in seated)
        return Party(members, away, first, self.series, table.open_hands, variants)

    def widgets(self, rect: FRect) -> list[Widget]:
        length, rest = cut_left(rect, 234, 10)
        clear, games = cut_right(rest, 222, 10)
        lengths = [(0, _("No series")), *((wins, _("First to {count} wins").format(count=wins)) for wins in _TARGETS)]
        series = self.series
        widgets: list[Widget] = [Selector("series", length, "", lengths, series.target if series else 0, self._aim_at)]
        if series:
            choices = [(False, _("This game")), (True, _("Both games"))]
            widgets.append(Selector("games", games, "", choices, series.games == "both", self._play_both))
        if any(member.wins for member in self._known.values()):
            widgets.append(Button("clear", clear, _("Clear the tally"), self._clear, "undo"))
        return widgets

    def help(self, key: str) -> str:
        words = _("A series goes on until somebody has that many wins. Who begins moves round.")
        return words if key in ("series", "games") else ""

    def _aim_at(self, target: int) -> None:
        self.series = Series(target, self.series.games if self.series else "one") if target else None
        self._clear()

    def _play_both(self, both: bool) -> None:
        self.series = self.series and replace(self.series, games="both" if both else "one")

    def _clear(self) -> None:
        self._known = {name: replace(member, wins=0) for name, member in self._known.items()}
