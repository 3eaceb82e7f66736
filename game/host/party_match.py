"""One match of a party: its host, its keeping, and the comings and goings."""

from game.host import party as parties
from game.host.director import Terms
from game.host.drivers import BotDriver, bots_of
from game.host.host import Host
from game.host.keeper import Keeper
from game.host.pace import Pace
from game.match.match import Match
from game.match.thinking import Thinker
from game.rules.protocol import Seat
from game.storage.party import GuestList, Party


class PartyMatch:
    def __init__(self, match: Match, party: Party, keeper: Keeper, thinker: Thinker, pace: Pace) -> None:
        self._keeper, self._thinker = keeper, thinker
        self.party = keeper.party = party
        """With its tally as it was before this match."""
        self.host = Host(match, Terms(bots_of(match, thinker), pace), keeper)

    @property
    def party_after(self) -> Party:
        """With this match in its tally, if it is won."""
        finished = self.host.match.state.finished
        return parties.with_win(self.party, finished[0]) if finished else self.party

    def give_time(self, seat: Seat, more: bool) -> None:
        self.party = self._keeper.party = parties.with_member(self.party, seat, more_time=more)
        self._keeper.keep(self.host.match)

    def hand_over(self, seat: Seat, name: str, level: str | None, portrait: str = "") -> None:
        """To a bot of that level, or with None to a person."""
        party = parties.with_newcomer(self.party, seat, name, level)
        self.party = self._keeper.party = parties.with_portrait(party, seat, portrait)
        bot = BotDriver(level, self._thinker) if level else None
        self.host.hand_over(seat, bot, name, self.party.members[seat].portrait)

    def keep_guests(self, guests: GuestList | None) -> None:
        """So that they find their seats again when the match is continued."""
        self._keeper.guests = guests
        self._keeper.keep(self.host.match)
