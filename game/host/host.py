"""One running table. All who show or play it know only what comes over their links."""

from collections.abc import Iterable

from game.host import telling
from game.host.connections import Audience, Connection, LocalLink
from game.host.director import Director, Terms
from game.host.drivers import BotDriver
from game.host.keeper import Keeper
from game.host.replies import RefusedError, require, take_reply
from game.host.travel import Travel
from game.match.match import Match
from game.rules.protocol import Seat
from game.wire.commands import CaughtUp, Command, PlayOn, Undo
from game.wire.messages import Refusal, RefusalReason


class Host:
    def __init__(self, match: Match, terms: Terms, keeper: Keeper | None = None) -> None:
        """The match must linger, so that a round in which nobody can play looks like any other."""
        self.terms, self.keeper = terms, keeper
        self.audience = Audience()
        self.director = Director(match, terms, self.audience)
        self._travel = Travel()
        self._era = 0
        self._publish()

    @property
    def match(self) -> Match:
        return self.director.match

    @property
    def final(self) -> bool:
        """Whether play cannot resume."""
        return self._travel.closed

    def connect(self, connection: Connection) -> LocalLink:
        """At any time: the welcome has all that is needed to show the table."""
        self.audience.connections.append(connection)
        telling.welcome(self.director, self._travel, connection, self._era)
        return LocalLink(connection, self.receive)

    def connect_window(self) -> LocalLink:
        """The link of the host's own window, which holds every person's seat. With none it sees every hand."""
        people = self.director.people
        return self.connect(Connection(people, sees_all=not people))

    def disconnect(self, connection: Connection) -> None:
        self.audience.connections.remove(connection)
        self._move_on()

    def reseat(self, connection: Connection, seats: Iterable[Seat]) -> None:
        connection.seats = tuple(seats)
        telling.welcome(self.director, self._travel, connection, self._era)

    def hand_over(self, seat: Seat, bot: BotDriver | None, name: str | None = None, portrait: str = "") -> None:
        """A bot takes a seat in mid-game, or with None a person does. The link that is to hold it must name it."""
        self.match.hand_over(seat, bot.level if bot else None, name, portrait)
        self.terms.drivers.pop(seat, None)
        if bot:
            self.terms.drivers[seat] = bot
        queues = self.director.queues
        self.lay_anew(self.match)
        self.director.queues = queues
        self._publish()

    def lay_anew(self, match: Match) -> None:
        """Goes on with the match at another point."""
        self.director = Director(match, self.terms, self.audience, self.director.asking.id + 1)
        self._era += 1
        for connection in self.audience:
            telling.welcome(self.director, self._travel, connection, self._era)

    def tick(self) -> None:
        if self.director.tick():
            self._publish()

    def resume(self) -> None:
        """The table has been paused."""
        if self.director.starter:
            self.director.starter.start_again()
            self._publish()

    def leave(self) -> None:
        """A match that is left after its win is finished, and final."""
        if self.keeper:
            self.keeper.keep(self.match, leaving=True)
        if self.match.state.finished:
            self._travel.close()
            self._publish()

    def receive(self, connection: Connection, command: Command) -> None:
        connection.silent = False
        try:
            self._carry_out(connection, command)
        except RefusedError as refused:
            connection.outbox.append(Refusal(command, refused.reason, refused.objection and refused.objection.name))
        else:
            self._move_on()

    def _carry_out(self, connection: Connection, command: Command) -> None:
        if not isinstance(command, Undo | PlayOn | CaughtUp):
            take_reply(self.director, connection, command)
            return
        require(command.era == self._era, RefusalReason.STALE)
        if isinstance(command, Undo):
            self._travel.hear(self.director, connection, command)
        elif isinstance(command, PlayOn):
            require(connection.seats or connection.local, RefusalReason.NOT_YOUR_SEAT)
            require(
                self.director.ended and not self.final and self.terms.goal.play_on(self.match), RefusalReason.NOT_ASKED
            )
        else:
            require(connection.shown <= command.events <= connection.told, RefusalReason.STALE)
            connection.shown, connection.hurried = command.events, command.hurried

    def _move_on(self) -> None:
        if match := self._travel.arrival(self.director):
            self.lay_anew(match)
        self.director.advance()
        self._publish()

    def _publish(self) -> None:
        for connection in self.audience:
            telling.update(self.director, self._travel, connection)
        self.director.lapsed.clear()
        if self.keeper:
            self.keeper.keep(self.match)
