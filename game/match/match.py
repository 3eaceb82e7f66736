"""A match: its set-up, the moves made, and the state that they lead to."""

from collections.abc import Iterable, Sequence
from enum import Enum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.protocol import Sight
from game.bots.registry import GAMES
from game.cast import portraits_for, temperament_of
from game.i18n import N_, _
from game.match.record import Record, RecordError, Takeover
from game.rules.positions import Flaw, SetupError
from game.rules.protocol import NOBODY, PASS, TABLE, Event, Move, Seat, State

_FLAWS = {
    Flaw.MALFORMED: N_("The file is damaged, or is not a record: {cause}."),
    Flaw.UNKNOWN_CARD: N_("There is no card called “{name}”."),
    Flaw.TOO_MANY_COPIES: N_("The position uses more copies of “{name}” than the deck has."),
    Flaw.NOT_ONE_A_SEAT: N_("“{name}” must have one entry for each player."),
    Flaw.NO_SUCH_SEAT: N_("There is no seat {number}."),
    Flaw.OFF_THE_COURSE: N_("A ball or piece stands at {name}, which is off the course."),
    Flaw.FIELD_TAKEN: N_("A ball or piece stands at {name}, where another stands already."),
    Flaw.PAST_THE_GOAL: N_("A ball has progress {number}, which is past its last target."),
}


class Made(Struct, frozen=True, gc=False):
    seat: Seat
    move: Move
    text: str
    in_round: bool
    """Whether it was made in a round of asking."""
    in_prelude: bool = False


class IllegalMoveError(ValueError):
    def __init__(self, objection: Enum) -> None:
        super().__init__(objection.name)
        self.objection = objection


class Match:
    def __init__(self, record: Record, lingers: bool = False) -> None:
        """Lays the table for a record's set-up. Its moves are for `replay` to make."""
        self.header = replace(record, moves=(), complete=True)
        self.rules = GAMES[record.game].rules
        try:
            self.state, self.events = self.rules.start(record.setup, lingers)
        except SetupError as error:
            detail = error.detail[:200]
            raise RecordError(_(_FLAWS[error.flaw]).format(name=detail, number=detail, cause=detail)) from None
        self.made: list[Made] = []
        self._events_before: list[int] = []
        self._seen: dict[Seat, list[Event]] = {}

    @property
    def record(self) -> Record:
        return replace(self.header, moves=tuple(made.text for made in self.made)).in_its_format()

    @property
    def over(self) -> bool:
        return self.state.actor is None

    @property
    def next_to_decide(self) -> Seat | None:
        """Whose decision is up, or comes next if all pass. None in any other round of asking, whose actor is secret."""
        state = self.state
        return state.turn if state.prelude else None if state.asking else state.actor

    def make(self, seat: Seat, move: Move) -> None:
        """Makes a move if it is this seat's to make, and legal. Otherwise raises `IllegalMoveError`."""
        check_move(self.state, seat, move)
        self.submit(move)

    def submit(self, move: Move) -> None:
        """Makes one of the state's legal moves, unchecked. A round in which nobody could play leaves no trace."""
        actor = self.state.actor
        assert actor is not None, "no move is legal once the game is over"
        if actor != NOBODY:
            text = f"{'table' if actor == TABLE else actor + 1} {self.rules.write_move(move)}"
            self.made.append(Made(actor, move, text, self.state.asking, self.state.prelude))
            self._events_before.append(len(self.events))
        self.events += self.state.apply(move)

    def let_pass(self) -> bool:
        """Passes, or lets the seed decide. False at a decision that cannot be passed."""
        if self.state.actor == TABLE:
            self.submit(self.state.chance())
        elif self.state.asking:
            self.submit(PASS)
        else:
            return False
        return True

    def events_after(self, moves: int) -> int:
        """How many events there were, once so many moves had run their course."""
        return self._events_before[moves] if moves < len(self.made) else len(self.events)

    def seen_by(self, seat: Seat) -> Sequence[Event]:
        seen = self._seen.setdefault(seat, [])
        seen += [event.seen_by(seat) for event in self.events[len(seen) :]]
        return seen

    def ahead(self) -> State:
        """The state at the decision that a prelude leads to if all pass, else as it is."""
        state = self.state.copy() if self.state.prelude else self.state
        while state.prelude:
            state.apply(PASS)
        return state

    def sight(self, seat: Seat, state: State | None = None) -> Sight:
        """What a bot in the actor's seat is given."""
        state = state or self.state
        return Sight(state.view(seat), state.moves(), self.seen_by(seat))

    @classmethod
    def after(cls, header: Record, moves: Iterable[Made]) -> "Match":
        """A match for the screen, at the decision that follows moves which are known to be legal."""
        match = cls(header, lingers=True)
        for made in moves:
            match.skip_idle_rounds()
            match.submit(made.move)
        match.skip_idle_rounds()
        # Whoever holds a seat now also makes the moves that come in place of those left out.
        takeovers = (replace(each, after=min(each.after, len(match.made))) for each in header.takeovers)
        match.header = replace(match.header, takeovers=tuple(takeovers))
        return match

    def hand_over(self, seat: Seat, bot: str | None, name: str | None = None, portrait: str = "") -> None:
        """From the next move on a bot of that level has the seat, or with None a person. Its name may change too.

        With a portrait comes that rival's temperament.
        """
        if portrait:
            self._portray(seat, portrait)
        header = self.header
        players, levels = list(header.players), list(header.levels)
        takeover = Takeover(seat + 1, len(self.made), players[seat], levels[seat])
        players[seat], levels[seat] = name or players[seat], bot
        if (players[seat], bot) != (takeover.from_name, takeover.from_bot):
            takeovers = (*header.takeovers, takeover)
            self.header = replace(header, players=tuple(players), bots=tuple(levels), takeovers=takeovers)

    def _portray(self, seat: Seat, portrait: str) -> None:
        header = self.header
        portraits = list(portraits_for(header.players, header.levels, header.portraits))
        temperaments = list(header.temperaments or [None] * len(portraits))
        portraits[seat], temperaments[seat] = portrait, temperament_of(portrait)
        self.header = replace(header, portraits=tuple(portraits), temperaments=tuple(temperaments))

    def seat_a_person(self) -> None:
        """Gives seat 1 to a person, if bots have them all."""
        if self.header.bots and all(self.header.bots):
            self.hand_over(0, None)

    def skip_idle_rounds(self) -> None:
        while self.state.actor == NOBODY:
            self.submit(PASS)


def check_move(state: State, seat: Seat, move: Move) -> None:
    if seat != state.actor or move not in state.moves():
        raise IllegalMoveError(state.objection(seat, move))
